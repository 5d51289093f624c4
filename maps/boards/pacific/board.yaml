# The Pacific board (2001): 62 territories, 54 sea zones, 249 borders.
# Every border is listed from both ends. Spaces that meet only at a corner do not border.
# A sea zone with an owner is a convoy centre if it has a value, and otherwise a convoy route.
# Land with a `route` pays only while its controller's side holds that zone.
name: Pacific

powers:  # in turn order
  japan: {name: Japan, adjective: Japanese, side: axis, capital: japan}
  uk: {name: United Kingdom, adjective: British, side: allies, capital: india}
  usa: {name: United States, adjective: American, side: allies, capital: western-usa}
  china: {name: China, adjective: Chinese, side: allies, capital: szechwan, plays_with: usa}

land:
  bonin: {name: Bonin Islands, value: 1, owner: japan, borders: [sz-24]}
  caroline: {name: Caroline Islands, owner: japan, borders: [sz-26]}
  formosa: {name: Formosa, owner: japan, borders: [sz-45]}
  french-indochina: {name: French Indo-China, value: 3, owner: japan, route: sz-45,
    borders: [kwangsi, shan-state, siam, yunnan, sz-45, sz-46]}
  hainan: {name: Hainan, owner: japan, borders: [sz-45]}
  japan: {name: Japan, value: 5, owner: japan, factory: true, borders: [sz-36]}
  korea: {name: Korea, value: 2, owner: japan, route: sz-36, borders: [manchuria, sz-36, sz-37]}
  manchuria: {name: Manchuria, value: 2, owner: japan,
    borders: [anhwe, korea, shantung, soviet-union, suiyuan, sz-37]}
  mariana: {name: Mariana Islands, owner: japan, borders: [sz-25]}
  marshall: {name: Marshall Islands, owner: japan, borders: [sz-18]}
  palau: {name: Palau Islands, owner: japan, borders: [sz-34]}
  ryukyu: {name: Ryukyu Islands, value: 1, owner: japan, borders: [sz-35]}
  shantung: {name: Shantung, value: 3, owner: japan, route: sz-37,
    borders: [anhwe, kiangsi, manchuria, sz-37]}
  siam: {name: Siam, value: 2, owner: japan,
    borders: [french-indochina, malaya, shan-state, sz-46, sz-53]}
  borneo: {name: Borneo, value: 3, owner: uk, route: sz-44, borders: [sz-44]}
  burma: {name: Burma, value: 1, owner: uk, borders: [himalayas, india, shan-state, yunnan, sz-54]}
  celebes: {name: Celebes, value: 1, owner: uk, route: sz-39, borders: [sz-39]}
  dutch-new-guinea: {name: Dutch New Guinea, value: 1, owner: uk,
    borders: [new-guinea, papua, sz-33]}
  fiji: {name: Fiji, owner: uk, borders: [sz-14]}
  gilbert: {name: Gilbert Islands, owner: uk, borders: [sz-16]}
  hong-kong: {name: Hong Kong, value: 2, owner: uk, borders: [kiangsi, kwangsi, sz-45]}
  india: {name: India, value: 5, owner: uk, factory: true, borders: [burma, himalayas, sz-54]}
  java: {name: Java, value: 4, owner: uk, route: sz-43, borders: [sz-43]}
  line-islands: {name: Line Islands, owner: uk, borders: [sz-3]}
  malaya: {name: Malaya, value: 4, owner: uk, route: sz-46, borders: [siam, sz-46, sz-47]}
  new-britain: {name: New Britain, owner: uk, borders: [sz-27]}
  new-guinea: {name: New Guinea, owner: uk, borders: [dutch-new-guinea, papua, sz-27]}
  new-hebrides: {name: New Hebrides, owner: uk, borders: [sz-14]}
  new-south-wales: {name: New South Wales, value: 5, owner: uk, factory: true,
    borders: [queensland, south-australia, sz-30]}
  new-zealand: {name: New Zealand, value: 1, owner: uk, route: sz-13, borders: [sz-13]}
  northern-territory: {name: Northern Territory, value: 1, owner: uk,
    borders: [queensland, south-australia, western-australia, sz-32]}
  papua: {name: Papua, owner: uk, borders: [dutch-new-guinea, new-guinea, sz-28]}
  queensland: {name: Queensland, value: 2, owner: uk,
    borders: [new-south-wales, northern-territory, south-australia, sz-29, sz-32]}
  samoa: {name: Samoa, owner: uk, borders: [sz-11]}
  shan-state: {name: Shan State, owner: uk, borders: [burma, french-indochina, siam, yunnan, sz-53]}
  solomon: {name: Solomon Islands, owner: uk, borders: [sz-15]}
  south-australia: {name: South Australia, value: 1, owner: uk,
    borders: [new-south-wales, northern-territory, queensland, western-australia, sz-31]}
  sumatra: {name: Sumatra, value: 3, owner: uk, route: sz-47, borders: [sz-47]}
  western-australia: {name: Western Australia, value: 1, owner: uk,
    borders: [northern-territory, south-australia, sz-40, sz-41]}
  western-canada: {name: Canada, owner: uk, borders: [western-usa, sz-5]}
  aleutian: {name: Aleutian Islands, owner: usa, borders: [sz-21]}
  guam: {name: Guam, owner: usa, borders: [sz-25]}
  hawaii: {name: Hawaiian Islands, value: 2, owner: usa, route: sz-9, factory: true,
    borders: [sz-9]}
  johnston: {name: Johnston Island, owner: usa, borders: [sz-10]}
  midway: {name: Midway, owner: usa, borders: [sz-20]}
  philippines: {name: Philippines, value: 3, owner: usa, route: sz-38, borders: [sz-38]}
  wake: {name: Wake Island, owner: usa, borders: [sz-19]}
  western-usa: {name: United States, value: 55, owner: usa, factory: true,
    borders: [western-canada, sz-5]}
  anhwe: {name: Anhwe, owner: china, borders: [hopei, hunan, kiangsi, manchuria, shantung, suiyuan]}
  hopei: {name: Hopei, owner: china, borders: [anhwe, hunan, kweichow, shansi, suiyuan]}
  hunan: {name: Hunan, owner: china, borders: [anhwe, hopei, kiangsi, kwangsi, kweichow]}
  kiangsi: {name: Kiangsi, owner: china,
    borders: [anhwe, hong-kong, hunan, kwangsi, shantung, sz-37, sz-45]}
  kwangsi: {name: Kwangsi, owner: china,
    borders: [french-indochina, hong-kong, hunan, kiangsi, kweichow, yunnan, sz-45]}
  kweichow: {name: Kweichow, owner: china,
    borders: [hopei, hunan, kwangsi, shansi, szechwan, yunnan]}
  shansi: {name: Shansi, owner: china,
    borders: [hopei, kweichow, sikang, suiyuan, szechwan, tsinghai]}
  sikang: {name: Sikang, value: 1, owner: china, borders: [himalayas, shansi, szechwan, tsinghai]}
  suiyuan: {name: Suiyuan, owner: china, borders: [anhwe, hopei, manchuria, shansi, tsinghai]}
  szechwan: {name: Szechwan, value: 1, owner: china, factory: true,
    borders: [himalayas, kweichow, shansi, sikang, yunnan]}
  tsinghai: {name: Tsinghai, owner: china, borders: [himalayas, shansi, sikang, suiyuan]}
  yunnan: {name: Yunnan, owner: china,
    borders: [burma, french-indochina, himalayas, kwangsi, kweichow, shan-state, szechwan]}
  himalayas: {name: Himalayas, borders: [burma, india, sikang, szechwan, tsinghai, yunnan]}
  soviet-union: {name: Soviet Union, borders: [manchuria, sz-36]}

sea:
  sz-1: {name: Sea Zone 1, borders: [sz-2, sz-11, sz-12]}
  sz-2: {name: Sea Zone 2, borders: [sz-1, sz-3, sz-11]}
  sz-3: {name: Sea Zone 3, value: 10, owner: usa, borders: [line-islands, sz-2, sz-4, sz-10, sz-11]}
  sz-4: {name: Sea Zone 4, borders: [sz-3, sz-5, sz-7, sz-9, sz-10]}
  sz-5: {name: Sea Zone 5, borders: [western-canada, western-usa, sz-4, sz-6, sz-7]}
  sz-6: {name: Sea Zone 6, value: 5, owner: usa, borders: [sz-5, sz-7, sz-8, sz-21]}
  sz-7: {name: Sea Zone 7, borders: [sz-4, sz-5, sz-6, sz-8, sz-9]}
  sz-8: {name: Sea Zone 8, borders: [sz-6, sz-7, sz-9, sz-20, sz-21]}
  sz-9: {name: Sea Zone 9, owner: usa, borders: [hawaii, sz-4, sz-7, sz-8, sz-10, sz-17, sz-20]}
  sz-10: {name: Sea Zone 10,
    borders: [johnston, sz-3, sz-4, sz-9, sz-11, sz-14, sz-15, sz-16, sz-17]}
  sz-11: {name: Sea Zone 11, borders: [samoa, sz-1, sz-2, sz-3, sz-10, sz-12, sz-14]}
  sz-12: {name: Sea Zone 12, borders: [sz-1, sz-11, sz-13, sz-14]}
  sz-13: {name: Sea Zone 13, owner: uk, borders: [new-zealand, sz-12, sz-14, sz-30]}
  sz-14: {name: Sea Zone 14,
    borders: [fiji, new-hebrides, sz-10, sz-11, sz-12, sz-13, sz-15, sz-28, sz-29, sz-30]}
  sz-15: {name: Sea Zone 15, value: 5, owner: uk,
    borders: [solomon, sz-10, sz-14, sz-16, sz-27, sz-28]}
  sz-16: {name: Sea Zone 16, borders: [gilbert, sz-10, sz-15, sz-17, sz-18, sz-26, sz-27]}
  sz-17: {name: Sea Zone 17, borders: [sz-9, sz-10, sz-16, sz-18, sz-19, sz-20]}
  sz-18: {name: Sea Zone 18, borders: [marshall, sz-16, sz-17, sz-19, sz-25, sz-26]}
  sz-19: {name: Sea Zone 19, borders: [wake, sz-17, sz-18, sz-20, sz-22, sz-24, sz-25]}
  sz-20: {name: Sea Zone 20, borders: [midway, sz-8, sz-9, sz-17, sz-19, sz-21, sz-22]}
  sz-21: {name: Sea Zone 21, borders: [aleutian, sz-6, sz-8, sz-20, sz-22]}
  sz-22: {name: Sea Zone 22, borders: [sz-19, sz-20, sz-21, sz-23, sz-24]}
  sz-23: {name: Sea Zone 23, borders: [sz-22, sz-24, sz-36]}
  sz-24: {name: Sea Zone 24, borders: [bonin, sz-19, sz-22, sz-23, sz-25, sz-35, sz-36]}
  sz-25: {name: Sea Zone 25, borders: [guam, mariana, sz-18, sz-19, sz-24, sz-26, sz-34, sz-35]}
  sz-26: {name: Sea Zone 26, borders: [caroline, sz-16, sz-18, sz-25, sz-27, sz-34]}
  sz-27: {name: Sea Zone 27,
    borders: [new-britain, new-guinea, sz-15, sz-16, sz-26, sz-28, sz-33, sz-34]}
  sz-28: {name: Sea Zone 28, borders: [papua, sz-14, sz-15, sz-27, sz-29, sz-32, sz-33]}
  sz-29: {name: Sea Zone 29, borders: [queensland, sz-14, sz-28, sz-30, sz-32]}
  sz-30: {name: Sea Zone 30, borders: [new-south-wales, sz-13, sz-14, sz-29, sz-31]}
  sz-31: {name: Sea Zone 31, borders: [south-australia, sz-30, sz-41]}
  sz-32: {name: Sea Zone 32,
    borders: [northern-territory, queensland, sz-28, sz-29, sz-33, sz-39, sz-40]}
  sz-33: {name: Sea Zone 33, borders: [dutch-new-guinea, sz-27, sz-28, sz-32, sz-34, sz-38, sz-39]}
  sz-34: {name: Sea Zone 34, borders: [palau, sz-25, sz-26, sz-27, sz-33, sz-35, sz-38]}
  sz-35: {name: Sea Zone 35, borders: [ryukyu, sz-24, sz-25, sz-34, sz-36, sz-37, sz-38]}
  sz-36: {name: Sea Zone 36, owner: japan,
    borders: [japan, korea, soviet-union, sz-23, sz-24, sz-35, sz-37]}
  sz-37: {name: Sea Zone 37, owner: japan,
    borders: [kiangsi, korea, manchuria, shantung, sz-35, sz-36, sz-38, sz-45]}
  sz-38: {name: Sea Zone 38, owner: usa,
    borders: [philippines, sz-33, sz-34, sz-35, sz-37, sz-39, sz-44, sz-45]}
  sz-39: {name: Sea Zone 39, owner: uk,
    borders: [celebes, sz-32, sz-33, sz-38, sz-40, sz-43, sz-44]}
  sz-40: {name: Sea Zone 40, borders: [western-australia, sz-32, sz-39, sz-41, sz-42, sz-43]}
  sz-41: {name: Sea Zone 41, borders: [western-australia, sz-31, sz-40, sz-42]}
  sz-42: {name: Sea Zone 42, borders: [sz-40, sz-41, sz-43, sz-48, sz-49]}
  sz-43: {name: Sea Zone 43, owner: uk, borders: [java, sz-39, sz-40, sz-42, sz-44, sz-47, sz-48]}
  sz-44: {name: Sea Zone 44, owner: uk, borders: [borneo, sz-38, sz-39, sz-43, sz-45, sz-46, sz-47]}
  sz-45: {name: Sea Zone 45, owner: japan,
    borders: [formosa, french-indochina, hainan, hong-kong, kiangsi, kwangsi, sz-37, sz-38, sz-44,
      sz-46]}
  sz-46: {name: Sea Zone 46, owner: uk,
    borders: [french-indochina, malaya, siam, sz-44, sz-45, sz-47]}
  sz-47: {name: Sea Zone 47, owner: uk,
    borders: [malaya, sumatra, sz-43, sz-44, sz-46, sz-48, sz-51, sz-52, sz-53]}
  sz-48: {name: Sea Zone 48, borders: [sz-42, sz-43, sz-47, sz-49, sz-51]}
  sz-49: {name: Sea Zone 49, value: 3, owner: uk, borders: [sz-42, sz-48, sz-50, sz-51]}
  sz-50: {name: Sea Zone 50, borders: [sz-49, sz-51]}
  sz-51: {name: Sea Zone 51, borders: [sz-47, sz-48, sz-49, sz-50, sz-52]}
  sz-52: {name: Sea Zone 52, value: 4, owner: uk, borders: [sz-47, sz-51, sz-53, sz-54]}
  sz-53: {name: Sea Zone 53, borders: [shan-state, siam, sz-47, sz-52, sz-54]}
  sz-54: {name: Sea Zone 54, borders: [burma, india, sz-52, sz-53]}

canals: {}

groups:
  impassable: [himalayas, soviet-union]
  air-bases: [bonin, caroline, formosa, japan, mariana, ryukyu, new-britain, solomon, hawaii,
    philippines, western-usa]
  naval-bases: [caroline, japan, hong-kong, india, java, malaya, new-britain, new-hebrides,
    new-south-wales, new-zealand, northern-territory, papua, samoa, hawaii, midway, philippines,
    western-usa]
  kamikaze: [sz-23, sz-24, sz-25, sz-35, sz-36, sz-37]
  burma-road: [india, burma, yunnan, szechwan]
  india-economy: [borneo, burma, hong-kong, india, malaya, shan-state]
  australia-economy: [celebes, dutch-new-guinea, fiji, gilbert, java, line-islands, new-britain,
    new-guinea, new-hebrides, new-south-wales, new-zealand, northern-territory, papua, queensland,
    samoa, solomon, south-australia, sumatra, western-australia, western-canada]
  claimed-by-china: [korea, manchuria, shantung]
