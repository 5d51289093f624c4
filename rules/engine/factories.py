"""Which factories work, and where each kind of unit could be built (C13)."""

from rules.engine.actions import Refused
from rules.engine.capture import require_no_twin
from rules.engine.hooks import Rule
from rules.engine.position import Position, remembered
from rules.engine.state import NEW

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
def builders_for(pos: Position, power: str, space: str) -> list[str]:
    near = pos.spaces[space].borders if pos.spaces[space].sea else (space,)
    working = factories(pos, power)
    return [site for site in near if site in working]


@remembered
def _placed_aboard(pos: Position, power: str) -> bool:
    return any(rule.placed_aboard(pos, power) for rule in pos.rules.answering[Rule.placed_aboard])


def check_site(pos: Position, power: str, kind_id: str, space: str, count: int = 1) -> None:
    kind, name = pos.rules.kinds[kind_id], pos.name(space)
    if kind.domain == "sea" and not pos.spaces[space].sea:
        raise Refused("Ships are placed in a sea zone beside a factory.", "C13.1")
    if kind.domain != "sea" and pos.spaces[space].sea and not _placed_aboard(pos, power):
        raise Refused("Nothing is placed aboard a ship.", "C13.1")
    if kind.factory:
        if not pos.state.held.get(space) == pos.state.owners.get(space) == power:
            raise Refused("A factory needs land that you have held all turn.", "C13.3")
    elif not builders_for(pos, power, space):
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
            check_site(pos, power, kind, space)
        except Refused:
            continue
        sites.append(space)
    return sites


@remembered
def builders_of(pos: Position, power: str, kind: str) -> list[str]:
    """The factories that could build such a unit if none had a limit."""
    return sorted(
        {b for site in possible_sites(pos, power, kind) for b in builders_for(pos, power, site)}
    )
