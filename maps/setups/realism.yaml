# All of R. D. Baker's rules.
title: Enhanced Realism
base: classic
rules:
  - realism.artillery
  - realism.combat-losses
  - realism.technology
