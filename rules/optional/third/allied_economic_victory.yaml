title: Allied economic win  # short enough for its gauge
description: >-
  The Allies can win by production too: together they need 110 when a round ends. The Axis keeps
  its own economic victory.
rulings:
  - As for the Axis, production is counted only when the last turn of a round ends.
assumes: [economic-victory]
options:
  production: {label: Production to win, default: 110, min: 1, max: 300}
victory:
  goals:
    - {side: allies, income: production}
