name: The Skerries
size: [1200, 700]

powers:  # in turn order
  Amber: {side: wardens, capital: Harbour, colour: "#D9A441"}
  Slate: {side: raiders, capital: High Crag, colour: "#5B7FA6"}
  Heather: {side: crofters, capital: Heather Isle, colour: "#A2679B"}

land:
  Harbour: {value: 6, owner: Amber, factory: true}
  Mill Vale: {value: 2, owner: Amber}
  High Crag: {value: 6, owner: Slate, factory: true}
  Heather Isle: {value: 7, owner: Heather, factory: true}
  Gull Rock: {value: 1}

sea: [West Sound, East Sound]

canals:
  Mill Canal: {between: [West Sound, East Sound], controlled_by: [Mill Vale]}

borders:
  add: [[Gull Rock, Heather Isle]]  # a causeway
