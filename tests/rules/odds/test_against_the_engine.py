"""The solver agrees with battles that are fought through `Game.push`, under random rules.

BRIDGEHEAD_ODDS=200 tries that many rule sets, and fights each battle more often.
"""

import os
from collections import Counter
from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

from rules.engine.actions import EndPhase, Refused
from rules.engine.combat.forces import pending
from rules.engine.dice import Dice
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.table import Table
from rules.files.setups import read_setup
from rules.files.sources import open_source
from rules.odds import Tactics, Wave, WhatIf
from rules.odds.answers import sampled
from rules.odds.limits import PATIENT, Budget, Unsolved
from rules.odds.plain import solve_plainly
from rules.odds.solver import solve
from rules.odds.what_if import laid_out
from tests.rule_sets import random_rule_set

LONG = int(os.environ.get("BRIDGEHEAD_ODDS", 0))
BATTLES = 400 if LONG else 60
WIDEST_LOSS = 20  # a generous standard deviation, in IPCs, for battles of this size


def random_battle(rules, rng):
    def some(most, *domains):
        kinds = [
            id
            for id, kind in rules.kinds.items()
            if kind.domain in domains and not (kind.fixture or kind.placed_as)
        ]
        return Counter(rng.choices(kinds, k=rng.randint(1, most)))

    def known():
        return tuple(id for id in rules.technologies if rng.random() < 0.3)

    gun, bombard = Counter(aa_gun=rng.randrange(2)), 0
    sort = rng.choice(["land", "shelled", "sea", "sea", "landing"])
    if sort == "sea":
        attack, defend = some(3, "sea") + some(2, "sea", "air"), some(4, "sea")
        defend += Counter(carrier=1, fighter=rng.randint(1, 2)) if rng.random() < 0.4 else Counter()
    elif sort == "landing":
        attack = some(2, "sea") + Counter(transport=2, infantry=2, armor=1, fighter=1)
        defend = some(2, "sea") + some(2, "land") + gun
    else:
        attack, defend = some(3, "land") + some(2, "land", "air"), some(4, "land", "air") + gun
        bombard = rng.randint(1, 2) * (sort == "shelled")
    return WhatIf(dict(attack), dict(defend), bombard, known(), known())


def solvable(seed, change=lambda battle, rng: battle):
    """Random rules, with a battle under them that is solved exactly."""
    rng = Random(seed)
    while True:
        game = rng.choice(["classic", "classic", "classic", "europe", "pacific"])
        ids = random_rule_set(rng, rng.choice([0.1, 0.4, 1])) if game == "classic" else []
        pos = open_source(game, ids).position
        try:
            start, course = laid_out(pos, change(random_battle(pos.rules, rng), rng))
            return start, course, solve(start, course, Budget(200_000)).odds()
        except (Unsolved, Refused):
            continue


def fought(start, space, seed):
    """Whether the attacker holds the land afterwards, and what each side has lost."""
    table = Table(start)
    table.set(dice=Dice(seed))
    table.run()
    game = Game(start.rules, table.state)
    events = list(table.events)
    while game.state.decision or pending(game.position):
        decision = game.state.decision
        events += game.push(decision.default if decision else pending(game.position)[0])
    if start.rules.answering[Rule.lands_later]:
        events += game.push(EndPhase())
        while game.state.decision:
            events += game.push(game.state.decision.default)
    power, lost = start.state.turn[0], Counter()
    for event in events:
        for squad in event.units if event.kind == "lost" else ():
            lost[squad.owner != power] += squad.count * start.rules.kinds[squad.kind].cost
    return game.state.owners.get(space) == power, lost[False], lost[True]


def assert_near(expected, values, scale):
    mean = sum(values) / len(values)
    error = sqrt(sum((value - mean) ** 2 for value in values)) / len(values)
    assert abs(mean - expected) <= 4 * error + 3 * scale / len(values)


@pytest.mark.parametrize("seed", range(LONG or 8))
def test_the_solver_agrees_with_the_game(seed):
    agrees(*solvable(seed), seed)


def agrees(start, course, found, seed):
    space = course.aim.space
    games = (fought(start, space, 1000 * seed + number) for number in range(BATTLES))
    taken, ours, theirs = zip(*games, strict=True)
    if not start.spaces[space].sea:
        assert_near(found.capture, taken, 1)
    assert_near(found.attacker.ipc_loss, ours, 20)
    assert_near(found.defender.ipc_loss, theirs, 20)


@pytest.mark.parametrize("edition", ["europe", "pacific", "europe-pacific"])
@pytest.mark.parametrize("seed", range(LONG or 3))
def test_battles_of_the_later_editions_are_exact_and_agree_with_the_game(edition, seed):
    rng = Random(f"{edition} {seed}")
    toggles = ("joined.advanced", "joined.no-sub-duels", "joined.german-fighters")
    rules = toggles[: seed % 4] if edition == "europe-pacific" else ()
    pos = read_setup(f"base: {edition}\nrules: [{', '.join(rules)}]").position
    start, course = laid_out(pos, random_battle(pos.rules, rng))
    agrees(start, course, solve(start, course, Budget(PATIENT)).odds(), seed)


def with_tactics(battle, rng):
    def order(force):
        return tuple(rng.sample(sorted(force), rng.randint(0, len(force))))

    tactics = Tactics(
        order(battle.attack), order(battle.defend), rng.random() < 0.5, rng.randrange(3)
    )
    return replace(battle, tactics=tactics, then=(Wave({"fighter": 1}),) * (rng.random() < 0.3))


@pytest.mark.parametrize("seed", range(LONG or 5))
def test_the_solver_agrees_with_sampling_whatever_the_tactics(seed):
    start, course, found = solvable(-1 - seed, with_tactics)
    *_, sample = sampled(start, course, BATTLES, "")
    for name in ("attacker_wins", "defender_wins", "draw", "retreat", "standoff", "capture"):
        chance = getattr(found, name)
        error = sqrt(max(chance * (1 - chance), 0) / BATTLES)
        assert abs(getattr(sample, name) - chance) <= 4 * error + 2 / BATTLES, name
    for ours, theirs in ((found.attacker, sample.attacker), (found.defender, sample.defender)):
        assert abs(ours.ipc_loss - theirs.ipc_loss) <= 4 * WIDEST_LOSS / sqrt(BATTLES)


@pytest.mark.parametrize("seed", range(LONG or 10))
def test_the_short_way_gives_the_same_as_the_long(seed):
    rng, pos = Random(seed), open_source("classic").position
    kinds = ("infantry", "armor", "fighter", "bomber")
    attack, defend = (Counter(rng.choices(kinds, k=rng.randint(1, 12))) for _ in range(2))
    known = tuple(id for id in pos.rules.technologies if rng.random() < 0.5)
    tactics = Tactics(*(tuple(rng.sample(kinds, rng.randrange(3))) for _ in range(2)))
    battle = WhatIf(dict(attack), dict(defend), 0, known, known, tactics=tactics)
    short = solve_plainly(pos, battle, Budget(PATIENT))
    long = solve(*laid_out(pos, battle), Budget(PATIENT))
    for ours, theirs in zip((short.endings, *short.left), (long.endings, *long.left), strict=True):
        assert ours == pytest.approx(theirs)
    assert [short.captures, *short.losses] == pytest.approx([long.captures, *long.losses])
