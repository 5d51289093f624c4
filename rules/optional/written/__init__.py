"""Rules that are written as data: ours, players' own, and a set-up's terms."""
