title: Strait of Malacca
description: >-
  A ship that enters the Indo-China sea zone goes no further that turn, unless its side holds
  both French Indo-China Burma and the East Indies.
rulings:
  - A shore counts for the side that held it when the turn began, as with a canal.
  - Ships stop in both move phases. One that starts its turn in the zone leaves freely.
  - Aircraft are not affected, and land units can't cross from shore to shore.
straits:
  - {zone: indo-china-sz, shores: [french-indo-china-burma, east-indies], effect: stop}
