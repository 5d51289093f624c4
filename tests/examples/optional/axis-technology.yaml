title: Germany has jets and Japan super submarines, besides what a set-up gives
base: classic
rules: [printed.axis-technology]
technologies: {germany: [rockets], japan: [super-submarines]}
play:
  - expect: {technologies: {germany: [rockets, jet-power], japan: [super-submarines], ussr: []}}
---
title: A German jet defends at 5 in a game without research
base: classic
rules: [printed.axis-technology, third.no-research]
phase: combat-move
units: {ukraine: {germany: {fighter: 1}}}
play:
  - move: {units: {infantry: 1}, path: [caucasus, ukraine]}
  - end: phase
  - dice: [6, 5]
  - dice: 1
  - fight: ukraine
  - expect: {technologies: {japan: [super-submarines]}, units: {ukraine: {germany: {fighter: 1}}}}
