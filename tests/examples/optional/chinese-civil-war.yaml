title: "J50: Suiyuan starts with one infantry of each force"
base: europe-pacific
rules: [joined.chinese-civil-war]
play:
  - expect:
      units:
        suiyuan: {china: {infantry: 1}, communists: {infantry: 1}}
        shansi: {communists: {infantry: 1}}
        kweichow: {communists: {infantry: 1}}
---
title: "J55 and J53: removing China's infantry leaves 3 spaces, which give 2"
base: europe-pacific
rules: [joined.chinese-civil-war]
play:
  - end: turn
  - choose: china
  - end: turn
  - choose: shansi
  - choose: suiyuan
  - expect: {units: {suiyuan: {communists: {infantry: 2}}, shansi: {communists: {infantry: 2}}}}
---
title: "J55 and J53: removing the communist leaves 2 spaces, which give 1"
base: europe-pacific
rules: [joined.chinese-civil-war]
play:
  - end: turn
  - choose: communists
  - end: turn
  - expect:
      units:
        suiyuan: {china: {infantry: 1}}
        kweichow: {communists: {infantry: 2}}
        shansi: {communists: {infantry: 1}}
---
title: "J53: 7 spaces give 3, where that is the most"
base: europe-pacific
rules: [joined.chinese-civil-war]
round: 2
turn: usa
units:
  anhwe: {communists: {infantry: 1}}
  hopei: {communists: {infantry: 1}}
  hunan: {communists: {infantry: 1}}
  kiangsi: {communists: {infantry: 1}}
  kwangsi: {communists: {infantry: 1}}
  shansi: {communists: {infantry: 1}}
  suiyuan: {communists: {infantry: 1}}
play:
  - end: turn
  - expect: {units: {anhwe: {communists: {infantry: 4}}}}
---
title: "J53: 7 spaces give 4, where that is the most"
base: europe-pacific
rules: [{joined.chinese-civil-war: {most: 4}}]
round: 2
turn: usa
units:
  anhwe: {communists: {infantry: 1}}
  hopei: {communists: {infantry: 1}}
  hunan: {communists: {infantry: 1}}
  kiangsi: {communists: {infantry: 1}}
  kwangsi: {communists: {infantry: 1}}
  shansi: {communists: {infantry: 1}}
  suiyuan: {communists: {infantry: 1}}
play:
  - end: turn
  - expect: {units: {anhwe: {communists: {infantry: 5}}}}
---
title: "J54: with a communist in Manchuria, Japan collects 17"
base: europe-pacific
rules: [joined.chinese-civil-war]
round: 2
money: {japan: 0}
units: {manchuria: {communists: {infantry: 1}}}
play:
  - end: turn
  - expect: {money: {japan: 17}}
---
title: "J57 and J54: a communist in Sikang stops all its infantry, and America's charge for it"
base: europe-pacific
rules: [joined.chinese-civil-war]
round: 2
phase: place
owners: {yunnan: japan}
units:
  yunnan: {}
  sikang: {china: {factory: 1}, communists: {infantry: 1}}
  szechwan: {china: {factory: 1}}
play:
  - end: turn
  - expect: {money: {usa: 112}}
  - buy: {infantry: 1, power: china}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {units: {infantry: 1}, space: sikang}, rule: joined.chinese-civil-war}
  - expect:
      units:
        sikang: {china: {factory: 1}, communists: {infantry: 2}}
        szechwan: {china: {factory: 1, infantry: 1}}
