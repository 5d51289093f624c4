# The joined game as its author plays it in full, without the optional toggles.
title: Europe + Pacific, advanced
base: europe-pacific
rules:
  - joined.advanced
