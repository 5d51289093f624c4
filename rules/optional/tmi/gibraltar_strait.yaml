title: Strait of Gibraltar
description: >-
  A ship that enters the Western Mediterranean goes no further that turn, unless its side holds
  both Gibraltar and Algeria. Who holds Spain makes no difference.
rulings:
  - A shore counts for the side that held it when the turn began, as with a canal.
  - Ships stop in both move phases. One that starts its turn in the zone leaves freely.
  - Aircraft are not affected, and land units can't cross from shore to shore.
straits:
  - {zone: western-mediterranean-sz, shores: [gibraltar, algeria], effect: stop}
