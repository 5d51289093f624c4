"""What tactics choose, alike for the solver, for sampled battles and for the battle itself."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from rules.engine.actions import Choose
from rules.engine.combat.casualties import (
    CASUALTIES,
    DAMAGE,
    ERASED,
    LOSE,
    cheapest_first,
    order_of_hits,
)
from rules.engine.combat.forces import sides
from rules.engine.combat.retreats import FIGHT_ON, RETREAT
from rules.engine.decisions import Hits, absorb
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.odds.questions import Tactics


def defends(pos: Position, power: str) -> bool:
    return pos.side(power) != pos.side(pos.state.turn[0])


def order_of_loss(pos: Position, units: Sequence[Unit], tactics: Tactics) -> tuple[str, ...]:
    """Each of one side's units, once for every hit that it can take."""
    if not units:
        return ()
    ordered = _cheapest_first(pos, units)
    attacking = not defends(pos, units[0].owner)
    if first := tactics.attacker_order if attacking else tactics.defender_order:
        ordered.sort(
            key=lambda unit: (
                attacking and unit.owner not in pos.state.turn,  # an ally's planes stay last
                first.index(unit.kind) if unit.kind in first else len(first),
            )
        )
    if attacking and tactics.keep_land_unit:
        kept = [unit for unit in ordered if pos.kind(unit).troops][-1:]
        battle = pos.state.battle
        others = pos.find(set(battle.attackers) - set(battle.doomed)) if battle else []
        # Hits that are limited to some troops need spare none while there are others.
        if not any(pos.kind(unit).troops for unit in set(others).difference(units)):
            ordered = [unit for unit in ordered if unit not in kept] + kept
    if not pos.rules.answering[Rule.hit_points]:
        return tuple([unit.id for unit in ordered])
    return order_of_hits(pos, ordered)


def losses(pos: Position, hits: tuple[Hits, ...], tactics: Tactics) -> tuple[str, ...]:
    """Where these hits fall. Tactics count only in a battle, and not on the way to it."""
    targets = pos.find({id for group in hits for id in group.targets})
    order = order_of_loss(pos, targets, tactics if pos.state.battle else Tactics())
    return order[: hits[0].count] if len(hits) == 1 else absorb(hits, order)


def usual_choice(pos: Position, tactics: Tactics) -> Choose:
    """The answer to the open decision, short of a retreat."""
    decision, asker = pos.state.decision, pos.state.steps[0]
    assert decision
    if asker.name != CASUALTIES or asker.detail == ERASED or not decision.hits:
        return decision.default
    struck = Counter(losses(pos, decision.hits, tactics))
    if len(struck) == decision.most:
        return Choose(LOSE, tuple(struck))
    # One unit is to take several hits, so it is damaged first and the question comes again.
    option = f"{DAMAGE}-{pos.roster()[struck.most_common(1)[0][0]].kind}"
    return Choose(option if any(each.id == option for each in decision.options) else DAMAGE)


def ways_out(pos: Position, tactics: Tactics) -> list[Choose]:
    """The retreats on offer, if it is time to take one."""
    decision = pos.state.decision
    if not decision or pos.state.steps[0].name != RETREAT:
        return []
    due = len(sides(pos)[0]) <= tactics.retreat_at
    return [Choose(option.id) for option in decision.options if due and option.id != FIGHT_ON]


def _cheapest_first(pos: Position, units: Sequence[Unit]) -> list[Unit]:
    """The engine's order. Where no two sorts cost the same, it need only see one of each."""
    sorts: dict[object, list[Unit]] = {}
    for sort, like in groupby(sorted(units, key=attrgetter("id")), sort_of):
        sorts.setdefault(sort, []).extend(like)
    firsts = [like[0] for like in sorts.values()]
    loaded = any(any(map(_aboard, pos.units(space))) for space in {u.space for u in firsts})
    if loaded or len({pos.kind(unit).cost for unit in firsts}) < len(firsts):
        return cheapest_first(pos, list(units))
    if firsts[1:]:
        firsts = cheapest_first(pos, firsts)
    return [unit for first in firsts for unit in sorts[sort_of(first)]]


_aboard = attrgetter("aboard")
# All that there is to a unit but its id.
sort_of = attrgetter(*(field for field in Unit.__struct_fields__ if field != "id"))
