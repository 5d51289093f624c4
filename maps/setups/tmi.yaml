# Boerke dislikes multiple guns, so they are off. Of his two ways for neutrals,
# and for Soviet land, one each is on.
title: Tacit Memnos Infinitum
base: classic
rules:
  - tmi.no-trespassing
  - tmi.baltic-straits: {kiel: true}
  - tmi.turkish-straits
  - tmi.malacca-strait
  - tmi.gibraltar-strait
  - tmi.sub-pens
  - tmi.paratroopers
  - tmi.merchant-marine
  - tmi.coastal-battery
  - tmi.anti-tank
  - tmi.advanced-rockets
  - tmi.neutrals-military
  - tmi.technology-b
  - tmi.technology-c
  - tmi.supply-tokens
