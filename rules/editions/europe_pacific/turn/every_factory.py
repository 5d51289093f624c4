"""Every enabled factory must be used (J30)."""

from collections.abc import Iterable

from rules.editions.europe_pacific.turn.places import CHINESE_FACTORIES
from rules.engine.actions import Action, Place, Refused
from rules.engine.factories import builders_of, factories
from rules.engine.hooks import Rule, Sign
from rules.engine.matching import Demand, assign
from rules.engine.output import built, quotas
from rules.engine.placement import after_placing
from rules.engine.position import Position, remembered
from rules.engine.purchase import waiting
from rules.engine.state import PLACE
from rules.engine.words import listed
from rules.mechanisms.interludes import in_interlude


@remembered
def _can_use(pos: Position, power: str) -> int:
    """How many factories will have built something, if the rest of the purchase is well placed."""

    def able(kind: str) -> list[str]:
        over = (q for q in quotas(pos, power) if q.weights.get(kind, 0) > q.most)
        too_dear = {site for quota in over for site in quota.sites}
        return [site for site in builders_of(pos, power, kind) if site not in too_dear]

    demands = [Demand(batch.count, batch.sites) for batch in built(pos, power)]
    units = (unit for unit in waiting(pos, power).items() if not pos.rules.kinds[unit[0]].factory)
    demands += [Demand(count, able(kind)) for kind, count in units]
    sites = factories(pos, power).keys() - set(CHINESE_FACTORIES)
    return sum(assign(demands, dict.fromkeys(sites, 1)))


@remembered
def _unused(pos: Position, power: str) -> list[str]:
    """Factories that have built nothing yet, and could."""
    busy = {site for batch in built(pos, power) for site in batch.sites}
    able = {site for kind in waiting(pos, power) for site in builders_of(pos, power, kind)}
    return sorted(able - busy - set(CHINESE_FACTORIES))


class EveryFactory(Rule):
    id = "joined.use-every-factory"
    title = "Use every factory"
    description = (
        "A power places at least one bought unit at each of its enabled factories, or at as many "
        "as its purchase allows (J30)."
    )
    rulings = (
        "A ship counts for the factory that built it.",
        "The two Chinese factories are exempt.",
    )

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not isinstance(action, Place) or in_interlude(pos):
            return None
        if not (after := after_placing(pos, action)):
            return None  # the referee gives the reason
        power = pos.on_turn(action.power)
        if _can_use(after, power) >= _can_use(pos, power):
            return None
        others = [pos.name(site) for site in _unused(pos, power) if site != action.space]
        keep = f": keep units for {listed(others)}" if others else ""
        return Refused(f"Every enabled factory must place a unit if it can{keep}.", self.id)

    def signs(self, pos: Position) -> Iterable[Sign]:
        if pos.state.phase == PLACE and not in_interlude(pos):
            for site in (site for power in pos.state.bought for site in _unused(pos, power)):
                yield Sign(site, "unused", "Each enabled factory must place a unit if it can.")
