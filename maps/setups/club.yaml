# Evens out the sides, and the dice.
title: Club play
base: classic
rules:
  - club.bidding
  - club.low-luck
