# Battles fought 100,000 times each by TripleA 1.9's calculator, losing the cheapest unit first.
# Each figure is given with its standard error.
land-1v1:
  battle:
    attack: {infantry: 1}
    defend: {infantry: 1}
  attacker_wins: [0.25032, 0.001370]
  defender_wins: [0.62423, 0.001532]
  draw: [0.12545, 0.001047]
  capture: [0.25032, 0.001370]
  attackers_left: [0.25032, 0.001370]
  defenders_left: [0.62423, 0.001532]
land-small:
  battle:
    attack: {infantry: 3, armor: 1}
    defend: {infantry: 2}
  attacker_wins: [0.94458, 0.000724]
  defender_wins: [0.03881, 0.000611]
  draw: [0.01661, 0.000404]
  capture: [0.94458, 0.000724]
  attackers_left: [2.72125, 0.003500]
  defenders_left: [0.04976, 0.000832]
land-armor-only:
  battle:
    attack: {armor: 4}
    defend: {infantry: 4, fighter: 1}
  attacker_wins: [0.24944, 0.001368]
  defender_wins: [0.68673, 0.001467]
  draw: [0.06383, 0.000773]
  capture: [0.24944, 0.001368]
  attackers_left: [0.43513, 0.002702]
  defenders_left: [1.62153, 0.004448]
land-10v10:
  battle:
    attack: {infantry: 5, armor: 3, fighter: 1, bomber: 1}
    defend: {infantry: 8, armor: 1, fighter: 1}
  attacker_wins: [0.55491, 0.001572]
  defender_wins: [0.40596, 0.001553]
  draw: [0.03913, 0.000613]
  capture: [0.37210, 0.001529]
  attackers_left: [1.92165, 0.006799]
  defenders_left: [1.35022, 0.006236]
land-defending-bombers:
  battle:
    attack: {infantry: 4, armor: 1}
    defend: {infantry: 2, fighter: 1, bomber: 2}
  attacker_wins: [0.41932, 0.001560]
  defender_wins: [0.56111, 0.001569]
  draw: [0.01957, 0.000438]
  capture: [0.41932, 0.001560]
  attackers_left: [0.94669, 0.004156]
  defenders_left: [1.62472, 0.005225]
land-long-shot:
  battle:
    attack: {infantry: 2, fighter: 1}
    defend: {infantry: 5, armor: 1}
  attacker_wins: [0.00822, 0.000286]
  defender_wins: [0.98946, 0.000323]
  draw: [0.00232, 0.000152]
  capture: [0.00269, 0.000164]
  attackers_left: [0.01133, 0.000427]
  defenders_left: [4.56585, 0.003679]
land-air-only:
  battle:
    attack: {fighter: 2, bomber: 1}
    defend: {infantry: 3}
  attacker_wins: [0.76288, 0.001345]
  defender_wins: [0.16770, 0.001181]
  draw: [0.06942, 0.000804]
  capture: [0.00000, 0.000000]
  attackers_left: [1.43203, 0.003253]
  defenders_left: [0.24266, 0.001881]
land-40v40:
  battle:
    attack: {infantry: 20, armor: 13, fighter: 5, bomber: 2}
    defend: {infantry: 33, armor: 4, fighter: 3, aa_gun: 1}
  attacker_wins: [0.49872, 0.001581]
  defender_wins: [0.49204, 0.001581]
  draw: [0.00924, 0.000302]
  capture: [0.32176, 0.001477]
  attackers_left: [4.32748, 0.017124]
  defenders_left: [4.51613, 0.018293]
land-huge:
  battle:
    attack: {infantry: 45, armor: 18, fighter: 6, bomber: 3}
    defend: {infantry: 52, armor: 6, fighter: 6, aa_gun: 1}
  attacker_wins: [0.76912, 0.001333]
  defender_wins: [0.22657, 0.001324]
  draw: [0.00431, 0.000207]
  capture: [0.64135, 0.001517]
  attackers_left: [12.04377, 0.029209]
  defenders_left: [2.27330, 0.016142]
aa-one-fighter:
  battle:
    attack: {fighter: 1}
    defend: {infantry: 1, aa_gun: 1}
  attacker_wins: [0.41946, 0.001560]
  defender_wins: [0.37293, 0.001529]
  draw: [0.20761, 0.001283]
  capture: [0.00000, 0.000000]
  attackers_left: [0.41946, 0.001560]
  defenders_left: [0.37293, 0.001529]
aa-fighters:
  battle:
    attack: {infantry: 3, fighter: 3}
    defend: {infantry: 4, aa_gun: 1}
  attacker_wins: [0.85897, 0.001101]
  defender_wins: [0.12250, 0.001037]
  draw: [0.01853, 0.000426]
  capture: [0.52720, 0.001579]
  attackers_left: [2.96037, 0.005486]
  defenders_left: [0.24653, 0.002321]
aa-mixed-aircraft:
  battle:
    attack: {infantry: 2, fighter: 2, bomber: 2}
    defend: {infantry: 4, fighter: 1, aa_gun: 1}
  attacker_wins: [0.66273, 0.001495]
  defender_wins: [0.27821, 0.001417]
  draw: [0.05906, 0.000745]
  capture: [0.07056, 0.000810]
  attackers_left: [1.74717, 0.005027]
  defenders_left: [0.58556, 0.003453]
sea-sub-v-transport:
  battle:
    attack: {submarine: 1}
    defend: {transport: 1}
  attacker_wins: [0.74942, 0.001370]
  defender_wins: [0.25058, 0.001370]
  draw: [0.00000, 0.000000]
  attackers_left: [0.74942, 0.001370]
  defenders_left: [0.25058, 0.001370]
sea-sub-v-sub:
  battle:
    attack: {submarine: 1}
    defend: {submarine: 1}
  attacker_wins: [0.60083, 0.001549]
  defender_wins: [0.39917, 0.001549]
  draw: [0.00000, 0.000000]
  attackers_left: [0.60083, 0.001549]
  defenders_left: [0.39917, 0.001549]
sea-subs-v-battleship:
  battle:
    attack: {submarine: 2}
    defend: {transport: 1, battleship: 1}
  attacker_wins: [0.42553, 0.001564]
  defender_wins: [0.57447, 0.001564]
  draw: [0.00000, 0.000000]
  attackers_left: [0.66354, 0.002644]
  defenders_left: [0.81479, 0.002513]
sea-subs-v-carrier-group:
  battle:
    attack: {submarine: 4}
    defend: {fighter: 2, carrier: 1}
  attacker_wins: [0.00000, 0.000000]
  defender_wins: [1.00000, 0.000000]
  draw: [0.00000, 0.000000]
  attackers_left: [0.00000, 0.000000]
  defenders_left: [2.07389, 0.000827]
sea-air-v-subs:
  battle:
    attack: {transport: 1, fighter: 1}
    defend: {submarine: 2}
  attacker_wins: [1.00000, 0.000000]
  defender_wins: [0.00000, 0.000000]
  draw: [0.00000, 0.000000]
  attackers_left: [1.14477, 0.001113]
  defenders_left: [0.00000, 0.000000]
sea-transports-as-fodder:
  battle:
    attack: {transport: 2, battleship: 1}
    defend: {transport: 3, battleship: 1}
  attacker_wins: [0.06326, 0.000770]
  defender_wins: [0.87602, 0.001042]
  draw: [0.06072, 0.000755]
  attackers_left: [0.07776, 0.001016]
  defenders_left: [1.98428, 0.003530]
sea-fleet-v-fleet:
  battle:
    attack: {transport: 1, submarine: 2, fighter: 2, bomber: 1, carrier: 1, battleship: 2}
    defend: {transport: 3, submarine: 2, fighter: 2, carrier: 1, battleship: 1}
  attacker_wins: [0.51117, 0.001581]
  defender_wins: [0.43986, 0.001570]
  draw: [0.04897, 0.000682]
  attackers_left: [1.53394, 0.005908]
  defenders_left: [1.23577, 0.005345]
amphibious-one-battleship:
  battle:
    attack: {infantry: 2}
    defend: {infantry: 1}
    bombard: 1
  attacker_wins: [0.89179, 0.000982]
  defender_wins: [0.08954, 0.000903]
  draw: [0.01867, 0.000428]
  capture: [0.89179, 0.000982]
  attackers_left: [1.46388, 0.002157]
  defenders_left: [0.08954, 0.000903]
amphibious-two-battleships:
  battle:
    attack: {infantry: 2, armor: 1, fighter: 1}
    defend: {infantry: 4, fighter: 1}
    bombard: 2
  attacker_wins: [0.35462, 0.001513]
  defender_wins: [0.56195, 0.001569]
  draw: [0.08343, 0.000874]
  capture: [0.19736, 0.001259]
  attackers_left: [0.62806, 0.003086]
  defenders_left: [1.16220, 0.003984]
heavy-bombers-land:
  battle:
    attack: {infantry: 2, bomber: 2}
    defend: {infantry: 6, fighter: 1}
    attack_technologies: [heavy-bombers]
  attacker_wins: [0.38336, 0.001537]
  defender_wins: [0.40648, 0.001553]
  draw: [0.21016, 0.001289]
  capture: [0.04787, 0.000675]
  attackers_left: [0.61266, 0.002854]
  defenders_left: [0.96079, 0.004382]
heavy-bombers-defending:
  battle:
    attack: {infantry: 3, armor: 1}
    defend: {infantry: 2, bomber: 2}
    defend_technologies: [heavy-bombers]
  attacker_wins: [0.66777, 0.001489]
  defender_wins: [0.30693, 0.001459]
  draw: [0.02530, 0.000497]
  capture: [0.66777, 0.001489]
  attackers_left: [1.53477, 0.004259]
  defenders_left: [0.70606, 0.003741]
jets-both-sides:
  battle:
    attack: {infantry: 4, armor: 2, fighter: 2}
    defend: {infantry: 3, fighter: 3}
    attack_technologies: [jet-power]
    defend_technologies: [jet-power]
  attacker_wins: [0.50129, 0.001581]
  defender_wins: [0.43405, 0.001567]
  draw: [0.06466, 0.000778]
  capture: [0.22833, 0.001328]
  attackers_left: [1.25130, 0.004814]
  defenders_left: [0.93958, 0.004082]
super-subs-both-sides:
  battle:
    attack: {submarine: 3}
    defend: {transport: 1, submarine: 2, battleship: 1}
    attack_technologies: [super-submarines]
    defend_technologies: [super-submarines]
  attacker_wins: [0.44449, 0.001571]
  defender_wins: [0.55551, 0.001571]
  draw: [0.00000, 0.000000]
  attackers_left: [0.88318, 0.003465]
  defenders_left: [1.20449, 0.004049]
