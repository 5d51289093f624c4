title: Printed options
base: classic
rules:
  - printed.soviet-restricted
  - printed.hostile-placement
  - printed.total-victory
