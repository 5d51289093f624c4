marine: {name: marine, plural: marines, domain: land, cost: 4, attack: 1, defense: 2, move: 1,
  kind_of: infantry, note: Attacks at 2 when it lands from the sea.}
