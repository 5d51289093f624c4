"""Every combat move needs a purpose (C3.1, C6.5): which have one, and which still could."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.events import Notice
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import DROPPED, SUBMERGED
from rules.engine.movement.bars import closed_border
from rules.engine.movement.distances import spans_within
from rules.engine.movement.flights import notices
from rules.engine.movement.holds import ships_for
from rules.engine.movement.travel import Path, paths, sample
from rules.engine.movement.trips import trip_of
from rules.engine.position import Position, remembered
from rules.engine.state import BOARDED, Unit
from rules.engine.words import the

LATER = "Move it in the non-combat move instead."


@remembered
def assaults(pos: Position, power: str) -> frozenset[tuple[str, str]]:
    """The declared landings, as (zone, territory)."""
    found = set()
    for unit in pos.forces(power):
        if unit.landing:
            found.add((unit.space, unit.landing))
        elif zone := unit.route and came_ashore_from(pos, unit):
            found.add((zone, unit.space))
    return frozenset(found)


@remembered
def _landing_spaces(pos: Position, power: str) -> set[str]:
    return {s for ally in _partners(pos, power) for assault in assaults(pos, ally) for s in assault}


@remembered
def _partners(pos: Position, power: str) -> list[str]:
    """It and the allies that share its turn, whose ships and troops may work together."""
    return list(dict.fromkeys([power, *(p for p in pos.state.turn if p in pos.allies(power))]))


def came_ashore_from(pos: Position, unit: Unit) -> str | None:
    if unit.route and pos.kind(unit).domain == "land" and pos.spaces[unit.route[0]].sea:
        return unit.route[0]
    return None


def has_purpose(pos: Position, unit: Unit) -> bool:
    """Whether a unit that has made a combat move may be left where it is."""
    power, space, domain = unit.owner, unit.space, pos.kind(unit).domain
    if domain == "land":
        if unit.aboard:
            return bool(unit.landing)
        if not all(pos.was_friendly(power, step) for step in unit.route[1:]):
            return True
    elif (
        unit.mission
        or trip_of(unit)
        or pos.contested(power, space)
        or space in _landing_spaces(pos, power)
        or (pos.spaces[unit.route[0]].sea and pos.contested(power, unit.route[0]))  # C3.8
        or any(not pos.spaces[s].sea and s not in pos.state.held for s in unit.route)  # C4.2
        or (not pos.spaces[space].sea and pos.state.owners.get(space) != pos.state.held.get(space))
    ):
        return True
    return _given_purpose(pos, unit)


def _given_purpose(pos: Position, unit: Unit) -> bool:
    return any(rule.combat_purpose(pos, unit) for rule in pos.rules.answering[Rule.combat_purpose])


def _open_to_attack(pos: Position, power: str, space: str) -> bool:
    if pos.spaces[space].sea or pos.was_friendly(power, space):
        return False
    return pos.entry_fee(power, space, troops=True) <= pos.cash(power)


@remembered
def _coasts(pos: Position, power: str, zone: str) -> list[str]:
    troops = sample(power, next(id for id, kind in pos.rules.kinds.items() if kind.troops))
    hostile = (space for space in pos.spaces[zone].borders if _open_to_attack(pos, power, space))
    return [space for space in hostile if not closed_border(pos, troops, zone, space)]


@remembered
def _troops_beside(pos: Position, power: str, zone: str) -> set[str]:
    """The kinds of troops that could board in a zone."""
    if pos.contested(power, zone):
        return set()
    shores = (space for space in pos.spaces[zone].borders if not pos.spaces[space].sea)
    units = (unit for space in shores for unit in pos.units(space))
    return {u.kind for u in units if u.owner == power and not u.route and pos.kind(u).troops}


def _beachheads(pos: Position, ship: Unit, power: str, cargo: list[Unit]) -> set[str]:
    """The zones from which a ship could yet land troops."""
    loaded = any(unit.owner == power and pos.kind(unit).troops for unit in cargo)
    if ship.owner not in _partners(pos, power):
        return {ship.space} if loaded and _coasts(pos, power, ship.space) else set()
    aboard = [unit.kind for unit in cargo]
    troops = (id for id, kind in pos.rules.kinds.items() if kind.troops)
    room = set() if loaded else {kind for kind in troops if pos.fits(ship, [*aboard, kind])}
    if not (loaded or room):
        return set()

    def can_load(voyage: Path) -> bool:
        return any(room & _troops_beside(pos, power, zone) for zone in voyage)

    return {
        path[-1]
        for path in paths(pos, ship)
        if _coasts(pos, power, path[-1]) and (loaded or can_load(ship.route + path))
    }


@remembered
def _possible_beachheads(pos: Position, power: str) -> dict[str, set[str]]:
    """For each zone, the ships that could yet land the power's troops from it."""
    found: dict[str, set[str]] = {}
    known: dict[object, set[str]] = {}
    troops = (id for id, kind in pos.rules.kinds.items() if kind.troops)
    for ship in {s.id: s for kind in troops for s in ships_for(pos, power, kind)}.values():
        key = (pos.likeness(ship), ship.route)
        if key not in known:
            known[key] = _beachheads(pos, ship, power, pos.cargo(ship))
        for zone in known[key]:
            found.setdefault(zone, set()).add(ship.id)
    return found


@remembered
def _marchers(pos: Position, power: str) -> list[tuple[Unit, int]]:
    """One of each group of like troops ashore, with its movement left. The fastest are first."""
    troops = (u for u in pos.forces(power) if pos.kind(u).troops and not u.aboard)
    distinct = {(unit.kind, unit.space, unit.spent, unit.marks): unit for unit in troops}
    found = ((u, pos.moves_left(u)) for u in distinct.values() if DROPPED not in u.marks)
    return sorted(found, key=lambda marcher: -marcher[1])


def _within_reach_of_troops(pos: Position, power: str, space: str) -> bool:
    marchers = _marchers(pos, power)
    away = spans_within(pos.rules, space, marchers[0][1]) if marchers else {}
    near = (unit for unit, left in marchers if unit.space in away and away[unit.space] <= left)
    if any(path[-1] == space for unit in near for path in paths(pos, unit)):
        return True
    return any(zone in _possible_beachheads(pos, power) for zone in pos.spaces[space].borders)


def require_purpose(pos: Position, unit: Unit, cargo: list[Unit]) -> None:
    """Refuse a combat move that no later move could give a purpose. `unit` is as it would end."""
    power, kind, name = unit.owner, pos.kind(unit), pos.name(unit.space)
    if boarders := {u.owner for u in cargo if BOARDED in u.marks and not u.landing}:
        if not all(_beachheads(pos, unit, owner, cargo) for owner in boarders):
            reason = "Troops that board in the combat move must assault a coast"
            raise Refused(f"{reason}, and from {name} they can reach none.", "C6.5")
    elif has_purpose(pos, unit):
        return
    elif kind.domain == "land":
        onward = (path[-1] for path in paths(pos, unit))
        if not any(_open_to_attack(pos, power, space) for space in onward):
            raise Refused(f"{the(pos, unit)} would have nothing to attack. {LATER}", "C3.1")
    elif kind.domain == "sea":
        ways = paths(pos, unit)
        zones = [path[-1] for path in ways]
        further = (replace(unit, space=way[-1], route=unit.route + way[1:]) for way in ways[1:])
        if any(pos.contested(power, zone) for zone in zones):
            return
        if pos.rules.answering[Rule.combat_purpose] and any(
            _given_purpose(pos, u) for u in further
        ):
            return
        if any(_beachheads(pos, unit, ally, cargo) for ally in _partners(pos, power)):
            return
        landers = _possible_beachheads(pos, power)
        if not any(ship != unit.id for zone in zones for ship in landers.get(zone, ())):
            reason = f"{the(pos, unit)} would have no battle or landing to join"
            raise Refused(f"{reason}. {LATER}", "C3.1")
    elif _open_to_attack(pos, power, unit.space):
        if not _within_reach_of_troops(pos, power, unit.space):
            raise Refused(f"{name} has no defenders, and planes can't capture it.", "C3.1")
    elif unit.space not in _possible_beachheads(pos, power):
        raise Refused(f"There is nothing to attack in {name}. {LATER}", "C3.1")


def unfinished_moves(pos: Position) -> Iterator[Notice]:
    idle = [unit for unit in pos.active_units() if unit.route and not has_purpose(pos, unit)]
    troops = [unit for unit in idle if unit.aboard and pos.kind(unit).domain == "land"]
    yield from notices(pos, troops, "aboard, with no landing yet", "C6.5")
    their_ships = {unit.aboard for unit in troops}
    others = [unit for unit in idle if unit not in troops and unit.id not in their_ships]
    yield from notices(pos, others, "no battle, capture or landing to join yet", "C3.1")
    surfaced = (unit for unit in pos.active_units() if SUBMERGED not in unit.marks)
    fleets = {unit.space for unit in surfaced if pos.kind(unit).domain != "land"}
    unescorted = [u for u in pos.active_units() if u.landing and u.space not in fleets]
    yield from notices(pos, unescorted, "can't land unless you attack the ships there", "C9.2")
