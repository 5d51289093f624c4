# All of The Elf's rules.
title: The Elf's rules
base: classic
rules:
  - elf.atomic-weapons
  - elf.destroyers
  - elf.panzers
  - elf.paratroopers
  - elf.shock-troops
  - elf.sub-pens
  - elf.technology
