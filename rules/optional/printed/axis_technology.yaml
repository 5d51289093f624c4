title: Axis head start in technology
description: >-
  Germany begins the game with jet power, and Japan with super submarines.
rulings:
  - They are added to whatever a set-up gives, and work in a game without research.
starting-technologies: {germany: [jet-power], japan: [super-submarines]}
