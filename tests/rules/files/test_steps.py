import re

import pytest

from rules.files.errors import FileProblem
from rules.files.setups import read_setup

UKRAINE = """
phase: combat-move
units: {ukraine: {germany: {infantry: 2, armor: 1}}}
play:
- move: {units: {infantry: 3, armor: 1}, path: [karelia, ukraine]}
- end: phase
- dice: 6
"""
SUBMARINES = """
turn: germany
phase: combat-move
units:
  central-mediterranean-sz: {germany: {submarine: 2}}
play:
- move: {units: {submarine: 2}, path: [central-mediterranean-sz, eastern-mediterranean-sz]}
- end: phase
- dice: 6
- fight: eastern-mediterranean-sz
"""
TWO_TRANSPORTS = """
turn: uk
phase: noncombat-move
units: {north-sea-sz: {uk: {transport: 2, armor: 1, infantry: 1}}}
play:
"""


def play(text):
    return read_setup(f"base: classic\nseed: 1\n{text}")


def fails(text, step, says):
    with pytest.raises(FileProblem, match=f"^step {step}: .*{re.escape(says)}"):
        play(text)


def test_an_assault_from_purchase_to_placement():
    game = play("""
turn: [uk]
phase: purchase
units: {western-europe: {germany: {infantry: 1}}}
play:
  - buy: {infantry: 3}
  - end: phase
  - move: {units: {infantry: 2}, path: [united-kingdom, north-sea-sz]}
  - move: {units: {infantry: 2}, path: [north-sea-sz, western-europe]}
  - refused: {move: {units: {fighter: 1}, path: [united-kingdom, north-sea-sz, baltic-sz, germany]}}
  - end: phase
  - dice: 1
  - fight: western-europe
  - expect: {owners: {western-europe: uk}}
  - end: phase
  - end: phase
  - place: {space: united-kingdom, units: {infantry: 3}}
""")
    assert (game.state.phase, game.state.money["uk"]) == ("place", 21)


def test_research_and_purchase():
    game = play("""
turn: usa
play:
- dice: [6, 2, 5, 4]
- research: 2
- end: phase
- buy: {units: {infantry: 13}, power: usa}
- expect: {money: {usa: 0}, technologies: {usa: [industrial-technology], uk: []}}
- put-back: {infantry: 3}
- refused: {buy: {infantry: 1}, power: uk}
- expect: {money: {usa: 6}, bought: {usa: {infantry: 10}}}
- dice: 3
""")
    assert (game.state.dice.queue, game.state.dice.always) == ((), None)


def test_a_raid_then_a_battle_in_one_space():
    play("""
turn: uk
phase: combat-move
units: {germany: {germany: {infantry: 1, factory: 1}}, united-kingdom: {uk: {bomber: 2}}}
play:
- raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > baltic-sz > germany}
- move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, baltic-sz, germany]}
- end: phase
- dice: [5, 1, 6]
- fight: germany
- expect: {money: {germany: 27}, units: {germany: {germany: {factory: 1}, uk: {bomber: 2}}}}
- refused: {fight: germany}
""")


def test_a_raid_and_a_rocket():
    play("""
turn: germany
phase: combat-move
technologies: {germany: rockets}
play:
- move: {units: {bomber: 1}, path: [germany, baltic-sz, karelia], raid: true}
- end: phase
- dice: 4
- refused: {rocket: {target: united-kingdom, from: libya}}
- rocket: {target: united-kingdom, from: western-europe}
- raid: karelia
- refused: {rocket: karelia, rule: C10.3}
- expect: {money: {uk: 26, ussr: 20}}
""")


def test_the_sea_battle_comes_first_and_an_empty_coast_needs_no_fight():
    play("""
turn: germany
phase: combat-move
units: {caucasus: {}}
play:
- move: {units: {armor: 1}, path: [ukraine, caucasus]}
- move:
    units: {infantry: 2}
    path: [southern-europe, central-mediterranean-sz, eastern-mediterranean-sz, syria-iraq]
- move: {units: {battleship: 1}, path: [central-mediterranean-sz, eastern-mediterranean-sz]}
- end: phase
- refused: {fight: syria-iraq}
  rule: C7.1
- fight: caucasus
- refused: {fight: persia}
- dice: [1, 6, 1, 1, 6]
- end: phase
- expect: {phase: noncombat-move, owners: {syria-iraq: germany, caucasus: germany}}
""")


@pytest.mark.parametrize("opening", ["fight: ukraine", "end: phase", "end: turn"])
def test_answers_wait_for_their_own_decision(opening):
    play(f"""{UKRAINE}
- dice: [1, 6, 6, 6, 1]
- {opening}
- casualties: {{armor: 1, power: ussr}}
- refused: {{retreat: caucasus}}
- retreat: karelia
- expect:
    units:
      ukraine: {{germany: {{infantry: 1, armor: 1}}}}
      karelia: {{ussr: {{infantry: 3, fighter: 1, aa_gun: 1, factory: 1}}}}
""")


@pytest.mark.parametrize("steps", ["retreat: {round: 2}", "choose: fight on\n- retreat"])
def test_retreating_in_a_later_round(steps):
    game = play(f"{UKRAINE}- fight: ukraine\n- {steps}")
    assert game.state.dice.rolled == 2 * (4 + 3)


def test_withdrawals_by_either_side():
    play(f"""{SUBMARINES}
- withdraw: {{to: central-mediterranean-sz, units: {{sub: 1}}}}
- withdraw: red-sea-sz
  power: uk
- expect:
    units:
      eastern-mediterranean-sz: {{germany: {{submarine: 1}}}}
      red-sea-sz: {{uk: {{submarine: 1}}}}
""")


def test_a_decision_that_never_comes():
    fails(f"{UKRAINE}- dice: 1\n- fight: ukraine\n- retreat: karelia", 6, "No chance to retreat")
    game = play(f"{UKRAINE}- fight: ukraine\n- refused: {{withdraw: yes}}\n- retreat: karelia")
    assert game.state.dice.rolled == 4 + 3


def test_a_battle_that_cannot_end_fails_its_own_step():
    fails(f"{UKRAINE}- fight: ukraine\n- end: phase", 4, "can never end")
    fails(f"{UKRAINE}- end: turn", 4, "can never end")


@pytest.mark.parametrize("ship", ["2", "{infantry: 1}"])
def test_naming_a_ship(ship):
    play(f"""{TWO_TRANSPORTS}
- move: {{units: {{transport: 1}}, ship: {ship}, path: [north-sea-sz, karelia-sz]}}
- expect: {{units: {{north-sea-sz: {{uk: {{transport: 1, armor: 1}}}}}}}}
""")


def test_a_named_ship_is_never_swapped():
    play(f"""{TWO_TRANSPORTS}
- refused: {{move: {{units: {{infantry: 1}}, ship: 1, path: [united-kingdom, north-sea-sz]}}}}
- refused: {{move: {{units: {{infantry: 1}}, ship: 1, path: [north-sea-sz, united-kingdom]}}}}
- refused: {{move: {{units: {{transport: 1}}, ship: 3, path: [north-sea-sz, karelia-sz]}}}}
- move: {{units: {{infantry: 1}}, ship: 2, path: [united-kingdom, north-sea-sz]}}
""")


def test_taking_back():
    play("""
phase: noncombat-move
units: {russia: {ussr: {infantry: 3}}}
play:
- move: {units: {infantry: 1}, path: [russia, kazakh]}
- move: {units: {infantry: 1}, path: [russia, novosibirsk]}
- take-back: 1
- expect: {units: {kazakh: {}, novosibirsk: {ussr: {infantry: 1}}}}
- take-back: last
- refused: {take-back: 1}
- expect: {units: {russia: {ussr: {infantry: 3}}}}
""")


def test_turns_end_and_stop_at_victory():
    play("play:\n- end: turn\n- expect: {turn: germany, phase: research, money: {ussr: 48}}")
    play("play:\n- concede: japan\n- expect: {winner: allies}\n- refused: {end: turn}")
    won = "turn: japan\nowners: {russia: japan, united-kingdom: japan}"
    play(f"{won}\nplay:\n- expect: {{winner: null}}\n- end: turn\n- expect: {{winner: axis}}")


def test_refused_changes_nothing():
    steps = "phase: purchase\nplay:\n- buy: {armor: 1}\n"
    game, plain = play(steps + "- refused: {end: turn}"), play(steps)
    assert (game.state, game.history) == (plain.state, plain.history)


@pytest.mark.parametrize(
    ("step", "says"),
    [
        ("buy: {battleship: 2}", "costs 48"),
        ("move: {units: {armor: 9}, path: [russia, karelia]}", "purchase phase"),
        ("refused: {buy: {armor: 1}}", "allowed"),
        ("refused: {buy: {armor: 9}, rule: C3.3}", "C2.4"),
        ("refused: {buy: {dragon: 1}}", "Unknown unit"),
        ("refused: {buy: {armor: -1}}", "whole number"),
        ("refused: {fight: atlantis}", "Unknown space"),
        ("refused: {choose: maybe}", "Unknown option"),
        ("refused: {expect: {round: 2}}", "not one"),
        ("expect: {money: {ussr: 3}}", "money of ussr to be 3, but found 24"),
        ("expect: {units: {yakut: {}}}", "to be {}, but found {ussr: {infantry: 3}}"),
        ("expect: {monee: {}}", "Did you mean money?"),
        ("expect: {}", "something to check"),
        ("mvoe: {}", "Did you mean move?"),
        ("move: {units: {armor: 1}}", "needs `path`"),
        ("move: {units: {armor: 1}, path: [russia]}", "2 to 30"),
        ("{end: phase, dice: 1}", "two steps"),
        ("end: game", "Unknown"),
        ("dice: [1, 7]", "from 1 to 6"),
        ("[1]", "Expected a step"),
        ("casualties: {infantry: 1}", "No such choice"),
    ],
)
def test_a_failed_step_says_why(step, says):
    fails(f"phase: purchase\nplay:\n- dice: 1\n- {step}", 2, says)


def test_the_first_failure_wins_over_a_later_typo():
    fails("play:\n- buy: {armor: 1}\n- mvoe: {}", 1, "research phase")


def test_too_many_steps():
    with pytest.raises(FileProblem, match="5,000 steps"):
        play("play:\n" + "- end\n" * 5001)
