title: Super Flattops
description: >-
  A technology: carriers hold 3 fighters or 1 bomber.
rulings:
  - >-
    Reconstructed: it joins the printed technologies, and a breakthrough is drawn evenly from
    those not yet held.
  - A carrier may take any load that one of its owner's technologies allows; they never add.
options:
  fighters: {label: Fighters on a carrier, default: 3, min: 2, max: 6}
  bombers: {label: Bombers on a carrier, default: 1, min: 1, max: 6}
technologies:
  thompson.super-flattops:
    name: Super Flattops
    roll: 7
    units:
      carrier: {loads: [{fighter: fighters}, {bomber: bombers}]}
