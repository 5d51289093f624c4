title: Pacific
board: pacific
edition: pacific
money: {japan: 19, uk: 47, usa: 75}
units:
  bonin: {japan: {infantry: 2}}
  caroline: {japan: {infantry: 4, artillery: 1, fighter: 2}}
  formosa: {japan: {fighter: 2}}
  french-indochina: {japan: {infantry: 2, artillery: 2, armor: 1, fighter: 1, bomber: 1}}
  hainan: {japan: {infantry: 6}}
  japan: {japan: {infantry: 8, artillery: 2, armor: 1, fighter: 1, bomber: 1, aa_gun: 1, factory:
    1}}
  korea: {japan: {infantry: 2}}
  manchuria: {japan: {infantry: 6, artillery: 1, armor: 1, fighter: 1}}
  mariana: {japan: {infantry: 1}}
  marshall: {japan: {infantry: 2}}
  palau: {japan: {infantry: 2}}
  ryukyu: {japan: {infantry: 2}}
  shantung: {japan: {infantry: 4, artillery: 1}}
  sz-18: {japan: {submarine: 1}}
  sz-20: {japan: {fighter: 6, carrier: 3}}
  sz-22: {japan: {submarine: 1}}
  sz-24: {japan: {destroyer: 1}}
  sz-25: {japan: {destroyer: 1, transport: 1}}
  sz-26: {japan: {battleship: 1, destroyer: 1, submarine: 1, transport: 2}}
  sz-34: {japan: {destroyer: 1, transport: 1}}
  sz-35: {japan: {transport: 1}}
  sz-36: {japan: {battleship: 1, destroyer: 1, submarine: 1, transport: 3}}
  sz-37: {japan: {transport: 1}}
  sz-45: {japan: {fighter: 2, battleship: 1, carrier: 1, destroyer: 1, transport: 2}}
  borneo: {uk: {infantry: 1}}
  burma: {uk: {infantry: 2, artillery: 2}}
  celebes: {uk: {infantry: 1}}
  hong-kong: {uk: {infantry: 2}}
  india: {uk: {infantry: 6, artillery: 1, fighter: 1, aa_gun: 1, factory: 1}}
  java: {uk: {infantry: 2, fighter: 1}}
  malaya: {uk: {infantry: 3, fighter: 1}}
  new-britain: {uk: {infantry: 1}}
  new-south-wales: {uk: {infantry: 2, fighter: 1, aa_gun: 1, factory: 1}}
  new-zealand: {uk: {infantry: 2, fighter: 1}}
  northern-territory: {uk: {infantry: 2}}
  papua: {uk: {infantry: 1, artillery: 1}}
  queensland: {uk: {infantry: 2, artillery: 2, fighter: 1}}
  shan-state: {uk: {infantry: 1}}
  sumatra: {uk: {infantry: 1}}
  western-australia: {uk: {infantry: 1}}
  sz-13: {uk: {transport: 1}}
  sz-27: {uk: {submarine: 1}}
  sz-29: {uk: {destroyer: 1, submarine: 1, transport: 1}}
  sz-30: {uk: {transport: 1}}
  sz-43: {uk: {destroyer: 1, transport: 1}}
  sz-46: {uk: {battleship: 1, destroyer: 1}}
  sz-50: {uk: {fighter: 1, battleship: 1, carrier: 1}}
  sz-54: {uk: {submarine: 1, transport: 1}}
  guam: {usa: {marine: 1}}
  hawaii: {usa: {infantry: 2, fighter: 1, bomber: 1, factory: 1}}
  line-islands: {usa: {infantry: 2}}
  midway: {usa: {infantry: 1, fighter: 1}}
  philippines: {usa: {infantry: 2, fighter: 1}}
  wake: {usa: {marine: 1}}
  western-usa: {usa: {infantry: 2, marine: 1, artillery: 1, fighter: 2, bomber: 1, aa_gun: 1,
    factory: 1}}
  sz-3: {usa: {submarine: 1, transport: 1}}
  sz-5: {usa: {fighter: 1, carrier: 1, destroyer: 2, submarine: 1, transport: 2}}
  sz-9: {usa: {battleship: 2, destroyer: 1, transport: 1}}
  sz-11: {usa: {fighter: 2, carrier: 1, destroyer: 1}}
  sz-38: {usa: {destroyer: 1, submarine: 1, transport: 1}}
  anhwe: {china: {infantry: 2}}
  hopei: {china: {infantry: 2}}
  hunan: {china: {infantry: 2}}
  kiangsi: {china: {infantry: 1}}
  kwangsi: {china: {infantry: 1}}
  sikang: {china: {infantry: 1}}
  suiyuan: {china: {infantry: 2}}
  szechwan: {china: {infantry: 3, aa_gun: 1, factory: 1}, usa: {fighter: 1}}
  yunnan: {china: {infantry: 2}}
