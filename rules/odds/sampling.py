"""Fighting a battle many times through the engine, when it can't be solved."""

from collections.abc import Sequence
from random import Random

from rules.engine.combat.forces import current, revise
from rules.engine.combat.volleys import Shot
from rules.engine.dice import SIDES
from rules.engine.position import Position
from rules.odds.rehearsal import Course, Rehearsal
from rules.odds.results import Ledger

_LONGEST = 500  # rounds, after which the attacker gives up a battle that is going nowhere
_FACES = range(1, SIDES + 1)


class _Sample(Rehearsal):
    """Its dice are its own: the game's would give away the rolls to come."""

    luck: Random

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self.luck.choices(_FACES, k=count))

    def faces(self, shots: Sequence[Shot]) -> tuple[int, ...]:
        return self.roll(len(shots))


def fight_once(pos: Position, course: Course, luck: Random, ledger: Ledger) -> None:
    table = _Sample(pos, course)
    table.luck = luck
    while not table.over:
        if table.between_rounds and current(table).round >= _LONGEST:
            revise(table, retreated=True)
        table.advance()
    table.report(ledger, 1.0)
