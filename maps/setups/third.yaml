# The CD-ROM's rules and options, with research left on.
title: 3rd edition
base: classic
rules:
  - third.edition
  - third.kamikaze
  - third.always-active-aa
  - third.two-hit-battleships
  - third.one-panama-zone
  - third.allied-economic-victory
  - third.scorched-earth
  - third.paratroopers
