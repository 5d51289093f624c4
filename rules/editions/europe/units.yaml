artillery: {name: artillery, plural: artillery, domain: land, cost: 4, attack: 2, defense: 2, move: 1,
  note: Each lifts one attacking infantry to 2.}
transport: {name: transport, plural: transports, domain: sea, cost: 8, defense: 1, move: 2,
  loads: [{armor: 1}, {infantry: 2}, {artillery: 2}, {aa_gun: 2}, {infantry: 1, artillery: 1},
    {infantry: 1, aa_gun: 1}, {artillery: 1, aa_gun: 1}]}
destroyer: {name: destroyer, plural: destroyers, domain: sea, cost: 12, attack: 3, defense: 3, move: 2,
  bombards: true, note: "Cancels submarines' first strike, and lets planes hit them."}
