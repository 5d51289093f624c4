title: Classic
board: classic
edition: classic
money: {ussr: 24, germany: 32, uk: 30, japan: 25, usa: 36}
units:
  caucasus: {ussr: {infantry: 5}}
  evenki-national-okrug: {ussr: {infantry: 2}}
  karelia: {ussr: {infantry: 3, armor: 1, fighter: 1, aa_gun: 1, factory: 1}}
  russia: {ussr: {infantry: 4, armor: 2, fighter: 1, aa_gun: 1, factory: 1}}
  soviet-far-east: {ussr: {infantry: 2, armor: 1}}
  yakut: {ussr: {infantry: 3}}
  karelia-sz: {ussr: {transport: 1, submarine: 1}}
  algeria: {germany: {infantry: 1}}
  eastern-europe: {germany: {infantry: 3, armor: 1, fighter: 1}}
  finland-norway: {germany: {infantry: 3, armor: 1, fighter: 1}}
  germany: {germany: {infantry: 4, armor: 2, fighter: 1, bomber: 1, aa_gun: 1, factory: 1}}
  libya: {germany: {infantry: 1, armor: 1}}
  southern-europe: {germany: {infantry: 2, armor: 1, aa_gun: 1, factory: 1}}
  ukraine: {germany: {infantry: 3, armor: 2, fighter: 1}}
  western-europe: {germany: {infantry: 2, armor: 2, fighter: 1, aa_gun: 1}}
  baltic-sz: {germany: {transport: 1, submarine: 1}}
  central-mediterranean-sz: {germany: {battleship: 1, transport: 1}}
  west-spain-sz: {germany: {submarine: 1}}
  anglo-egypt-sudan: {uk: {infantry: 1, armor: 1}}
  australia: {uk: {infantry: 2}}
  eastern-canada: {uk: {armor: 1}}
  india: {uk: {infantry: 2, fighter: 1}}
  syria-iraq: {uk: {infantry: 1}}
  union-of-south-africa: {uk: {infantry: 1}}
  united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 2, bomber: 1, aa_gun: 1, factory: 1}}
  western-canada: {uk: {infantry: 1}}
  eastern-canada-sz: {uk: {transport: 1}}
  eastern-mediterranean-sz: {uk: {submarine: 1}}
  india-sz: {uk: {transport: 1}}
  north-sea-sz: {uk: {battleship: 1, transport: 1}}
  western-mediterranean-sz: {uk: {battleship: 1}}
  borneo-celebes: {japan: {infantry: 1}}
  caroline-islands: {japan: {infantry: 1}}
  east-indies: {japan: {infantry: 1}}
  french-indo-china-burma: {japan: {infantry: 2, fighter: 1}}
  japan: {japan: {infantry: 3, armor: 1, fighter: 1, bomber: 1, aa_gun: 1, factory: 1}}
  kwangtung: {japan: {infantry: 2}}
  manchuria: {japan: {infantry: 3, fighter: 1}}
  new-guinea: {japan: {infantry: 1}}
  okinawa: {japan: {infantry: 1}}
  philippine-islands: {japan: {infantry: 2, fighter: 1}}
  solomon-islands: {japan: {infantry: 1}}
  wake-island: {japan: {infantry: 1}}
  caroline-islands-sz: {japan: {fighter: 1, battleship: 1, carrier: 1}}
  japan-sz: {japan: {battleship: 1, transport: 1}}
  philippines-sz: {japan: {transport: 1}}
  solomon-islands-sz: {japan: {submarine: 1}}
  alaska: {usa: {infantry: 1}}
  china: {usa: {infantry: 2, fighter: 1}}
  eastern-usa: {usa: {infantry: 2, armor: 1, fighter: 1, bomber: 1, aa_gun: 1, factory: 1}}
  hawaiian-islands: {usa: {infantry: 1}}
  midway-island: {usa: {infantry: 1}}
  sinkiang: {usa: {infantry: 2}}
  western-usa: {usa: {infantry: 2, fighter: 1, aa_gun: 1, factory: 1}}
  eastern-usa-sz: {usa: {transport: 1}}
  hawaii-sz: {usa: {fighter: 1, carrier: 1, submarine: 1}}
  western-usa-sz: {usa: {battleship: 1, transport: 1}}
