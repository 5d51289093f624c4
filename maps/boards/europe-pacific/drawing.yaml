# How the joined board is drawn. Classic's drawing.yaml explains the fields. The Europe and Pacific
# boards are views of this one.
size: [6800, 2960]
wrap: true
west: -169
simplify: 2
smallest_island: 90
largest_lake: 3000
shortest_border: 14

pins:
  bering-east:   -166 65.5, -900 230
  barrow:        -156 71, -790 90
  anchorage:     -150 61, -690 370
  arctic-canada: -100 72, -30 230
  seattle:       -123 48, -330 850
  los-angeles:   -118 34, -300 1260
  dakota:        -100 49, -10 930
  laredo:        -100 28, -10 1530
  hudson:        -90 57, 90 700
  new-york:      -74 41, 315 1220
  halifax:       -63.5 44.6, 440 1100
  chicago:       -87.6 42, 140 1160
  miami:         -80 25.5, 270 1620
  newfoundland:  -53 47.5, 540 970
  greenland:     -44 60, 640 470
  greenland-n:   -35 76, 760 20
  acapulco:      -100 17, -30 1820
  panama:        -79.5 9, 230 2120
  ecuador:       -81 -4, 200 2470
  recife:        -35 -7, 830 2680
  lisbon:        -9.3 38.7, 1160 1560
  finisterre:    -9.2 43, 1180 1370
  gibraltar:     -5.6 36, 1280 1700
  brest:         -4.6 48.4, 1305 1120
  calais:        2 51, 1550 1000
  marseille:     5.4 43.3, 1660 1380
  hamburg:       10 54, 1860 815
  zurich:        8.5 47, 1780 1190
  vienna:        16.4 48.2, 2070 1130
  gdansk:        18.6 54.4, 2130 800
  bergen:        5 60.5, 1730 500
  stockholm:     18 59.3, 2080 550
  north-cape:    26 71, 2260 120
  leningrad:     30.3 60, 2490 530
  archangel:     40.5 64.5, 2760 340
  moscow:        37.6 55.7, 2740 730
  kiev:          30.5 50.4, 2540 1000
  istanbul:      29 41, 2490 1460
  sicily:        15 37, 2020 1690
  algiers:       3 36.8, 1570 1700
  sirte:         18 30.6, 2120 1990
  suez:          32.5 30, 2590 1960
  aleppo:        37 36.2, 2750 1620
  stalingrad:    44.5 48.7, 2900 1040
  baku:          50 40.3, 3040 1370
  basra:         48 30, 3040 1790
  hormuz:        56.5 26.5, 3220 1790
  aden:          45 12.8, 2970 2360
  horn:          51 11.8, 3130 2370
  mombasa:       39.7 -4, 2830 2900
  agadir:        -9.6 30.4, 1150 1960
  dakar:         -17.4 14.7, 1000 2480
  cameroon:      9.5 3.8, 1820 2860
  yamal:         70 72, 3330 70
  omsk:          73 55, 3430 560
  taimyr:        105 77, 3980 -30
  baikal:        105 52, 4030 440
  kashgar:       76 39.5, 3500 1010
  kabul:         69 34.5, 3410 1300
  herat:         62 34.3, 3255 1350
  karachi:       67 25, 3400 1620
  comorin:       77.5 8, 3590 1890
  calcutta:      89 22, 3740 1490
  chengdu:       104 30.6, 4060 1090
  beijing:       116.4 40, 4450 730
  shanghai:      122 31, 4640 1040
  hong-kong:     114 22.3, 4400 1360
  saigon:        107 10.5, 4200 1710
  singapore:     104 1.3, 4120 1950
  vladivostok:   132 43, 4830 560
  pusan:         129 35, 4790 860
  magadan:       151 59.5, 5200 150
  kamchatka:     157 51, 5400 350
  bering-west:   190 66, 5820 170
  vogelkop:      131 -1, 4830 1890
  hollandia:     141 -2.6, 5050 1925
  merauke:       141 -9, 5050 2120
  milne-bay:     150.5 -10.5, 5300 2160
  darwin:        131 -12.4, 4840 2310
  cape-york:     142.5 -10.8, 5100 2270
  brisbane:      153.4 -28, 5350 2590
  melbourne:     145 -38, 5150 2800
  perth:         115.8 -32, 4490 2690
  exmouth:       114 -22, 4450 2490

land:
  eastern-usa: {part: [United States of America], cut: "-100 24, -60 50"}
  western-usa: {part: [United States of America], cut: "-127 24, -99 50"}
  eastern-canada: {part: [Canada], cut: "-100 37, -50 37, -50 60, -64 61.2, -73 62.9, -79 63, -82 59, -94 59.5, -100 60"}
  western-canada: {part: [Canada], cut: "-142 47, -99 47, -99 60, -142 60.4"}

  united-kingdom: {part: [United Kingdom], cut: "-6 49, 2 59", keep: 1, at: 1385 745, size: 470, widen: 1.25, grow: 3}
  eire: {all: [Ireland], part: [United Kingdom], cut: "-8.5 54, -6 55.3", keep: 1, at: 1140 800, size: 165}
  iceland: {all: [Iceland], keep: 1, at: 990 390, size: 190, grow: 2}
  corsica: {part: [France], cut: "8 41, 10 43.2", keep: 1, at: 1790 1440, size: 76, widen: 1.3, grow: 2}
  sardinia: {part: [Italy], cut: "8 38.5, 10 41.4", keep: 1, at: 1775 1560, size: 104, widen: 1.2}
  sicily: {part: [Italy], cut: "12 36.5, 15.5 38.4", keep: 1, at: 1960 1675, size: 122, grow: 2}
  malta: {all: [Malta], detail: 10m, keep: 1, at: 1990 1815, size: 60}
  crete: {part: [Greece], cut: "23 34.7, 27 35.8", keep: 1, at: 2370 1750, size: 120, grow: 7}
  cyprus: {all: [Cyprus, N. Cyprus], keep: 1, at: 2625 1715, size: 100, grow: 3}
  gibraltar: {part: [Spain], cut: "-6.7 35.5, -6.5 37.4, -5.2 38, -3.8 37.7, -3.4 35.5"}
  spain: {all: [Andorra], part: [Spain, Portugal], cut: "-10 35, 3.6 35, 1 40, 4 41, 4 45, -10 45"}
  switzerland: {all: [Switzerland, Liechtenstein]}
  netherlands-belgium: {all: [Belgium, Luxembourg], part: [Netherlands], cut: "2 50, 8 54", grow: 2}
  vichy-france: {all: [Monaco], part: [France], cut: "0.4 42, 0.8 44.4, 1.8 45.8, 3.2 46.5, 5 46.6, 8 46.8, 8 42.6, 4 42"}
  eastern-france: {part: [France], cut: "3.8 51, 3.5 49, 3.2 45.8, 9 45.8, 9 51"}
  france: {part: [France], cut: "-6 42, 5 52"}
  denmark: {part: [Denmark], cut: "7 54, 13 58", grow: 2}
  germany: {all: [Germany], part: [Poland], cut: "13 55, 17 55, 16.2 53, 16.6 51.5, 16.8 50, 13 50"}
  austria: {all: [Austria]}
  czechoslovakia: {all: [Czechia], part: [Slovakia], cut: "16 47, 19.4 47, 20.4 48.6, 20.4 50, 16 50"}
  northern-italy: {all: [San Marino, Vatican], part: [Italy], cut: "6 43.4, 10 43.2, 11.5 41, 12.6 41.2, 15 43, 15 48, 6 48", grow: 2}
  southern-italy: {part: [Italy], cut: "12 43, 12 40, 15.4 39, 15.66 38.3, 15.6 37.6, 19 37.6, 19 43", grow: 4}
  yugoslavia: {all: [Slovenia, Croatia, Bosnia and Herz., Serbia, Montenegro, Kosovo, Macedonia]}
  greece: {all: [Albania], part: [Greece], cut: "19 36, 24.4 36, 24.8 39.6, 27 40.6, 27 42, 19 42", grow: 2}
  bulgaria: {all: [Bulgaria]}
  bessarabia: {part: [Moldova, Romania, Ukraine], cut: "25.6 48.6, 27.5 49.2, 29.6 48.6, 30 47, 29 46.1, 27 46, 25.8 46.6"}
  hungary: {all: [Hungary, Slovakia], part: [Romania, Ukraine], cut: "20 46.2, 23 46.5, 26.5 46.9, 26.5 48.2, 24.4 48.5, 22.8 49.2, 20 49.2"}
  rumania: {all: [Romania]}
  poland: {all: [Poland], part: [Russia], cut: "19 54, 23.5 55.6"}
  baltic-states: {all: [Estonia, Latvia, Lithuania]}
  east-poland: {part: [Belarus, Ukraine], cut: "21 48, 27.4 48, 28 51, 27.8 54, 27 55.2, 21 55.2"}
  sweden: {all: [Sweden]}
  norway: {part: [Norway], cut: "3 57, 33 72", grow: 2}
  vyborg: {part: [Russia, Finland], cut: "26.4 60.1, 30.4 60.2, 32.2 60.5, 32.4 61.8, 30.4 62.7, 27.2 62"}
  finland: {all: [Finland], part: [Russia], cut: "28 67.8, 30.6 68.2, 33.2 69.6, 33.2 71, 28 71"}
  leningrad: {part: [Russia], cut: "26 61, 33 61, 35 60.2, 35 58.2, 32.6 56.8, 26 56.8"}
  karelia: {part: [Russia], cut: "27 60, 37.6 60, 37.8 62, 36.6 64.6, 40 65.8, 42.5 66.8, 42 71, 27 71"}
  archangel: {part: [Russia], cut: "36 61.2, 43 60.8, 50 61.6, 53 64, 53 69.4, 42 69.4, 36 66"}
  moscow: {part: [Russia], cut: "34.6 55, 35.2 57, 38.5 57.8, 42.4 57.2, 43.6 55, 42 53.2, 37 53"}
  ukraine: {all: [Ukraine, Moldova], part: [Russia], cut: "32 44, 36.4 44, 36.6 46, 40.4 47, 40.6 50.4, 36 50.6"}
  caucasus: {all: [Georgia, Armenia, Azerbaijan], part: [Russia], cut: "36 47.4, 41 47.4, 44 46.4, 47 46.4, 49.5 44.6, 50 41, 36 41"}
  stalingrad: {part: [Russia], cut: "39 46, 46 46, 46.8 49, 46.4 51.4, 43 52, 39.6 51.4"}
  belorussia: {all: [Belarus], part: [Russia], cut: "26 57.4, 33 57.4, 36 56, 41.4 54, 42 50, 26 50"}
  russia: {part: [Russia], cut: "32 56, 43 55.4, 48 55.2, 52.4 56.4, 53 60, 51 63, 32 63"}
  siberia: {part: [Russia], cut: "48 56, 56 55.6, 64 56.4, 69 57.5, 70 63, 67 69, 60 70.2, 48 70"}
  turkestan: {part: [Russia, Kazakhstan], cut: "40 45, 52 45.6, 58 46, 64 47.4, 67 52, 66 58, 40 58"}
  turkey: {all: [Turkey]}

  syria: {all: [Syria, Lebanon], part: [Iraq], cut: "40 34.6, 43 35.2, 47 35.2, 47 38, 40 38"}
  palestine: {all: [Israel, Palestine], part: [Egypt, Jordan], cut: "33.3 32, 33.3 29.2, 33.6 27.8, 34.5 27.6, 35 29.5, 36.2 30.4, 36.4 33"}
  iraq: {all: [Iraq, Kuwait], part: [Saudi Arabia], cut: "46 29.4, 49.4 27.4, 50 30"}
  trans-jordan: {all: [Jordan], part: [Saudi Arabia], cut: "34 27, 36.6 26.4, 39.6 28, 41.4 30, 41.4 33, 34 33"}
  scenery-land-arabia: {all: [Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar]}
  iran: {all: [Iran]}
  egypt: {part: [Egypt], cut: "24 25.4, 30 24.4, 37 23.6, 37 33, 24 33"}
  spanish-morocco: {part: [Morocco], cut: "-6.8 34.8, -5.4 34.2, -3.6 34.4, -3 36.2, -6.8 36.2"}
  morocco: {part: [Morocco], cut: "-14 27.8, 0 37"}
  tunisia: {all: [Tunisia], part: [Algeria, Libya], cut: "7.6 34.4, 7.2 31, 8 27.4, 11.4 27.4, 11.4 33"}
  algeria: {part: [Algeria], cut: "-9 28.6, 0 27.6, 9 28.2, 9 38, -9 38"}
  libya: {part: [Libya], cut: "10 28.2, 15 26.4, 20 25.6, 26 25.4, 26 34, 10 34"}

  afghanistan: {all: [Afghanistan], part: [Pakistan, Tajikistan, China, India], cut: "69 33, 72 33.6, 75.4 35, 75.2 38, 71 38.4, 69 37"}
  himalayas: {all: [Nepal, Bhutan], part: [China, India, Myanmar, Pakistan, Siachen Glacier],
    cut: "75.4 35, 81 35.2, 87 33.6, 93 31.8, 98.6 30.6, 99.6 28.6, 99.6 26.4, 96 26.4, 92 27.2, 84 28, 80 29.4, 76.6 32.4"}
  hong-kong: {all: [Hong Kong, Macao], part: [China], cut: "111.4 20.8, 111.6 23.6, 113.6 24.8, 116 24.4, 117 22", grow: 3}
  scenery-land-tumen: {part: [China, Russia, North Korea], cut: "130.1 42, 131.3 42, 131.3 43, 130.1 43"}
  korea: {all: [North Korea, South Korea], grow: 2}
  manchuria: {part: [China], cut: "115.4 40.6, 117 39.2, 120 38.2, 136 38.2, 136 55, 115.4 55"}
  shantung: {part: [China], cut: "117 40, 116.6 36, 117.4 33, 118.4 30.8, 124 30.4, 124 40"}
  kiangsi: {part: [China], cut: "114.2 23, 114.2 27, 115 29.8, 119 31.6, 124 31.6, 124 23"}
  kwangsi: {part: [China], cut: "105.2 20.25, 105.2 25, 109 25.6, 112 26, 115 26, 115 20.25"}
  hunan: {part: [China], cut: "109.4 25, 109.2 30.4, 112 31.2, 116 31, 116 25"}
  anhwe: {part: [China], cut: "112.8 30, 112.8 35, 112.4 39.6, 114 41.4, 120 41.4, 120 29"}
  hopei: {part: [China], cut: "108.6 30, 108.2 34, 108 38, 114 38.4, 114 30"}
  yunnan: {part: [China], cut: "97 20, 97 27.4, 103 27.2, 105 26.6, 106 23, 106 20"}
  kweichow: {part: [China], cut: "104.8 24, 104.8 29, 105.4 33.2, 110 33.2, 110 24"}
  szechwan: {part: [China], cut: "97 26, 97.4 30, 99.4 32.4, 102 33.4, 106 33.4, 106 26"}
  shansi: {part: [China], cut: "101.2 32, 100.8 36, 101.4 38.8, 105 38.8, 109 38, 109 32"}
  sikang: {part: [China], cut: "91 30, 91.6 35, 96 37, 102 36.8, 102 30"}
  suiyuan: {part: [China], cut: "102.4 37, 102 44, 117 48, 117 37"}
  tsinghai: {part: [China, Pakistan, India, Siachen Glacier], cut: "75.4 35, 73 37, 73 42, 84 43, 96 43.4, 104 43.4, 104 33, 90 31, 78 34"}
  scenery-land-baluchistan: {part: [Pakistan], cut: "60 24, 66 24, 66.6 28, 66.4 31, 60 31"}
  india: {all: [Pakistan, Bangladesh, Sri Lanka, Siachen Glacier], part: [India], cut: "66 6, 90 6, 91 18, 99 22, 99 38, 66 38"}
  shan-state: {part: [Myanmar, Thailand], cut: "96.4 16, 96.4 19, 96.8 22, 99 23, 102 22.4, 101.4 18.6, 99.2 17, 99 13.4, 97 13.4"}
  burma: {part: [Myanmar], cut: "92 15, 100 29"}
  malaya: {part: [Malaysia, Thailand], cut: "97 0, 106 7.6", grow: 9}
  siam: {all: [Thailand, Myanmar], grow: 4}
  french-indochina: {all: [Laos, Cambodia, Vietnam]}
  soviet-union: {part: [Russia], cut: "119 50, 120 41, 140 41, 141.2 48, 141.4 53.4, 135 55.4, 127 56.4, 120 55"}

  dutch-new-guinea: {part: [Indonesia], cut: "130.8 -0.2, 142 -1, 142 -10, 137 -9, 135.4 -5, 131.4 -4", grow: 3}
  new-guinea: {part: [Papua New Guinea], cut: "140 -2, 145 -3, 148.1 -5.8, 148.1 -7.4, 145 -6.6, 140 -6", grow: 3}
  papua: {part: [Papua New Guinea], cut: "140 -5, 146 -6, 149 -7, 151.2 -11, 140 -10", grow: 3}
  western-australia: {part: [Australia], cut: "112 -36, 129 -12"}
  northern-territory: {part: [Australia], cut: "128 -26, 138 -10.8"}
  queensland: {part: [Australia], cut: "137 -26, 141 -26, 141 -29, 155 -28.6, 155 -10.6, 137 -10.6"}
  south-australia: {part: [Australia], cut: "128 -39, 141 -25"}
  new-south-wales: {part: [Australia], cut: "140 -44, 155 -27"}

  japan: {part: [Japan], cut: "129.6 30.8, 146 46", keep: 4, at: 5040 740, size: 420, widen: 0.95, grow: 15}
  ryukyu: {part: [Japan], cut: "127.5 26, 128.5 27", detail: 10m, keep: 1, at: 4900 1190, size: 100, grow: 10}
  bonin: {part: [Japan], cut: "141 24.6, 141.6 25", detail: 10m, keep: 1, at: 5300 1090, size: 70, grow: 4}
  formosa: {all: [Taiwan], keep: 1, at: 4620 1320, size: 112, widen: 1.25}
  hainan: {part: [China], cut: "108 18, 111.5 20", keep: 1, at: 4315 1505, size: 76}
  philippines: {all: [Philippines], at: 4710 1610, size: 270, widen: 1.1, grow: 7}
  borneo: {part: [Indonesia, Malaysia, Brunei], cut: "108 -5, 119 8", keep: 1, at: 4455 1935, size: 220}
  celebes: {part: [Indonesia], cut: "119 -6, 126 2", keep: 1, at: 4685 1990, size: 160, grow: 7}
  sumatra: {part: [Indonesia], cut: "95 -6, 105 6", keep: 1, at: 4030 2080, size: 260, grow: 5}
  java: {part: [Indonesia], cut: "105 -9, 115 -5.8", keep: 1, at: 4390 2240, size: 250, grow: 12}
  palau: {all: [Palau], detail: 10m, keep: 1, at: 4990 1600, size: 84, widen: 1.3, grow: 6}
  mariana: {part: [N. Mariana Is.], cut: "145 15, 146 15.5", detail: 10m, keep: 1, at: 5340 1310, size: 76, grow: 6}
  guam: {all: [Guam], detail: 10m, keep: 1, at: 5175 1440, size: 76, grow: 5}
  caroline: {part: [Micronesia], cut: "157 6, 159 8", detail: 10m, keep: 1, at: 5210 1665, size: 90, grow: 2}
  marshall: {part: [Marshall Is.], cut: "170.8 6.8, 171.6 7.4", detail: 10m, at: 5530 1520, size: 100, grow: 12}
  wake: {part: [U.S. Minor Outlying Is.], cut: "166 19, 167 20", detail: 10m, at: 5530 1180, size: 70, grow: 12}
  midway: {part: [U.S. Minor Outlying Is.], cut: "182 28, 183 29", detail: 10m, keep: 1, at: 5740 960, size: 80, grow: 9}
  johnston: {part: [U.S. Minor Outlying Is.], cut: "190 16, 191 17.5", detail: 10m, keep: 1, at: 5960 1720, size: 64, grow: 9}
  hawaii: {part: [United States of America], cut: "-161 18, -154 23", detail: 10m, keep: 5, at: 5975 1200, size: 210, swell: 1.5, grow: 7}
  aleutian: {part: [United States of America], cut: "-168.9 53, -163 55.1", detail: 10m, keep: 3, at: 5790 560, size: 200, swell: 1.3, grow: 8}
  gilbert: {part: [Kiribati], cut: "172.7 1.2, 173.3 2", detail: 10m, at: 5570 1790, size: 80, grow: 12}
  line-islands: {part: [Kiribati], cut: "-158 1.5, -157 2.3", detail: 10m, keep: 1, at: 6260 1820, size: 84, grow: 7}
  new-britain: {part: [Papua New Guinea], cut: "148.2 -6.5, 152.5 -4", keep: 1, at: 5325 1950, size: 120, grow: 8}
  solomon: {all: [Solomon Is.], keep: 6, at: 5570 2060, size: 170, swell: 1.3, grow: 9}
  new-hebrides: {all: [Vanuatu], keep: 2, at: 5630 2400, size: 100, swell: 1.2, grow: 7}
  fiji: {all: [Fiji], keep: 2, at: 5820 2300, size: 116, swell: 1.2, grow: 4}
  samoa: {all: [Samoa], keep: 2, at: 6080 2230, size: 124, swell: 1.2, grow: 7}
  new-zealand: {all: [New Zealand], keep: 2, at: 5780 2800, size: 250, grow: 6}

  scenery-land-america: {all: [Canada, Greenland, Mexico, Guatemala, Belize, Honduras, El Salvador, Nicaragua, Costa Rica,
    Panama, Cuba, Haiti, Dominican Rep., Jamaica, Colombia, Venezuela, Guyana, Suriname, Brazil, Ecuador, Peru, Bolivia, Chile,
    Paraguay, Argentina], part: [France, United States of America], cut: "-168.5 55.2, -168.5 72, -129 72, -129 0, -50 0, -50 7, -128 7, -128 54"}
  scenery-land-africa: {all: [Morocco, Algeria, Libya, Egypt, W. Sahara, Mauritania, Senegal, Gambia, Guinea-Bissau, Guinea,
    Sierra Leone, Liberia, Côte d'Ivoire, Mali, Burkina Faso, Ghana, Togo, Benin, Niger, Nigeria, Chad, Cameroon, Sudan,
    S. Sudan, Central African Rep., Eq. Guinea, Gabon, Congo, Dem. Rep. Congo, Ethiopia, Eritrea, Djibouti, Somalia,
    Somaliland, Kenya, Uganda, Rwanda, Burundi, Tanzania]}
  scenery-land-asia: {all: [Russia, Kazakhstan, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan, Mongolia, China]}

straits:
  gibraltar: [18, "-7 35.8, -5.6 35.9, -4 35.8"]
  danish:    [9, "11.6 57, 12.7 55.9, 12.8 55"]
  finland:   [16, "23 59.6, 27 59.95, 29.6 60"]
  bosporus:  [14, "25.8 39.9, 27 40.55, 28.6 40.8, 29.2 41.4"]
  suez:      [11, "32.3 31.6, 32.4 30.3, 32.7 29.3, 33.8 27.7"]
  aqaba:     [9, "34.95 29.4, 34.4 27.8"]
  mandeb:    [16, "42.6 13.6, 43.4 12.5, 44.2 12"]
  hormuz:    [14, "55.4 26.2, 56.5 26.7, 57.1 25.6"]
  panama:    [9, "-80.6 10.6, -80 7"]

erase:
  high-arctic: "-130 74.4, -74 74.4, -74 79, -60 82, -60 84, -130 84"
  socotra: "52.5 11.5, 55 13"
  gotland: "17.9 56.8, 19.6 58.1"
  hainan: "108.3 17.8, 110 20.15"
  hainan-east: "109.9 17.8, 111.5 20.15"
  kuriles: "145 43, 156.5 50.6"

lines:
  # Atlantic
  - 330 540 V 400 H 590
  - 630 440 V 2150 H 1040
  - 250 1600 V 1640 H 420 V 1900 H 630
  - eastern-canada|eastern-usa>400,1080 402 1092 403 1108 385 1126 V 1160 H 630
  - 630 700 H 950
  - 950 560 V 1940 H 1070 V 1600 H 1180
  - 950 560 H 1140 V 440 H 1790
  - 1320 560 V 440
  - 1140 440 V 0
  - 950 830 H 1140
  - 1150 790 H 1350
  - 630 1270 H 950
  - 630 1600 H 950
  - 950 1400 H 1100
  - 950 1940 H 790 V 2150
  - 1070 1830 H 1260
  - 1320 950 V 1125
  - 1320 1050 H 1200 1100 1150 V 1460 H 1190
  # European seas
  - 1560 440 V 0
  - 1560 180 H 2110
  - 1440 810 H 1640
  - 1780 590 1640 660 V 940
  - 1965 720 V 830
  - finland|karelia>2470,180 2500 160 V 0
  - 2900 0 V 270
  - 1470 1570 V 1740
  - 1630 1340 V 1635 H 1850 V 1560 northern-italy|southern-italy>1950,1480
  - algeria|tunisia>1770,1695 V 1635
  - 2060 1630 2075 1660 V 2000
  - 2125 1535 H 2220
  - 2260 1660 V 1920
  - 2260 1750 H 2370
  - 2400 1750 H 2540 2615 1720
  - 2630 1710 V 1620
  - 2480 1445 2510 1480
  - 2570 1915 H 2610
  # Indian Ocean
  - india|scenery-land-baluchistan>3380,1600 V 1700 3440 1760 V 2960
  - 3440 1980 3110 2400
  - 3440 1980 H 3860
  - burma|shan-state>3920,1570 V 1660 H 3760 V 1980
  - malaya|siam>3970,1800 3978 1812 3960 1830 H 3860 V 2270 H 4200
  - 3440 2210 H 3860
  - 3930 2270 V 2500
  - 3440 2500 H 4200 V 2110 H 4580
  - 3720 2500 V 2960
  - 4020 2500 V 2960
  - 4200 2350 H 4500 4580 2270 H 4780
  - 4300 2350 V 2960
  - 4300 2600 H 4480
  - south-australia|western-australia>4800,2730 V 2960
  - new-south-wales|south-australia>5060,2810 V 2960
  # Western Pacific
  - 4960 390 H 6220
  - 5240 390 V 1020 H 4770
  - 4770 830 V 1340
  - 5240 840 H 5430
  - 5430 390 V 1910
  - 5100 1020 V 1800
  - 5100 1220 H 5430
  - 4690 1340 H 5100
  - 4550 1200 H 4690 V 1420 H 4580 V 2270
  - 4220 1630 H 4580
  - 4320 1630 V 2110
  - 4100 1925 H 4320
  - 4880 1340 V 1800
  - 4580 1800 H 5430
  - 5100 1550 H 5430
  - 4780 1800 V 2350 northern-territory|western-australia>4790,2380
  - dutch-new-guinea|new-guinea>5050,1925 V 1800
  - dutch-new-guinea|papua>5050,2120 V 2225
  - 4780 2225 H 5210 5320 2335 H 5540
  - 5103 2225 V 2320
  - new-guinea|papua>5230,2075 H 5430
  - 5430 1910 V 2180 H 5730 V 1640
  - 5540 2180 V 2650 H 5930
  - new-south-wales|queensland>5350,2600 5390 2560 H 5540
  - 5620 2650 V 2960
  # Central and eastern Pacific
  - 5640 390 V 1640
  - 5430 980 H 5640
  - 5430 1330 H 5640
  - 5430 1640 H 5840 V 720
  - 5430 1910 H 5730
  - 5640 1140 H 5840
  - 5640 720 H 6270
  - 5970 390 V 720
  - 6270 440 V 1330
  - 5840 1030 H 6130
  - 6130 720 V 2010
  - 5840 1450 H 6130
  - 6130 1230 H 6270
  - 6270 1330 H 6560
  - 6130 1620 H 6720
  - 6560 1620 V 2960
  - 0 0 V 200  # the Arctic must not run all the way round
  - 5730 2010 H 6560
  - 5930 2010 V 2960
  - 6250 2010 V 2960
  - 6250 2290 H 6560
  - 5930 2420 H 6250

boxes:  # zones laid over the lines, as the centres of rounded boxes
  soviet-convoy-sz: 1560 180
  uk-convoy-1-sz: 950 1940
  uk-convoy-2-sz: 950 1735
  uk-convoy-3-sz: 950 1400
  uk-convoy-4-sz: 630 700
  us-convoy-1-sz: 630 1600
  us-convoy-2-sz: 630 1270

links:  # the points that each passes, under its spaces' ids in the order of the alphabet
  caucasus|tsinghai: 2940 1290, 3130 1200, 3290 1130, 3420 1090, 3520 1060
  siberia|tsinghai: 3290 440, 3450 490, 3600 590, 3700 690, 3760 790
  tsinghai|turkestan: 3590 880, 3500 820, 3400 790, 3310 790, 3220 820
  sz-5|us-east-coast-sz: 6380 1270, 6520 1480, 6760 1700, 7050 1730, 7200 1590
  central-atlantic-sz|sz-3: 690 2090, 480 2040, 220 2150, -60 2110, -310 1950
  central-atlantic-sz|sz-4: 690 1990, 460 1970, 200 2090, -110 1870, -330 1560

sea:
  adriatic-sea-sz: 2050 1400
  aegean-sea-sz: 2400 1700
  atlantic-sz: 1050 640
  azores-sea-sz: 1080 1530
  baltic-sea-sz: 2100 700
  barents-sea-sz: 1900 80
  bay-of-biscay-sz: 1280 1270
  black-sea-sz: 2640 1330
  celtic-sea-sz: 1060 1020
  central-atlantic-sz: 760 1800
  central-mediterranean-sz: 2170 1780
  danish-sea-sz: 1720 750
  davis-strait-sz: 500 560
  denmark-strait-sz: 800 520
  eastern-mediterranean-sz: 2480 1840
  english-channel-sz: 1580 880
  halifax-sea-sz: 800 980
  mid-atlantic-sz: 780 1440
  north-atlantic-sz: 1340 260
  north-sea-sz: 1560 600
  norwegian-sea-sz: 1720 320
  red-sea-sz: 3300 1980
  sicilian-sea-sz: 1920 1770
  south-atlantic-sz: 920 2080
  strait-of-gibraltar-sz: 1150 1730
  tyrrhenian-sea-sz: 1690 1480
  us-east-coast-sz: 450 1440
  western-mediterranean-sz: 1560 1600
  white-sea-sz: 2700 120
  sz-1: 6400 2600
  sz-2: 6400 2150
  sz-3: 6420 1800
  sz-4: 6300 1480
  sz-5: 6350 1100
  sz-6: 6120 600
  sz-7: 6200 950
  sz-8: 6000 880
  sz-9: 5980 1380
  sz-10: 5960 1880
  sz-11: 6080 2100
  sz-12: 6080 2700
  sz-13: 5700 2700
  sz-14: 5750 2550
  sz-15: 5650 1960
  sz-16: 5660 1750
  sz-17: 5740 1400
  sz-18: 5530 1400
  sz-19: 5530 1050
  sz-20: 5740 820
  sz-21: 5720 450
  sz-22: 5530 700
  sz-23: 5330 620
  sz-24: 5320 930
  sz-25: 5200 1290
  sz-26: 5350 1700
  sz-27: 5250 1860
  sz-28: 5400 2250
  sz-29: 5400 2440
  sz-30: 5450 2780
  sz-31: 4900 2850
  sz-32: 4980 2245
  sz-33: 4900 2130
  sz-34: 4990 1430
  sz-35: 5020 1120
  sz-36: 4900 680
  sz-37: 4700 1100
  sz-38: 4800 1420
  sz-39: 4720 2150
  sz-40: 4400 2400
  sz-41: 4400 2850
  sz-42: 4150 2700
  sz-43: 4400 2150
  sz-44: 4450 1720
  sz-45: 4460 1520
  sz-46: 4250 1830
  sz-47: 3930 2150
  sz-48: 4060 2380
  sz-49: 3860 2700
  sz-50: 3580 2700
  sz-51: 3680 2350
  sz-52: 3640 2100
  sz-53: 3860 1750
  sz-54: 3700 1750

short_names:
  afghanistan: [Afghan.]
  aleutian: [Aleutians]
  baltic-states: [Baltics]
  bessarabia: [Bessar.]
  bonin: [Bonins]
  caroline: [Carolines]
  czechoslovakia: [Czecho-slovakia, Czech.]
  dutch-new-guinea: [Dutch N.G.]
  east-poland: [E. Poland]
  eastern-france: [E. France]
  eastern-usa: [East U.S.]
  western-usa: [West U.S.]
  french-indochina: [Indo-China]
  gibraltar: [Gib.]
  gilbert: [Gilberts]
  hawaii: [Hawaii]
  johnston: [Johnston]
  line-islands: [Line Is.]
  mariana: [Marianas]
  marshall: [Marshalls]
  netherlands-belgium: [Neth.-Belgium, Neth.-Bel.]
  new-south-wales: [N.S.W.]
  northern-italy: [N. Italy]
  northern-territory: [N. Territory]
  palau: [Palau]
  ryukyu: [Ryukyus]
  shan-state: [Shan]
  solomon: [Solomons]
  south-australia: [S. Australia]
  southern-italy: [S. Italy]
  spanish-morocco: [Sp. Morocco, Sp. Mor.]
  switzerland: [Switz.]
  ukraine: [Ukraine]
  united-kingdom: [U.K.]
  vichy-france: [Vichy]
  wake: [Wake]
  western-australia: [W. Australia]
  adriatic-sea-sz: [Adriatic]
  aegean-sea-sz: [Aegean]
  soviet-convoy-sz: [Convoy]
  uk-convoy-1-sz: [Convoy 1]
  uk-convoy-2-sz: [Convoy 2]
  uk-convoy-3-sz: [Convoy 3]
  uk-convoy-4-sz: [Convoy 4]
  us-convoy-1-sz: [Convoy 1]
  us-convoy-2-sz: [Convoy 2]
  central-mediterranean-sz: [Central Med.]
  eastern-mediterranean-sz: [East Med.]
  english-channel-sz: [Channel]
  red-sea-sz: [Red Sea]
  tyrrhenian-sea-sz: [Tyrrhenian]
  western-mediterranean-sz: [West Med.]
