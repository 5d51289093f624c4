title: Liberty Ships
description: >-
  A technology: transports hold 3 infantry, or 1 infantry and 1 armor.
rulings:
  - >-
    Reconstructed: it joins the printed technologies, and a breakthrough is drawn evenly from
    those not yet held.
  - An AA gun still takes a whole transport.
options:
  infantry: {label: Infantry on a transport, default: 3, min: 2, max: 6}
  with_armor: {label: Infantry beside an armor, default: 1, min: 1, max: 6}
  armor: {label: Armor on a transport, default: 1, min: 1, max: 3}
technologies:
  thompson.liberty-ships:
    name: Liberty Ships
    roll: 8
    units:
      transport: {loads: [{infantry: infantry}, {infantry: with_armor, armor: armor}]}
