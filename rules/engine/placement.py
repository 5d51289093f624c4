"""Placing bought units (C13). Factory limits are shared out over all of a turn's units."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec.structs import replace

from rules.engine.actions import Place, Refused
from rules.engine.capture import require_no_twin
from rules.engine.decisions import Step
from rules.engine.events import Notice, Squad
from rules.engine.hooks import Rule
from rules.engine.hooks.building import Quota
from rules.engine.matching import Demand, assign
from rules.engine.packing import Batch, pack
from rules.engine.position import Position, remembered
from rules.engine.purchase import set_waiting, take_waiting, waiting
from rules.engine.state import NEW, Placed, Unit
from rules.engine.table import Table, step
from rules.engine.words import counted, listed, squads, tally

UNLIMITED = 10**9


def _kept(pos: Position, power: str) -> list[str]:
    """Territories that the power has controlled since the turn began."""
    held, owners = pos.state.held, pos.state.owners
    return [s for s in pos.spaces if held.get(s) == power == owners.get(s)]


@remembered
def original_factories(pos: Position, power: str) -> list[str]:
    """Their sites, whoever holds them now."""
    sites = [id for id, site in pos.spaces.items() if site.factory and site.owner == power]
    for rule in pos.rules.answering[Rule.original_factories]:
        sites = rule.original_factories(pos, power, sites)
    return sites


def has_factory(pos: Position, space: str, power: str | None = None) -> bool:
    return any(pos.kind(u).factory and power in (None, u.owner) for u in pos.units(space))


def why_idle(pos: Position, power: str, site: str) -> Refused | None:
    """Why a rule keeps one of the power's factories from building."""
    rules = pos.rules.answering[Rule.idle_factory]
    return next(filter(None, (rule.idle_factory(pos, power, site) for rule in rules)), None)


@remembered
def factories(pos: Position, power: str) -> dict[str, int]:
    """How many units each working factory may place in a turn."""
    limits = {}
    works = {id for id, kind in pos.rules.kinds.items() if kind.factory}
    for space in _kept(pos, power):
        built = [unit for unit in pos.units(space) if unit.kind in works and NEW not in unit.marks]
        if built and not why_idle(pos, power, space):
            original = space in original_factories(pos, power)
            limits[space] = UNLIMITED if original else max(pos.worth(space), 1)
    for rule in pos.rules.answering[Rule.factories]:
        limits = rule.factories(pos, power, limits)
    return limits


@remembered
def quotas(pos: Position, power: str) -> list[Quota]:
    found: list[Quota] = []
    for rule in pos.rules.answering[Rule.quotas]:
        found = rule.quotas(pos, power, found)
    return found


def used(pos: Position, power: str, quota: Quota) -> int:
    """Ships that another factory could have built are not counted."""
    sure = (batch for batch in built(pos, power) if set(batch.sites) <= set(quota.sites))
    return sum(quota.weights.get(batch.kind, 0) * batch.count for batch in sure)


@remembered
def _builders(pos: Position, power: str, space: str) -> list[str]:
    near = pos.spaces[space].borders if pos.spaces[space].sea else (space,)
    working = factories(pos, power)
    return [site for site in near if site in working]


@remembered
def _placed_aboard(pos: Position, power: str) -> bool:
    return any(rule.placed_aboard(pos, power) for rule in pos.rules.answering[Rule.placed_aboard])


def _check_site(pos: Position, power: str, kind_id: str, space: str, count: int = 1) -> None:
    kind, name = pos.rules.kinds[kind_id], pos.name(space)
    if kind.domain == "sea" and not pos.spaces[space].sea:
        raise Refused("Ships are placed in a sea zone beside a factory.", "C13.1")
    if kind.domain != "sea" and pos.spaces[space].sea and not _placed_aboard(pos, power):
        raise Refused("Nothing is placed aboard a ship.", "C13.1")
    if kind.factory:
        if not pos.state.held.get(space) == pos.state.owners.get(space) == power:
            raise Refused("A factory needs land that you have held all turn.", "C13.3")
    elif not _builders(pos, power, space):
        for site in pos.spaces[space].borders if pos.spaces[space].sea else (space,):
            if has_factory(pos, site, power) and (why := why_idle(pos, power, site)):
                raise why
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
def _served(pos: Position, power: str, ships: bool) -> list[str]:
    """The spaces in which the power's factories could put ships, or other units."""
    working = factories(pos, power)
    land = () if ships else working
    shores = working if ships or _placed_aboard(pos, power) else ()
    zones = (zone for site in shores for zone in pos.spaces[site].borders if pos.spaces[zone].sea)
    return sorted({*land, *zones})


@remembered
def possible_sites(pos: Position, power: str, kind: str) -> list[str]:
    """Where such a unit could go if no factory had a limit."""
    facts, sites = pos.rules.kinds[kind], []
    for space in _kept(pos, power) if facts.factory else _served(pos, power, facts.domain == "sea"):
        try:
            _check_site(pos, power, kind, space)
        except Refused:
            continue
        sites.append(space)
    return sites


@remembered
def builders_of(pos: Position, power: str, kind: str) -> list[str]:
    """The factories that could build such a unit if none had a limit."""
    return sorted(
        {b for site in possible_sites(pos, power, kind) for b in _builders(pos, power, site)}
    )


@remembered
def built(pos: Position, power: str) -> list[Batch]:
    """What the power has placed this turn, with the factories that could have built it."""
    made = Counter[tuple[str, str]]()
    for placed in pos.state.placed:
        if placed.power == power and not pos.rules.kinds[placed.kind].factory:
            made[placed.kind, placed.space] += placed.count
    return [Batch(k, n, _builders(pos, power, space), must=True) for (k, space), n in made.items()]


def _share_out(pos: Position, power: str, batches: list[Batch]) -> list[int]:
    """How many of each batch the factories have room for."""
    kinds, limits = pos.rules.kinds, factories(pos, power)
    guns = {
        b.kind: pos.fixture_limit(kinds[b.kind])
        for b in batches
        if kinds[b.kind].gun and not b.must
    }
    if not quotas(pos, power):
        demands = [Demand(b.count, b.sites, None if b.must else guns.get(b.kind)) for b in batches]
        return assign(demands, limits)
    every = dict.fromkeys(kinds, 1)
    bounds = [Quota((site,), most, every, "") for site, most in limits.items() if most < UNLIMITED]
    bounds += quotas(pos, power)
    bounds += [Quota((site,), most, {gun: 1}, "") for gun, most in guns.items() for site in limits]
    return pack(batches, bounds)


def placeable(pos: Position, power: str, units: Mapping[str, int]) -> Counter[str] | None:
    """The most of `units` that can still be placed, dearest first.

    None if those placed already are over the limits.
    """
    kinds = pos.rules.kinds
    done = built(pos, power)
    made = sorted((k for k in units if not kinds[k].factory), key=lambda k: -kinds[k].cost)
    wanted = [Batch(kind, units[kind], builders_of(pos, power, kind)) for kind in made]
    met = _share_out(pos, power, done + wanted)
    if any(count < batch.count for count, batch in zip(met, done, strict=False)):
        return None
    result = Counter(dict(zip(made, met[len(done) :], strict=True)))
    for kind in units.keys() - made:
        result[kind] = min(units[kind], len(possible_sites(pos, power, kind)))
    return +result


def spare_room(pos: Position, power: str, site: str) -> int:
    """How many more units a limited factory could place, with ships built elsewhere if they can."""
    limits = factories(pos, power)
    demands = [Demand(batch.count, batch.sites) for batch in built(pos, power)]
    return assign([*demands, Demand(limits[site], [site])], limits)[-1]


def _over_the_limit(pos: Position, power: str, space: str) -> Refused:
    limits, builders = factories(pos, power), _builders(pos, power, space)
    for quota in quotas(pos, power):
        if used(pos, power, quota) > quota.most:
            verb = "together place" if quota.sites[1:] else "places"
            sites = listed(map(pos.name, quota.sites))
            return Refused(f"{sites} {verb} at most {quota.most} {quota.of} a turn.", quota.rule)
    each = [
        f"{pos.name(site)} places at most {counted(limits[site], 'unit')}"
        for site in builders
        if limits[site] < UNLIMITED
    ]
    if len(each) < len(builders):
        return Refused(f"No factory beside {pos.name(space)} has room for that.", "C13.2")
    return Refused(f"{listed(each)} a turn, ships included.", "C13.2")


def berth_for(pos: Position, unit: Unit) -> Unit | None:
    """The fullest of its owner's ships there that is built to carry it, and has room."""
    ships = (s for s in pos.units(unit.space) if s.owner == unit.owner and pos.kind(s).loads)
    roomy = (s for s in ships if pos.fits(s, [unit.kind, *(u.kind for u in pos.cargo(s))]))
    return max(roomy, key=lambda ship: len(pos.cargo(ship)), default=None)


def embark(table: Table, units: list[Unit]) -> None:
    """Put those that are no ships, and have been placed at sea, aboard."""
    for unit in units:
        if table.spaces[unit.space].sea and table.kind(unit).domain != "sea":
            if not (ship := berth_for(table, unit)):
                where = table.name(unit.space)
                raise Refused(f"No ship of yours in {where} has room for it. Place ships first.")
            table.update([replace(unit, aboard=ship.id)])


@remembered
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
    embark(table, units)
    after = placeable(table, power, waiting(table, power))
    if after is None:
        raise _over_the_limit(table, power, space)
    if after.total() + len(units) < before.total():
        crowded_out = tally(table, before - after - Counter(action.units))
        raise Refused(f"That would leave no factory free to place {crowded_out}.", "C1.2")
    text = f"{table.power_name(power)} places {tally(table, action.units)} in {table.name(space)}"
    table.tell("placed", text, power=power, space=space, units=squads(units))


def after_placing(pos: Position, action: Place) -> Position | None:
    """None if there is no room. Vetoes are not asked, so that they may ask this."""
    return _tried(pos, action.power, action.space, tuple(action.units.items()))


@remembered
def _tried(
    pos: Position, power: str | None, space: str, units: tuple[tuple[str, int], ...]
) -> Position | None:
    try:
        place(table := Table(pos), Place(space, dict(units), power))
    except Refused:
        return None
    return table


def room_for(pos: Position, power: str, kind: str, space: str, count: int) -> int:
    """How many of `count` waiting units may be placed there."""

    def allowed(number: int) -> bool:
        action = Place(space, {kind: number}, power)
        vetoes = (rule.veto(pos, action) for rule in pos.rules.answering[Rule.veto])
        return bool(after_placing(pos, action)) and not any(vetoes)

    if space not in possible_sites(pos, power, kind):
        return 0
    return count if allowed(count) else next(n for n in range(count) if not allowed(n + 1))


def only_site(pos: Position, power: str, kind: str) -> str | None:
    """Where a waiting unit of this kind must go, if it has no choice."""
    found = list(islice(_open_sites(pos, power, kind), 2))
    return found[0] if len(found) == 1 else None


def sites_for(pos: Position, power: str, kind: str) -> list[str]:
    """Where one waiting unit of this kind may be placed."""
    return list(_open_sites(pos, power, kind))


def _open_sites(pos: Position, power: str, kind: str) -> Iterator[str]:
    free = pos.rules.kinds[kind].factory  # it takes no other factory's room
    sites = possible_sites(pos, power, kind)
    return (space for space in sites if free or room_for(pos, power, kind, space, 1))


def _whose(pos: Position, power: str) -> str:
    return f"{pos.power_name(power)}: " if pos.state.turn[1:] else ""


def still_to_place(pos: Position) -> Iterator[Notice]:
    for power in pos.state.turn:
        if units := _still_placeable(pos, power):
            yield Notice(f"{_whose(pos, power)}{tally(pos, units)} must still be placed.", "C1.2")


def unplaceable(pos: Position) -> Iterator[Notice]:
    for power in pos.state.turn:
        if units := waiting(pos, power) - _still_placeable(pos, power):
            yield Notice(
                f"{_whose(pos, power)}{tally(pos, units)} can't be placed, and will be lost.",
                "C13.4",
            )


@step("forfeit")
def _forfeit(table: Table, _: Step) -> None:
    for power, units in table.state.bought.items():
        set_waiting(table, power, Counter())
        text = f"{table.power_name(power)} could not place {tally(table, units)}"
        lost = tuple(Squad(power, kind, count) for kind, count in units.items())
        table.tell("forfeited", text, power=power, units=lost)
