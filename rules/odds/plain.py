"""A short way for the commonest what-if: a land battle in which each kind just rolls its dice.

The engine is asked once how these kinds fight and fall, and that serves for any numbers of them.
"""

from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from rules.engine.combat.forces import sides
from rules.engine.combat.salvos import aim, kinds_of
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.battle import BattleHooks
from rules.engine.position import Position, remembered
from rules.engine.table import STEPS
from rules.odds.chain import NEGLIGIBLE, Chances, capped, hit_chances
from rules.odds.limits import Budget
from rules.odds.losses import order_of_loss
from rules.odds.questions import Force, WhatIf
from rules.odds.rehearsal import Rehearsal
from rules.odds.results import Ledger, Left, ending
from rules.odds.watching import FLEETING, WHO_IS_LEFT, Watched
from rules.odds.wavefront import sweep
from rules.odds.what_if import check_force, laid_out

# A rule that answers any of these might make something of the numbers.
_ABOVE_IT = [
    *(hook for name, hook in vars(BattleHooks).items() if name[0] != "_"),
    *(Rule.react, Rule.phases, Rule.defended),
]
_ROLES: tuple[Role, Role] = ("attack", "defend")


class _Arm(NamedTuple):
    kind: str
    needs: int
    dice: int


class _Line(NamedTuple):
    """One side after each number of losses."""

    left: list[Left]
    worth: list[int]
    hits: Chances


@remembered
def _arms(pos: Position, one_of_each: bytes) -> list[list[_Arm]] | None:
    """Each side's kinds in their order of loss. None if there is more to the battle than that."""
    battle, rules = msgspec.json.decode(one_of_each, type=WhatIf), pos.rules
    hooks = {hook for hook in _ABOVE_IT if rules.answering[hook]}
    if hooks - {Rule.hits_on, Rule.dice} or rules.steps.keys() & STEPS.keys():
        return None
    for force in (battle.attack, battle.defend):
        kinds = [rules.kinds[kind] for kind in force]
        tied = len({kind.cost for kind in kinds}) < len(kinds)
        if not kinds or tied or any(kind.fixture or kind.domain == "sea" for kind in kinds):
            return None
    table = Rehearsal(*laid_out(pos, battle))
    while not (table.between_rounds or table.over):
        table.advance()
    if table.over:
        return None
    watched, both, found = Watched(table), sides(table), []
    for role, side, enemies in zip(_ROLES, both, both[::-1], strict=True):
        units = table.find(order_of_loss(table, side, battle.tactics))
        shots = [aim(watched, unit, role, kinds_of(side), kinds_of(enemies)) for unit in units]
        if not all(shot.tiers == (kinds_of(enemies),) and shot.dice > 0 for shot in shots):
            return None
        found.append([_Arm(u.kind, s.needs, s.dice) for u, s in zip(units, shots, strict=True)])
    return None if watched.seen & {*WHO_IS_LEFT, *FLEETING, "memory"} else found


def _line(pos: Position, arms: list[_Arm], force: Force, enemies: int) -> _Line:
    left, worth, rows = list[Left]([()]), [0], []
    counts, dice = dict.fromkeys(sorted(force), 0), dict[int, int]()
    for kind, needs, each in reversed(arms):  # built up from the last to fall
        for _ in range(force[kind]):
            counts[kind] += 1
            dice[needs] = dice.get(needs, 0) + each
            left.append(tuple([pair for pair in counts.items() if pair[1]]))
            worth.append(worth[-1] + pos.rules.kinds[kind].cost)
            rows.append(hit_chances(dice))
    return _Line(left[::-1], worth[::-1], capped(rows[::-1], enemies))


def solve_plainly(pos: Position, battle: WhatIf, budget: Budget) -> Ledger | None:
    """None if the battle is not of this sort."""
    tactics = battle.tactics
    if battle.bombard or battle.raid or battle.then or tactics.retreat_at or tactics.keep_land_unit:
        return None
    for force in (battle.attack, battle.defend):
        check_force(pos.rules, force)
    attack, defend = ({k: 1 for k, n in f.items() if n} for f in (battle.attack, battle.defend))
    if not (arms := _arms(pos, msgspec.json.encode(replace(battle, attack=attack, defend=defend)))):
        return None
    height, width = sum(battle.attack.values()), sum(battle.defend.values())
    budget.spend(height * (10 + width**2 / 150))
    ours = _line(pos, arms[0], battle.attack, width)
    theirs = _line(pos, arms[1], battle.defend, height)
    mass = np.zeros((1, height + 1, width + 1))
    mass[0, 0, 0] = 1
    sweep(mass, ours.hits[None], theirs.hits, np.True_)
    ledger, troops = Ledger(), {kind for kind in attack if pos.rules.kinds[kind].troops}
    cells = np.nonzero(mass[0] > NEGLIGIBLE)
    for chance, row, column in zip(*(a.tolist() for a in (mass[0][cells], *cells)), strict=True):
        left = ours.left[row], theirs.left[column]
        taken = column == width and not troops.isdisjoint(dict(left[0]))
        ledger.end(chance, ending(left, False), left, taken)
        ledger.losses[0] += chance * (ours.worth[0] - ours.worth[row])
        ledger.losses[1] += chance * (theirs.worth[0] - theirs.worth[column])
    return ledger
