"""Which factories are limited or disabled, and how much each places (J21)."""

from collections.abc import Iterable, Mapping

from maps.topology import Board
from rules.editions.europe_pacific.turn.places import AXIS, GERMANY
from rules.engine.actions import Refused
from rules.engine.factories import factories, has_factory
from rules.engine.hooks import Rule
from rules.engine.hooks.building import Quota
from rules.engine.hooks.turn import Record, Records
from rules.engine.position import Position
from rules.engine.table import Table

MOST_TROOPS = 7
ARMOR_WORKS = ("germany", "northern-italy")
ENABLED, DISABLED = "enabled", "disabled"
OVERRUN = "overrun"  # marks a factory that was working until it was captured in this turn


def ground_troops(pos: Position) -> list[str]:
    return [id for id, kind in pos.rules.kinds.items() if kind.troops]


def disabled(pos: Position) -> list[str]:
    start = pos.board.groups["disabled-at-start"]
    return [site for site in pos.state.memory.get(FactoryLimits.id, start) if site in pos.spaces]


def _set(table: Table, space: str, on: bool) -> None:
    others = set(disabled(table)) - {space}
    table.remember(table.rules.by_id[FactoryLimits.id], sorted(others if on else {*others, space}))


def switch(table: Table, space: str, on: bool, text: str) -> None:
    _set(table, space, on)
    table.tell("note", text, power=table.state.owners[space], space=space)


def fragile(pos: Position, space: str, holder: str | None = None) -> bool:
    """Whether a territory has a limited or a captured factory: now, or in these hands."""
    if not has_factory(pos, space):
        return False
    site, side = pos.spaces[space], pos.side(holder or pos.state.owners[space])
    if space in pos.board.groups["limited-factories"]:
        return True
    if site.factory and site.owner:
        return side != pos.side(site.owner)
    return side == AXIS  # only America builds new ones


class FactoryLimits(Rule):
    """Remembers the disabled factories."""

    id = "europe-pacific.ground-limit"
    title = "Factory limits"
    description = (
        "A factory places no more infantry, marines, artillery and armor in a turn than its "
        f"territory's value, and never more than {MOST_TROOPS}. The factories of France, Egypt "
        "and the Philippines are limited: they place no more than the value in units of any "
        "kind. That of the Philippines starts disabled (J21)."
    )
    rulings = (
        "German armor is not counted in Germany and Northern Italy.",
        "Captured and built factories, and Hawaii's, place as limited ones do.",
        "A disabled factory builds nothing and can't be raided. In the basic set it stays so.",
    )
    priority = -10  # the budgets replace its quotas

    def records(self, board: Board) -> Mapping[str, Record]:
        land = ((id, space.name) for id, space in board.spaces.items() if not space.sea)
        states = (ENABLED, DISABLED)
        return {id: Record(f"The factory in {name}", words=states) for id, name in land}

    def recorded(self, pos: Position) -> Records:
        sites, off = (u.space for u in pos.all_units() if pos.kind(u).factory), disabled(pos)
        return {site: DISABLED if site in off else ENABLED for site in sites}

    def record(self, table: Table, stated: Records) -> None:
        for site in stated.keys() & table.spaces.keys():
            if has_factory(table, site):  # or one that is built there later would never work
                _set(table, site, stated[site] == ENABLED)

    def original_factories(self, pos: Position, power: str, sites: list[str]) -> list[str]:
        return [site for site in sites if site not in pos.board.groups["limited-factories"]]

    def quotas(self, pos: Position, power: str, quotas: list[Quota]) -> list[Quota]:
        found = list(quotas)
        for site, in_all in factories(pos, power).items():
            if in_all > (most := min(pos.worth(site), MOST_TROOPS)) > 0:
                counted, of = dict.fromkeys(ground_troops(pos), 1), "ground troops"
                if power == GERMANY and site in ARMOR_WORKS:
                    del counted["armor"]
                    of = "infantry and artillery"
                found.append(Quota((site,), most, counted, of, self.id))
        return found

    def idle_factory(self, pos: Position, power: str, site: str) -> Refused | None:
        if site in disabled(pos):
            return Refused(f"The factory in {pos.name(site)} is disabled.", self.id)
        return None

    def raid_target(self, pos: Position, space: str, target: bool) -> bool:
        """Raids come before captures, in whichever order the moves were given."""
        overrun = any(OVERRUN in unit.marks for unit in pos.units(space))
        return target and (overrun or space not in disabled(pos))

    def disabled_factories(self, pos: Position) -> Iterable[str]:
        return disabled(pos)
