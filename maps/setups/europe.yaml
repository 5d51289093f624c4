title: Europe
board: europe
edition: europe
money: {germany: 40, ussr: 24, uk: 25, usa: 40}
units:
  austria: {germany: {infantry: 1, artillery: 1}}
  bulgaria: {germany: {infantry: 2}}
  crete: {germany: {infantry: 1}}
  czechoslovakia: {germany: {infantry: 1, artillery: 1}}
  denmark: {germany: {infantry: 1}}
  eastern-france: {germany: {infantry: 4}}
  finland: {germany: {infantry: 3}}
  france: {germany: {infantry: 4, artillery: 1, armor: 2, fighter: 1}}
  germany: {germany: {infantry: 4, artillery: 2, armor: 2, fighter: 2, bomber: 1, aa_gun: 1,
    factory: 1}}
  greece: {germany: {infantry: 2, artillery: 1}}
  hungary: {germany: {infantry: 3, artillery: 1, armor: 1}}
  morocco: {germany: {infantry: 1}}
  netherlands-belgium: {germany: {infantry: 3, armor: 2}}
  northern-italy: {germany: {infantry: 2, artillery: 1, armor: 2, fighter: 1, aa_gun: 1, factory:
    1}}
  norway: {germany: {infantry: 4, fighter: 1}}
  poland: {germany: {infantry: 6, artillery: 1, armor: 2, fighter: 1}}
  rumania: {germany: {infantry: 3, armor: 1}}
  southern-italy: {germany: {infantry: 2}}
  tunisia: {germany: {infantry: 1, artillery: 1, armor: 1}}
  yugoslavia: {germany: {infantry: 2}}
  azores-sea-sz: {germany: {submarine: 1}}
  barents-sea-sz: {germany: {submarine: 1}}
  bay-of-biscay-sz: {germany: {submarine: 2}}
  danish-sea-sz: {germany: {submarine: 2, transport: 1}}
  denmark-strait-sz: {germany: {submarine: 1}}
  halifax-sea-sz: {germany: {submarine: 1}}
  mid-atlantic-sz: {germany: {submarine: 1}}
  south-atlantic-sz: {germany: {submarine: 1}}
  tyrrhenian-sea-sz: {germany: {battleship: 1, destroyer: 1, transport: 1}}
  archangel: {ussr: {infantry: 3, armor: 1, aa_gun: 1, factory: 1}}
  baltic-states: {ussr: {infantry: 3}}
  belorussia: {ussr: {infantry: 4, artillery: 1}}
  bessarabia: {ussr: {infantry: 1, armor: 1}}
  caucasus: {ussr: {infantry: 3, armor: 1}}
  east-poland: {ussr: {infantry: 4}}
  iran: {ussr: {infantry: 1}}
  karelia: {ussr: {infantry: 2}}
  leningrad: {ussr: {infantry: 2, aa_gun: 1, factory: 1}}
  moscow: {ussr: {infantry: 4, armor: 1, fighter: 1, bomber: 1, aa_gun: 1, factory: 1}}
  russia: {ussr: {infantry: 4, artillery: 1}}
  siberia: {ussr: {infantry: 3, artillery: 1, armor: 1}}
  stalingrad: {ussr: {infantry: 2, artillery: 1, aa_gun: 1, factory: 1}}
  turkestan: {ussr: {infantry: 3, armor: 1}}
  ukraine: {ussr: {infantry: 4, artillery: 1}}
  vyborg: {ussr: {infantry: 1}}
  white-sea-sz: {ussr: {submarine: 1, transport: 1}}
  eastern-canada: {uk: {armor: 1, aa_gun: 1, factory: 1}}
  egypt: {uk: {infantry: 1, artillery: 1, armor: 1}}
  iraq: {uk: {infantry: 1}}
  malta: {uk: {fighter: 1}}
  palestine: {uk: {infantry: 1}}
  syria: {uk: {infantry: 1}}
  united-kingdom: {uk: {infantry: 4, artillery: 1, armor: 1, fighter: 2, bomber: 1, aa_gun: 1,
    factory: 1}}
  celtic-sea-sz: {uk: {destroyer: 1, transport: 2}}
  davis-strait-sz: {uk: {destroyer: 1, transport: 1}}
  eastern-mediterranean-sz: {uk: {destroyer: 1, transport: 1}}
  english-channel-sz: {uk: {destroyer: 1}}
  north-sea-sz: {uk: {battleship: 1, destroyer: 1, transport: 1}}
  strait-of-gibraltar-sz: {uk: {destroyer: 1}}
  eastern-usa: {usa: {infantry: 2, fighter: 1, bomber: 1, aa_gun: 1, factory: 1}}
  us-east-coast-sz: {usa: {destroyer: 1, transport: 1}}
