title: Friday
base: classic
rules:
- club.low-luck
- tmi.baltic-straits:
    kiel: true
