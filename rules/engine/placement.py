"""Placing bought units (C13). Factory limits are shared out over all of a turn's units."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rules.engine.actions import Place, Refused
from rules.engine.capture import require_no_twin
from rules.engine.decisions import Step
from rules.engine.events import Notice, Squad
from rules.engine.hooks import Rule
from rules.engine.matching import Demand, assign
from rules.engine.position import Position, remembered
from rules.engine.purchase import set_waiting, take_waiting, waiting
from rules.engine.state import NEW, Placed
from rules.engine.table import Table, step
from rules.engine.words import counted, listed, squads, tally

UNLIMITED = 10**9


def _kept(pos: Position, power: str) -> list[str]:
    """Territories that the power has controlled since the turn began."""
    return [s for s in pos.spaces if pos.state.held.get(s) == pos.state.owners.get(s) == power]


@remembered
def original_factories(pos: Position, power: str) -> list[str]:
    """Their sites, whoever holds them now."""
    sites = [id for id, site in pos.spaces.items() if site.factory and site.owner == power]
    for rule in pos.rules.answering[Rule.original_factories]:
        sites = rule.original_factories(pos, power, sites)
    return sites


@remembered
def factories(pos: Position, power: str) -> dict[str, int]:
    """How many units each working factory may place in a turn."""
    limits = {}
    for space in _kept(pos, power):
        if any(pos.kind(unit).factory and NEW not in unit.marks for unit in pos.units(space)):
            original = space in original_factories(pos, power)
            limits[space] = UNLIMITED if original else max(pos.worth(space), 1)
    for rule in pos.rules.answering[Rule.factories]:
        limits = rule.factories(pos, power, limits)
    return limits


def _builders(pos: Position, power: str, space: str) -> list[str]:
    near = pos.spaces[space].borders if pos.spaces[space].sea else (space,)
    return [site for site in near if site in factories(pos, power)]


def _check_site(pos: Position, power: str, kind_id: str, space: str, count: int = 1) -> None:
    kind, name = pos.rules.kinds[kind_id], pos.name(space)
    if kind.domain == "sea" and not pos.spaces[space].sea:
        raise Refused("Ships are placed in a sea zone beside a factory.", "C13.1")
    if kind.domain != "sea" and pos.spaces[space].sea:
        raise Refused("Nothing is placed aboard a ship.", "C13.1")
    if kind.factory:
        if not pos.state.held.get(space) == pos.state.owners.get(space) == power:
            raise Refused("A factory needs land that you have held all turn.", "C13.3")
    elif not _builders(pos, power, space):
        if (
            any(pos.kind(unit).factory for unit in pos.units(space))
            and pos.state.owners[space] == power
        ):
            raise Refused(
                f"The factory in {name} produces from your next turn.",
                "C13.1",
            )
        where = "beside" if kind.domain == "sea" else "in"
        raise Refused(f"No factory {where} {name} has been yours since the turn began.", "C13.1")
    bar = None if pos.friendly(power, space) else Refused(f"Enemy ships hold {name}.", "C13.1")
    for rule in pos.rules.answering[Rule.placement_bar]:
        bar = rule.placement_bar(pos, power, kind_id, space, bar)
    if bar:
        raise bar
    require_no_twin(pos, kind, space, count)


@remembered
def _sites(pos: Position, power: str, kind: str) -> list[str]:
    """Where such a unit could go if no factory had a limit."""
    working = factories(pos, power)
    near = {*working, *(zone for site in working for zone in pos.spaces[site].borders)}
    sites = []
    for space in _kept(pos, power) if pos.rules.kinds[kind].factory else sorted(near):
        try:
            _check_site(pos, power, kind, space)
        except Refused:
            continue
        sites.append(space)
    return sites


def placeable(pos: Position, power: str, units: Mapping[str, int]) -> Counter[str] | None:
    """The most of `units` that can still be placed, dearest first.

    None if those placed already are over the limits.
    """
    kinds = pos.rules.kinds
    placed = [p for p in pos.state.placed if p.power == power and not kinds[p.kind].factory]
    demands = [Demand(p.count, _builders(pos, power, p.space)) for p in placed]
    built = sorted((k for k in units if not kinds[k].factory), key=lambda k: -kinds[k].cost)
    for kind in built:
        sites = _sites(pos, power, kind)
        builders = sorted({b for site in sites for b in _builders(pos, power, site)})
        demands.append(
            Demand(
                units[kind], builders, pos.fixture_limit(kinds[kind]) if kinds[kind].gun else None
            )
        )
    met = assign(demands, factories(pos, power))
    if any(count < p.count for count, p in zip(met, placed, strict=False)):
        return None
    result = Counter(dict(zip(built, met[len(placed) :], strict=True)))
    for kind in units.keys() - built:
        result[kind] = min(units[kind], len(_sites(pos, power, kind)))
    return +result


def spare_room(pos: Position, power: str, site: str) -> int:
    """How many more units a limited factory could place, with ships built elsewhere if they can."""
    kinds, limits = pos.rules.kinds, factories(pos, power)
    placed = [p for p in pos.state.placed if p.power == power and not kinds[p.kind].factory]
    demands = [Demand(p.count, _builders(pos, power, p.space)) for p in placed]
    return assign([*demands, Demand(limits[site], [site])], limits)[-1]


def _still_placeable(pos: Position, power: str) -> Counter[str]:
    return placeable(pos, power, waiting(pos, power)) or Counter()


def place(table: Table, action: Place) -> None:
    power, space = table.on_turn(action.power), action.space
    if space not in table.spaces:
        raise Refused(f"There is no space called {space}.")
    before = _still_placeable(table, power)
    take_waiting(table, power, action.units)
    units = []
    for kind, count in action.units.items():
        _check_site(table, power, kind, space, count)
        units += table.recruit(power, table.rules.kinds[kind].placed_as or kind, space, count, NEW)
        table.set(placed=(*table.state.placed, Placed(power, kind, space, count)))
    after = placeable(table, power, waiting(table, power))
    if after is None:
        limits = factories(table, power)
        each = (
            f"{table.name(site)} places at most {counted(limits[site], 'unit')}"
            for site in _builders(table, power, space)
        )
        raise Refused(f"{listed(each)} a turn, ships included.", "C13.2")
    if after.total() + len(units) < before.total():
        crowded_out = tally(table, before - after - Counter(action.units))
        raise Refused(f"That would leave no factory free to place {crowded_out}.", "C1.2")
    text = f"{table.power_name(power)} places {tally(table, action.units)} in {table.name(space)}"
    table.tell("placed", text, power=power, space=space, units=squads(units))


def room_for(pos: Position, power: str, kind: str, space: str, count: int) -> int:
    """How many of `count` waiting units may be placed there."""

    def allowed(number: int) -> bool:
        try:
            place(Table(pos), Place(space, {kind: number}, power))
        except Refused:
            return False
        return True

    if space not in _sites(pos, power, kind):
        return 0
    return count if allowed(count) else next(n for n in range(count) if not allowed(n + 1))


def sites_for(pos: Position, power: str, kind: str) -> list[str]:
    """Where one waiting unit of this kind may be placed."""
    sites = _sites(pos, power, kind)
    if pos.rules.kinds[kind].factory:  # it takes no other factory's room
        return sites
    return [space for space in sites if room_for(pos, power, kind, space, 1)]


def still_to_place(pos: Position) -> Iterator[Notice]:
    for power in pos.state.turn:
        if units := _still_placeable(pos, power):
            yield Notice(f"{tally(pos, units)} must still be placed.", "C1.2")


def unplaceable(pos: Position) -> Iterator[Notice]:
    for power in pos.state.turn:
        if units := waiting(pos, power) - _still_placeable(pos, power):
            yield Notice(f"{tally(pos, units)} can't be placed, and will be lost.", "C13.4")


@step("forfeit")
def _forfeit(table: Table, _: Step) -> None:
    for power, units in table.state.bought.items():
        set_waiting(table, power, Counter())
        text = f"{table.power_name(power)} could not place {tally(table, units)}"
        lost = tuple(Squad(power, kind, count) for kind, count in units.items())
        table.tell("forfeited", text, power=power, units=lost)
