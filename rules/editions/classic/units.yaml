# A die at or below `attack` or `defense` hits; 0 never fires.
infantry: {name: infantry, plural: infantry, domain: land, cost: 3, attack: 1, defense: 2, move: 1}
armor: {name: armor, plural: armor, domain: land, cost: 5, attack: 3, defense: 2, move: 2, blitzes: true}
fighter: {name: fighter, plural: fighters, domain: air, cost: 12, attack: 3, defense: 4, move: 4}
bomber: {name: bomber, plural: bombers, domain: air, cost: 15, attack: 4, defense: 1, move: 6, raids: true}
transport: {name: transport, plural: transports, domain: sea, cost: 8, defense: 1, move: 2,
  loads: [{infantry: 2}, {armor: 1}, {aa_gun: 1}]}
submarine: {name: submarine, plural: submarines, domain: sea, cost: 8, attack: 2, defense: 2, move: 2,
  submarine: true}
carrier: {name: carrier, plural: carriers, domain: sea, cost: 18, attack: 1, defense: 3, move: 2,
  loads: [{fighter: 2}]}
battleship: {name: battleship, plural: battleships, domain: sea, cost: 24, attack: 4, defense: 4, move: 2,
  bombards: true}
aa_gun: {name: AA gun, plural: AA guns, domain: land, cost: 5, defense: 1, move: 1, gun: true}
factory: {name: factory, plural: factories, domain: land, cost: 15, factory: true}
