title: Club play
base: classic
rules:
  - club.bidding
  - club.low-luck
