from collections.abc import Sequence

from rules.engine.hooks import Rule
from rules.engine.hooks.battle import Pair
from rules.engine.position import Position
from rules.engine.state import Unit

ARTILLERY = "artillery"


class Artillery(Rule):
    id = "europe.artillery"
    title = "Artillery support"
    description = (
        "Each attacking artillery raises one infantry's attack by 1. The pairs are made afresh in "
        "every round (E4)."
    )
    priority = 10  # it supports those whom other rules have left unpaired

    def pairs(self, pos: Position, attackers: Sequence[Unit], pairs: list[Pair]) -> list[Pair]:
        helping, helped = {pair.helper for pair in pairs}, {pair.helped for pair in pairs}
        guns = [u for u in attackers if pos.is_a(u, ARTILLERY) and u.id not in helping]
        if not guns:
            return pairs
        infantry = [u for u in attackers if pos.is_a(u, "infantry") and u.id not in helped]
        infantry.sort(key=lambda unit: -pos.hits_on(unit, "attack"))
        return pairs + [Pair(gun.id, unit.id) for gun, unit in zip(guns, infantry, strict=False)]
