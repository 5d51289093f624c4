title: The hits that sink a battleship are an option
base: classic
rules: [{third.two-hit-battleships: {hits: 3}}]
turn: germany
phase: combat
units:
  north-sea-sz: {germany: {submarine: 2}, uk: {battleship: 1}}
play:
  - dice: 6
  - dice: [1, 1, 1, 6, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {battleship: 1}}}}
---
title: So are a super battleship's
base: classic
rules: [{tmi.technology-b: {battleship_hits: 3}}]
turn: germany
phase: combat
technologies: {uk: [super-battleship]}
units:
  north-sea-sz: {germany: {submarine: 2}, uk: {battleship: 1}}
play:
  - dice: 6
  - dice: [1, 1, 1, 6, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {battleship: 1}}}}
---
title: So are a super carrier's
base: classic
rules: [{tmi.technology-b: {carrier_hits: 3}}]
turn: germany
phase: combat
technologies: {uk: [super-carrier]}
units:
  north-sea-sz: {germany: {submarine: 2}, uk: {carrier: 1}}
play:
  - dice: 6
  - dice: [1, 1, 1, 6, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {carrier: 1}}}}
