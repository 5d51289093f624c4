title: "E3: neutrals are neither entered nor overflown, in either move"
base: europe
turn: germany
phase: combat-move
play:
  - refused:
      move: {units: {infantry: 1}, path: france > spain}
    rule: E3
  - refused:
      move: {units: {fighter: 1}, path: france > spain > strait-of-gibraltar-sz}
    rule: E3
  - end: phase
  - end: phase
  - refused:
      move: {units: {fighter: 1}, path: germany > switzerland > northern-italy}
    rule: E3
---
title: "E3: nor is the Pacific's impassable land"
base: pacific
turn: japan
phase: combat-move
play:
  - refused:
      move: {units: {infantry: 1}, path: manchuria > soviet-union}
    rule: E3
---
title: "E5: a transport holds one armor, or any two of infantry, artillery and guns"
base: europe
turn: uk
phase: noncombat-move
units: {english-channel-sz: {uk: {transport: 1}}}
play:
  - refused:
      move: {units: {armor: 1, infantry: 1}, path: united-kingdom > english-channel-sz}
    rule: C6.1
  - move: {units: {artillery: 1, aa_gun: 1}, path: united-kingdom > english-channel-sz}
  - refused:
      move: {units: {infantry: 1}, path: united-kingdom > english-channel-sz}
    rule: C6.1
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz}
---
title: "E15: the U.S.S.R. takes over the Allied units that it picks, in its four cities only"
base: europe
turn: ussr
phase: noncombat-move
units:
  moscow: {uk: {fighter: 1, armor: 1}, usa: {bomber: 1}}
  karelia: {uk: {infantry: 1}}
play:
  - end: phase
  - choose: {option: convert, units: {uk: {fighter: 1}, usa: {bomber: 1}}}
  - expect:
      phase: place
      units:
        moscow: {ussr: {fighter: 1, bomber: 1}, uk: {armor: 1}}
        karelia: {uk: {infantry: 1}}
---
title: "P6: Chinese infantry never board"
base: pacific
turn: usa
phase: noncombat-move
units: {sz-45: {usa: {transport: 1}}}
play:
  - refused:
      move: {units: {infantry: 1}, path: kwangsi > sz-45, power: china}
    rule: P6
---
title: "P7: Manchuria goes to China whoever takes it, and Siam to its British captor"
base: pacific
turn: uk
phase: combat-move
units: {manchuria: {}, anhwe: {uk: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: anhwe > manchuria}
  - move: {units: {infantry: 1}, path: malaya > siam}
  - end: turn
  - expect: {owners: {manchuria: china, siam: uk}}
---
title: "P7: with American and Chinese troops in Indo-China their player chooses"
base: pacific
turn: usa
phase: combat-move
units: {french-indochina: {}, kwangsi: {usa: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: kwangsi > french-indochina}
  - move: {units: {infantry: 1}, path: yunnan > french-indochina, power: china}
  - end: phase
  - end: phase
  - choose: china
  - expect: {owners: {french-indochina: china}}
---
title: "P7: Allied land is liberated for its first owner"
base: pacific
turn: usa
phase: combat-move
owners: {burma: japan, kwangsi: japan, szechwan: japan}
units: {burma: {}, kwangsi: {}, szechwan: {}, yunnan: {usa: {infantry: 2}}}
play:
  - move: {units: {infantry: 1}, path: yunnan > burma}
  - move: {units: {infantry: 1}, path: yunnan > kwangsi}
  - expect: {owners: {burma: uk, kwangsi: china}}
---
title: "P10: a Japanese destroyer carries one infantry, and takes the route as it lands it"
base: pacific
turn: japan
phase: combat-move
units: {sz-45: {japan: {destroyer: 1}}, borneo: {}}
play:
  - refused:
      move: {units: {infantry: 2}, path: hainan > sz-45 > sz-44 > borneo}
    rule: C6.1
  - refused:
      move: {units: {artillery: 1}, path: french-indochina > sz-45 > sz-44 > borneo}
  - move: {units: {infantry: 1}, path: hainan > sz-45 > sz-44 > borneo}
  - expect: {owners: {borneo: japan, sz-44: japan}}
---
title: "P10: other destroyers carry nothing"
base: pacific
turn: uk
phase: noncombat-move
play:
  - refused:
      move: {units: {infantry: 1}, path: malaya > sz-46}
    rule: C6.1
---
title: "P11: from Caroline to Sea Zone 9 uses 3, which leaves 1"
base: pacific
turn: japan
phase: combat-move
owners: {johnston: japan}
units: {sz-20: {}, sz-17: {japan: {carrier: 1}}}
play:
  - move: {units: {fighter: 1}, path: caroline > sz-26 > sz-16 > sz-10 > sz-9}
  - end: phase
  - dice: 6
  - fight: sz-9
  - retreat: "yes"
  - end: phase
  - refused:
      move: {units: {fighter: 1}, path: sz-9 > sz-10 > johnston}
    rule: C5.1
  - move: {units: {fighter: 1}, path: sz-9 > sz-17}
---
title: "P11: base to base a fighter crosses six borders, but gains one only where one end is a base"
base: pacific
turn: japan
phase: noncombat-move
play:
  - refused:
      move: {units: {fighter: 1}, path: formosa > sz-45 > sz-38 > sz-34 > sz-25 > sz-18 > marshall}
    rule: C5.1
  - move: {units: {fighter: 1}, path: formosa > sz-45 > sz-37 > sz-35 > sz-25 > sz-26 > caroline}
  - move: {units: {fighter: 1}, path: formosa > sz-45 > sz-37 > sz-35 > sz-34 > palau}
---
title: "P11: a plane may count on the free landing when it attacks"
base: pacific
turn: japan
round: 2
phase: combat-move
units: {sz-16: {uk: {transport: 1}}, sz-20: {}, sz-45: {}, palau: {japan: {fighter: 1}}}
play:
  - move: {units: {fighter: 1}, path: palau > sz-34 > sz-26 > sz-16}
  - end: phase
  - dice: [1, 6]
  - end: phase
  - refused:
      move: {units: {fighter: 1}, path: sz-16 > sz-18 > marshall}
    rule: C5.1
  - move: {units: {fighter: 1}, path: sz-16 > sz-26 > caroline}
  - refused:
      move: {units: {fighter: 3}, path: caroline > sz-26}
---
title: "P11: flying over a base gains nothing"
base: europe-pacific
turn: [ussr, uk, usa, china]
round: 2
phase: noncombat-move
units: {western-canada: {usa: {fighter: 1}}}
play:
  - refused:
      move: {units: {fighter: 1}, path: western-canada > western-usa > sz-5 > sz-4 > sz-3 > line-islands, power: usa}
    rule: C5.1
  - move: {units: {fighter: 1}, path: western-usa > sz-5 > sz-4 > sz-3 > line-islands, power: usa}
---
title: "P12: ships sail 3 from base to base, with their cargo, and no further"
base: pacific
turn: usa
phase: noncombat-move
play:
  - move: {units: {destroyer: 1}, path: sz-5 > sz-4 > sz-10 > sz-11}
  - refused:
      move: {units: {destroyer: 1}, path: sz-5 > sz-4 > sz-10 > sz-16}
  - refused:
      move: {units: {submarine: 1}, path: sz-3 > sz-4 > sz-7 > sz-9}
  - move: {units: {infantry: 2}, path: western-usa > sz-5 > sz-4 > sz-10 > sz-11 > samoa}
  - move: {units: {submarine: 1}, path: sz-5 > sz-4 > sz-10}
  - move: {units: {submarine: 1}, path: sz-10 > sz-11}
  - refused:
      move: {units: {submarine: 1}, path: sz-11 > sz-14}
---
title: "P12: not in the combat move, nor to a base taken in this turn"
base: pacific
turn: usa
phase: combat-move
owners: {samoa: japan}
units: {sz-11: {usa: {transport: 1, infantry: 1}}, sz-20: {japan: {transport: 1}}}
play:
  - refused:
      move: {units: {destroyer: 1}, path: sz-5 > sz-7 > sz-8 > sz-20}
  - move: {units: {infantry: 1}, path: sz-11 > samoa}
  - end: phase
  - end: phase
  - refused:
      move: {units: {destroyer: 1}, path: sz-5 > sz-4 > sz-10 > sz-11}
---
title: "P12: a fighter may count on its carrier sailing 3"
base: pacific
turn: usa
phase: noncombat-move
units: {sz-11: {}, sz-9: {}}
play:
  - move: {units: {fighter: 1}, path: hawaii > sz-9 > sz-10 > sz-11}
  - refused: {end: phase}
  - move: {units: {carrier: 1, fighter: 1}, path: sz-5 > sz-4 > sz-10 > sz-11}
  - end: phase
  - expect: {units: {sz-11: {usa: {carrier: 1, fighter: 2}}}}
---
title: "J3: Japan never enters the Caucasus, nor attacks Iran while Soviets stand there"
base: europe-pacific
turn: [germany, japan]
round: 2
phase: combat-move
owners: {afghanistan: japan, iraq: japan, caucasus: germany}
units: {afghanistan: {japan: {infantry: 1, fighter: 1}}, iraq: {}, caucasus: {}}
play:
  - refused:
      move: {units: {infantry: 1}, path: afghanistan > iran, power: japan}
    rule: J3
  - refused:
      move: {units: {fighter: 1}, path: afghanistan > iran, power: japan}
  - refused:
      move: {units: {fighter: 1}, path: afghanistan > iran > caucasus, power: japan}
    rule: J3
  - move: {units: {fighter: 1}, path: afghanistan > iran > syria, power: japan}
---
title: "J3: not even once its ally holds it; and Germany keeps out of China"
base: europe-pacific
turn: [germany, japan]
round: 2
phase: noncombat-move
owners: {iran: japan, caucasus: germany, afghanistan: germany, tsinghai: japan}
units: {iran: {japan: {infantry: 1}}, caucasus: {}, afghanistan: {germany: {infantry: 1}}}
play:
  - refused:
      move: {units: {infantry: 1}, path: iran > caucasus, power: japan}
    rule: J3
  - refused:
      move: {units: {infantry: 1}, path: afghanistan > tsinghai, power: germany}
    rule: J3
  - move: {units: {infantry: 1}, path: afghanistan > iran, power: germany}
---
title: "J3: British units are safe beside Soviet ones"
base: europe-pacific
turn: [germany, japan]
round: 2
phase: combat-move
owners: {afghanistan: japan}
units:
  afghanistan: {japan: {infantry: 1, fighter: 1}}
  iran: {ussr: {infantry: 1}, uk: {infantry: 1}}
play:
  - refused:
      move: {units: {infantry: 1}, path: afghanistan > iran, power: japan}
    rule: J3
  - refused:
      move: {units: {fighter: 1}, path: afghanistan > iran, power: japan}
    rule: J3
---
title: "J4: in round 1 Japan keeps out of Sea Zones 38 and 46, and Germany leaves America alone"
base: europe-pacific
turn: [germany, japan]
phase: combat-move
play:
  - refused:
      move: {units: {destroyer: 1}, path: sz-45 > sz-38, power: japan}
    rule: J4
  - refused:
      move: {units: {destroyer: 1}, path: sz-45 > sz-46, power: japan}
    rule: J4
  - refused:
      move: {units: {armor: 1}, path: french-indochina > shan-state, power: japan}
    rule: J4
  - refused:
      move: {units: {submarine: 1}, path: mid-atlantic-sz > us-convoy-1-sz, power: germany}
    rule: J4
  - refused:
      move: {units: {submarine: 1}, path: mid-atlantic-sz > us-east-coast-sz, power: germany}
    rule: J4
  - move: {units: {submarine: 1}, path: mid-atlantic-sz > uk-convoy-3-sz, power: germany}
  - move: {units: {bomber: 1}, path: french-indochina > yunnan > szechwan, power: japan}
---
title: "J4: in round 2 they may"
base: europe-pacific
turn: [germany, japan]
round: 2
phase: combat-move
play:
  - move: {units: {destroyer: 1}, path: sz-45 > sz-38, power: japan}
  - move: {units: {battleship: 1}, path: sz-45 > sz-46, power: japan}
  - move: {units: {submarine: 1}, path: mid-atlantic-sz > us-convoy-1-sz, power: germany}
---
title: "J4, J8: the fighter in China attacks with the Chinese in round 1"
base: europe-pacific
turn: [ussr, uk, usa, china]
phase: combat-move
play:
  - move: {units: {infantry: 1}, path: yunnan > french-indochina, power: china}
  - move: {units: {fighter: 1}, path: szechwan > yunnan > french-indochina, power: usa}
  - end: phase
  - dice: 1
  - fight: french-indochina
  - expect: {units: {french-indochina: {japan: {bomber: 1}}}}
---
title: "J6: troops enter land that an ally took in this turn, but no plane lands there"
base: europe-pacific
turn: [ussr, uk, usa, china]
round: 2
phase: combat-move
units: {finland: {}, karelia: {ussr: {infantry: 1}, uk: {armor: 1, fighter: 1}}}
play:
  - move: {units: {infantry: 1}, path: karelia > finland, power: ussr}
  - end: phase
  - end: phase
  - move: {units: {armor: 1}, path: karelia > finland, power: uk}
  - refused:
      move: {units: {fighter: 1}, path: karelia > finland, power: uk}
    rule: C5.2
---
title: "J6: cargo boards an ally's transport, sails and lands in one turn"
base: europe-pacific
turn: [ussr, uk, usa, china]
round: 2
phase: combat-move
units: {norway: {}, united-kingdom: {usa: {infantry: 2}}}
play:
  - move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz, power: usa}
  - move: {units: {infantry: 1}, path: north-sea-sz > norwegian-sea-sz > norway, power: usa}
  - end: phase
  - end: phase
  - move: {units: {infantry: 1}, path: united-kingdom > celtic-sea-sz > english-channel-sz > north-sea-sz, power: usa}
  - expect: {owners: {norway: usa}}
---
title: "J8: in round 1 America stays still, and Britain stays out of the Pacific"
base: europe-pacific
turn: [ussr, uk, usa, china]
phase: noncombat-move
play:
  - refused:
      move: {units: {infantry: 1}, path: eastern-usa > western-usa, power: usa}
    rule: J8
  - refused:
      move: {units: {infantry: 1}, path: india > burma, power: uk}
    rule: J8
  - refused:
      move: {units: {submarine: 1}, path: red-sea-sz > sz-54, power: uk}
    rule: J8
  - move: {units: {submarine: 1}, path: red-sea-sz > eastern-mediterranean-sz, power: uk}
  - move: {units: {fighter: 1}, path: szechwan > yunnan, power: usa}
  - move: {units: {infantry: 1}, path: sikang > szechwan, power: china}
---
title: "J17: the Americas are joined, and infantry needs two turns from India to Iran"
base: europe-pacific
turn: [ussr, uk, usa, china]
round: 2
phase: noncombat-move
play:
  - move: {units: {infantry: 1}, path: eastern-usa > western-usa, power: usa}
  - move: {units: {armor: 1}, path: eastern-canada > western-canada, power: uk}
  - refused:
      move: {units: {infantry: 1}, path: india > afghanistan > iran, power: uk}
  - move: {units: {infantry: 1}, path: india > afghanistan, power: uk}
---
title: "J18: from the Caucasus to Sikang uses all 4, and only aircraft take the link"
base: europe-pacific
turn: [ussr, uk, usa, china]
round: 2
phase: noncombat-move
units: {caucasus: {uk: {fighter: 1, armor: 1}}}
play:
  - refused:
      move: {units: {armor: 1}, path: caucasus > tsinghai, power: uk}
    rule: J18
  - refused:
      move: {units: {fighter: 1}, path: caucasus > tsinghai > sikang > szechwan, power: uk}
    rule: C5.1
  - move: {units: {fighter: 1}, path: caucasus > tsinghai > sikang, power: uk}
  - refused:
      move: {units: {fighter: 1}, path: sikang > szechwan, power: uk}
---
title: "J19: Germany takes Egypt, but its ships do not pass Suez in that turn"
base: europe-pacific
turn: [germany, japan]
round: 2
phase: combat-move
units:
  egypt: {}
  red-sea-sz: {}
  libya: {germany: {infantry: 1}}
  eastern-mediterranean-sz: {germany: {destroyer: 1}}
play:
  - move: {units: {infantry: 1}, path: libya > egypt, power: germany}
  - end: phase
  - end: phase
  - refused:
      move: {units: {destroyer: 1}, path: eastern-mediterranean-sz > red-sea-sz, power: germany}
    rule: C3.7
---
title: "J19: Egypt alone opens Suez"
base: europe-pacific
turn: germany
phase: noncombat-move
owners: {egypt: germany}
units: {egypt: {}, red-sea-sz: {}, sz-54: {}, eastern-mediterranean-sz: {germany: {destroyer: 1}}}
play:
  - move: {units: {destroyer: 1}, path: eastern-mediterranean-sz > red-sea-sz > sz-54, power: germany}
---
title: "J20: Panama is a destroyer's whole move, and closed in the combat move"
base: europe-pacific
turn: [ussr, uk, usa, china]
round: 2
phase: combat-move
play:
  - refused:
      move: {units: {destroyer: 1}, path: sz-5 > us-east-coast-sz, power: usa}
    rule: J20
  - end: phase
  - end: phase
  - refused:
      move: {units: {destroyer: 1}, path: sz-5 > us-east-coast-sz > davis-strait-sz, power: usa}
  - move: {units: {destroyer: 1}, path: sz-5 > us-east-coast-sz, power: usa}
  - move: {units: {infantry: 1}, path: western-usa > sz-5 > us-east-coast-sz > eastern-usa, power: usa}
---
title: "J20: the Axis never passes"
base: europe-pacific
turn: [germany, japan]
round: 2
phase: noncombat-move
units: {central-atlantic-sz: {germany: {submarine: 1}}}
play:
  - refused:
      move: {units: {submarine: 1}, path: central-atlantic-sz > sz-4, power: germany}
    rule: J20
---
title: "J40: Americans on a British transport can't assault France, but land once it is taken"
base: europe-pacific
rules: [joined.advanced]
turn: [ussr, uk, usa, china]
round: 2
phase: combat-move
units:
  france: {}
  english-channel-sz: {uk: {transport: 1}, usa: {infantry: 2}}
play:
  - refused:
      move: {units: {infantry: 2}, path: english-channel-sz > france, power: usa}
    rule: J40
  - move: {units: {infantry: 1}, path: united-kingdom > celtic-sea-sz > english-channel-sz > france, power: uk}
  - end: phase
  - end: phase
  - move: {units: {infantry: 2}, path: english-channel-sz > france, power: usa}
---
title: "J42, J44: a German destroyer carries one infantry, which must land"
base: europe-pacific
rules: [joined.advanced]
turn: [germany, japan]
round: 2
phase: noncombat-move
units: {baltic-sea-sz: {germany: {destroyer: 1}}}
play:
  - refused:
      move: {units: {infantry: 1}, path: germany > baltic-sea-sz, power: germany}
    rule: J44
  - refused:
      move: {units: {infantry: 2}, path: germany > baltic-sea-sz > finland, power: germany}
    rule: C6.1
  - move: {units: {infantry: 1}, path: germany > baltic-sea-sz > finland, power: germany}
---
title: "J43: every battleship carries one infantry, but no Allied destroyer does"
base: europe-pacific
rules: [joined.advanced]
turn: [ussr, uk, usa, china]
round: 2
phase: combat-move
units: {north-sea-sz: {uk: {battleship: 1, destroyer: 1}}}
play:
  - refused:
      move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > norway, power: uk}
    rule: C6.1
  - move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz > norway, power: uk}
---
title: "J44: infantry stays aboard after a retreat"
base: europe-pacific
rules: [joined.advanced]
turn: [germany, japan]
round: 2
phase: combat-move
units: {danish-sea-sz: {germany: {destroyer: 1}}, north-sea-sz: {uk: {destroyer: 1}}}
play:
  - move: {units: {infantry: 1}, path: germany > danish-sea-sz > north-sea-sz > united-kingdom, power: germany}
  - end: phase
  - dice: 6
  - fight: north-sea-sz
  - retreat: danish-sea-sz
  - end: turn
  - expect: {units: {danish-sea-sz: {germany: {destroyer: 1, infantry: 1}}}}
---
title: "J44: it must be landed in the next turn"
base: europe-pacific
rules: [joined.advanced]
turn: germany
phase: noncombat-move
units: {danish-sea-sz: {germany: {destroyer: 1, infantry: 1}}}
play:
  - refused: {end: phase}
    rule: J44
  - move: {units: {infantry: 1}, path: danish-sea-sz > denmark, power: germany}
  - end: phase
---
title: "J44: infantry that can't be landed then is lost"
base: europe-pacific
rules: [joined.advanced]
turn: [germany, japan]
round: 2
phase: noncombat-move
units: {uk-convoy-4-sz: {germany: {destroyer: 1, infantry: 1}}}
play:
  - end: phase
  - expect: {units: {uk-convoy-4-sz: {germany: {destroyer: 1}}}}
---
title: "J46: armor stops in Belorussia, even if it is empty"
base: europe-pacific
rules: [joined.advanced]
turn: [germany, japan]
round: 2
phase: combat-move
owners: {east-poland: germany}
units: {east-poland: {germany: {armor: 2}}, belorussia: {}, baltic-states: {}}
play:
  - refused:
      move: {units: {armor: 1}, path: east-poland > belorussia > moscow, power: germany}
    rule: J46
  - move: {units: {armor: 1}, path: east-poland > baltic-states > leningrad, power: germany}
  - move: {units: {armor: 1}, path: east-poland > belorussia, power: germany}
  - refused:
      move: {units: {armor: 1}, path: belorussia > moscow, power: germany}
    rule: J46
---
title: "J47: Britain cedes Norway to the U.S.S.R., but never its capital"
base: europe-pacific
rules: [joined.advanced]
turn: [ussr, uk, usa, china]
round: 2
phase: noncombat-move
owners: {norway: uk}
units: {norway: {uk: {factory: 1}, ussr: {infantry: 1}}, united-kingdom: {usa: {infantry: 1}}}
play:
  - refused: {use: {offer: cede, space: united-kingdom}}
  - refused: {use: {offer: cede, space: egypt}}
  - use: {offer: cede, space: norway}
  - expect: {owners: {norway: ussr}, units: {norway: {ussr: {infantry: 1, factory: 1}}}}
---
title: "J47: with two allies there the giver chooses"
base: europe-pacific
rules: [joined.advanced]
turn: [ussr, uk, usa, china]
round: 2
phase: noncombat-move
units: {iran: {ussr: {infantry: 1}, usa: {infantry: 1}}}
play:
  - use: {offer: cede, space: iran, power: usa}
  - expect: {owners: {iran: usa}}
---
title: "J52: communists keep out of Burma, and leave Manchuria Japanese"
base: europe-pacific
rules: [joined.chinese-civil-war]
turn: [ussr, uk, usa, china]
round: 2
phase: combat-move
units: {manchuria: {}, yunnan: {communists: {infantry: 1}}, anhwe: {communists: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: anhwe > manchuria, power: communists}
  - end: phase
  - end: phase
  - refused:
      move: {units: {infantry: 1}, path: yunnan > burma, power: communists}
    rule: J52
  - end: turn
  - expect: {owners: {manchuria: japan}}
---
title: "J47: ceding a factory is no loss of it, and it builds nothing for either in that turn"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: noncombat-move
money: {uk: 10}
bought: {ussr: {infantry: 1}}
units: {egypt: {uk: {factory: 1}, ussr: {infantry: 1}}}
play:
  - use: {offer: cede, space: egypt}
  - end: phase
  - refused: {place: {space: egypt, units: {infantry: 1}, power: ussr}}
  - expect: {money: {uk: 10}, owners: {egypt: ussr}}
---
title: "E5: a house rule's larger transport carries artillery too"
base: europe
rules: [max.improved-merchant-marine]
round: 2
phase: noncombat-move
units: {baltic-sea-sz: {germany: {improved_transport: 1}}}
play:
  - refused: {move: {units: {infantry: 2, artillery: 2}, path: germany > baltic-sea-sz}}
  - move: {units: {infantry: 1, artillery: 2}, path: germany > baltic-sea-sz > finland}
