title: A ship is placed beside an enemy submarine, with no battle
base: classic
rules: [printed.hostile-placement]
turn: [uk]
phase: place
bought: {uk: {carrier: 1}}
units: {north-sea-sz: {germany: {submarine: 1}}}
play:
  - place: {space: north-sea-sz, units: {carrier: 1}}
  - end: turn
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {carrier: 1}}}}
