#["Winter War", "setups/winter-war.yaml"]
title: Winter War
base: classic
money: {uk: 41}
units:
  karelia: {ussr: {infantry: 3, armor: 1, fighter: 1, bomber: 2, aa_gun: 1, factory: 1}}
