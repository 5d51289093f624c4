title: Improved merchant marine
description: >-
  Any power may buy an improved transport for 10. It holds 3 infantry, or 1 infantry and 1 armor.
reconstructed: true
rulings:
  - "This stands for rule 15 of Max's first volume, which could not be found."
  - It is a transport in every other way, and an AA gun still takes all of it.
  - In Europe and Pacific, an artillery or a gun may take the place of any of its infantry.
options:
  price: {label: Price, default: 10, min: 1, reconstructed: true}
  infantry: {label: Infantry aboard, default: 3, min: 2, max: 6, reconstructed: true}
  with_armor: {label: Infantry beside an armor, default: 1, min: 1, max: 6, reconstructed: true}
units:
  improved_transport:
    name: improved transport
    kind-of: transport
    cost: price
    loads: [{infantry: infantry}, {infantry: with_armor, armor: 1}, {aa_gun: 1}]
