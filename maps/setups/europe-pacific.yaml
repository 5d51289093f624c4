title: Europe + Pacific
board: europe-pacific
edition: europe-pacific
money: {germany: 40, japan: 19, uk: 33}
units:
  austria: {germany: {infantry: 1, artillery: 1}}
  bulgaria: {germany: {infantry: 2}}
  crete: {germany: {infantry: 1}}
  czechoslovakia: {germany: {infantry: 1, artillery: 1}}
  denmark: {germany: {infantry: 1}}
  eastern-france: {germany: {infantry: 4}}
  finland: {germany: {infantry: 3, armor: 1}}
  france: {germany: {infantry: 5, artillery: 1, armor: 2, fighter: 1, aa_gun: 1, factory: 1}}
  germany: {germany: {infantry: 4, artillery: 2, armor: 2, fighter: 2, bomber: 1, aa_gun: 1,
    factory: 1}}
  greece: {germany: {infantry: 2, artillery: 1}}
  hungary: {germany: {infantry: 3, artillery: 1, armor: 1}}
  morocco: {germany: {infantry: 1}}
  netherlands-belgium: {germany: {infantry: 3, armor: 2}}
  northern-italy: {germany: {infantry: 2, artillery: 1, armor: 2, fighter: 1, aa_gun: 1, factory:
    1}}
  norway: {germany: {infantry: 4, fighter: 1, artillery: 1}}
  poland: {germany: {infantry: 6, artillery: 1, armor: 2, fighter: 1}}
  rumania: {germany: {infantry: 3, armor: 1}}
  southern-italy: {germany: {infantry: 2}}
  tunisia: {germany: {infantry: 1, artillery: 1, armor: 1}}
  yugoslavia: {germany: {infantry: 2}}
  azores-sea-sz: {germany: {submarine: 1}}
  barents-sea-sz: {germany: {submarine: 1}}
  bay-of-biscay-sz: {germany: {submarine: 2}}
  danish-sea-sz: {germany: {submarine: 3}}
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
  karelia: {ussr: {infantry: 2, fighter: 1}}
  leningrad: {ussr: {infantry: 2, aa_gun: 1, factory: 1}}
  moscow: {ussr: {infantry: 4, armor: 1, aa_gun: 1, factory: 1}}
  russia: {ussr: {infantry: 4, artillery: 1}}
  siberia: {ussr: {infantry: 3, artillery: 1, armor: 1, factory: 1}}
  stalingrad: {ussr: {infantry: 2, artillery: 1, aa_gun: 1, factory: 1}}
  turkestan: {ussr: {infantry: 3, armor: 1}}
  ukraine: {ussr: {infantry: 4, artillery: 1, bomber: 1}}
  white-sea-sz: {ussr: {submarine: 1, transport: 1}}
  eastern-canada: {uk: {armor: 1, aa_gun: 1, factory: 1}}
  egypt: {uk: {infantry: 2, artillery: 1, armor: 1, aa_gun: 1, factory: 1}}
  iraq: {uk: {infantry: 1}}
  malta: {uk: {fighter: 1}}
  palestine: {uk: {infantry: 1}}
  syria: {uk: {infantry: 1}}
  united-kingdom: {uk: {infantry: 4, artillery: 1, armor: 1, fighter: 2, bomber: 1, aa_gun: 1,
    factory: 1}}
  celtic-sea-sz: {uk: {destroyer: 1, transport: 1, submarine: 1}}
  davis-strait-sz: {uk: {destroyer: 1, transport: 1}}
  eastern-mediterranean-sz: {uk: {destroyer: 1, transport: 1}}
  english-channel-sz: {uk: {destroyer: 1}}
  north-sea-sz: {uk: {battleship: 1, destroyer: 1, transport: 1}}
  strait-of-gibraltar-sz: {uk: {destroyer: 1}}
  eastern-usa: {usa: {infantry: 2, fighter: 1, bomber: 1, aa_gun: 1, factory: 1}}
  us-east-coast-sz: {usa: {destroyer: 1, transport: 1}}
  red-sea-sz: {uk: {submarine: 1}}
  japan: {japan: {infantry: 5, artillery: 1, armor: 1, aa_gun: 1, factory: 1}}
  korea: {japan: {infantry: 4, artillery: 1}}
  manchuria: {japan: {infantry: 3, fighter: 1}}
  shantung: {japan: {infantry: 3}}
  ryukyu: {japan: {infantry: 1}}
  formosa: {japan: {infantry: 2, artillery: 1, fighter: 1}}
  mariana: {japan: {infantry: 1}}
  palau: {japan: {infantry: 1}}
  caroline: {japan: {infantry: 1, fighter: 1}}
  french-indochina: {japan: {armor: 1, fighter: 1, bomber: 1}}
  marshall: {japan: {infantry: 1}}
  hainan: {japan: {infantry: 1}}
  bonin: {japan: {infantry: 1}}
  sz-23: {japan: {fighter: 2, carrier: 1, submarine: 1}}
  sz-36: {japan: {fighter: 2, battleship: 1, carrier: 1, destroyer: 1, submarine: 1, transport: 2}}
  sz-37: {japan: {destroyer: 1, transport: 1}}
  sz-45: {japan: {battleship: 1, destroyer: 1, transport: 2}}
  india: {uk: {infantry: 3, artillery: 1, fighter: 1, aa_gun: 1, factory: 1}}
  borneo: {uk: {infantry: 1}}
  burma: {uk: {infantry: 1}}
  hong-kong: {uk: {infantry: 1}}
  malaya: {uk: {infantry: 1, artillery: 1, fighter: 1}}
  queensland: {uk: {infantry: 1, artillery: 1, fighter: 1}}
  new-south-wales: {uk: {infantry: 1, aa_gun: 1, factory: 1}}
  western-australia: {uk: {infantry: 1}}
  northern-territory: {uk: {infantry: 1}}
  new-zealand: {uk: {infantry: 1}}
  papua: {uk: {infantry: 1}}
  celebes: {uk: {infantry: 1}}
  java: {uk: {infantry: 2}}
  sumatra: {uk: {infantry: 1}}
  sz-29: {uk: {destroyer: 1, transport: 1}}
  sz-33: {uk: {submarine: 1}}
  sz-43: {uk: {transport: 1}}
  sz-46: {uk: {destroyer: 1, transport: 1}}
  sz-50: {uk: {carrier: 1, destroyer: 1}}
  szechwan: {china: {infantry: 1, aa_gun: 1, factory: 1}, usa: {fighter: 1}}
  sikang: {china: {infantry: 1, factory: 1}}
  suiyuan: {china: {infantry: 1}}
  kwangsi: {china: {infantry: 1}}
  yunnan: {china: {infantry: 1}}
  anhwe: {china: {infantry: 2}}
  hunan: {china: {infantry: 1}}
  kiangsi: {china: {infantry: 1}}
  hopei: {china: {infantry: 1}}
  western-usa: {usa: {infantry: 1, marine: 1, fighter: 1, bomber: 1, aa_gun: 1, factory: 1}}
  hawaii: {usa: {infantry: 1, fighter: 1, factory: 1}}
  wake: {usa: {marine: 1}}
  midway: {usa: {infantry: 1}}
  samoa: {usa: {infantry: 1}}
  philippines: {usa: {infantry: 1, fighter: 1, factory: 1}}
  sz-5: {usa: {carrier: 1, destroyer: 2, submarine: 1, transport: 1}}
  sz-9: {usa: {battleship: 1, destroyer: 1}}
  sz-38: {usa: {submarine: 1}}
  sz-11: {usa: {transport: 1}}
