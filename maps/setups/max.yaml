# All of Max's second volume, with the six reconstructed rules that it builds on.
title: Max's Advanced Rules
base: classic
rules:
  - max.alternate-targets
  - max.artillery
  - max.artillery-bombardment
  - max.improved-merchant-marine
  - max.interceptors
  - max.night-bombers
  - max.night-fighters
  - max.pilots-over-land
  - max.pilots-over-sea
