# Only one of the three balance rules: they are meant to be used singly.
title: Printed options
base: classic
rules:
  - printed.soviet-restricted
  - printed.hostile-placement
  - printed.total-victory
