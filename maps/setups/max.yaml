# All of Max's second volume, with the six reconstructed rules that it builds on.
title: Max's Advanced Rules
base: classic
rules:
  - max.alternate-targets
  - max.artillery
  - max.artillery-bombardment
  - max.factory-relocation
  - max.finland
  - max.improved-merchant-marine
  - max.indian-independence
  - max.interceptors
  - max.negotiated-peace
  - max.night-bombers
  - max.night-fighters
  - max.non-aggression-pact
  - max.pilots-over-land
  - max.pilots-over-sea
  - max.soviet-first-turn
  - max.supply-lines
