"""Dealing this phase's cargo out again, so that the order of moves never costs a ship.

Every ship keeps its course and every landing stands. Only who is, or was, in which hold changes.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.movement.holds import cargo_bar, is_carrier, wake
from rules.engine.movement.transports import (
    LANDED,
    MOST_PORTS,
    SHIP_NAMED,
    Crossing,
    check_crossing,
    landed_from,
    landing_mark,
    load_of,
)
from rules.engine.position import Position, remembered
from rules.engine.ruleset import RuleSet
from rules.engine.state import BOARDED, FINISHED, FOUGHT, Unit
from rules.engine.table import Table, marked

# Other ships that one new deal may draw on. More would make picking up troops slow.
MOST_SISTERS = 2
MOST_TEAMS = 6  # choices of them that are tried: all there are in a fleet of five

Load = tuple[tuple[str, str], ...]  # each unit's kind and coast
Hold = tuple[tuple[str, str, bool, str], ...]  # each unit's owner, kind, `old` and coast


class Parcel(NamedTuple):
    """A land unit that is at sea in this phase."""

    unit: Unit
    ship: str
    pickup: str  # the zone where it boarded; empty if it began the phase aboard
    coast: str  # where it lands; empty if it stays aboard

    @property
    def old(self) -> bool:
        return not self.pickup


@remembered
def _fleet(pos: Position, zone: str) -> dict[str, Unit]:
    """The ships in a zone that can still work for the powers on turn."""
    allies = pos.allies(pos.state.turn[0])
    ships = (u for u in pos.units(zone) if u.owner in allies and pos.loads(u))
    free = (ship for ship in ships if FINISHED not in ship.marks and FOUGHT not in ship.marks)
    return {ship.id: ship for ship in free if not is_carrier(pos, ship)}


@remembered
def _parcels(pos: Position, zone: str) -> list[Parcel]:
    fleet = _fleet(pos, zone)
    found = [
        Parcel(u, id, u.route[1] if BOARDED in u.marks else "", u.landing or "")
        for id, ship in fleet.items()
        for u in pos.cargo(ship)
    ]
    for coast in dict.fromkeys(coast for ship in fleet.values() for _, coast in ship.unloaded):
        for unit in pos.units(coast):
            if (came := landed_from(unit)) and came[0] in fleet:
                found.append(Parcel(unit, *came, coast))
    return found


@remembered
def worked(pos: Position, zone: str) -> bool:
    """Whether any troops have boarded or left the ships in a zone in this phase."""
    return any(parcel.pickup or parcel.coast for parcel in _parcels(pos, zone))


@remembered
def manifest(pos: Position, ship: Unit) -> Hashable:
    """Equal for ships that have come the same way and done the same work."""
    parcels = (parcel for parcel in _parcels(pos, ship.space) if parcel.ship == ship.id)
    load = ((u.owner, u.kind, SHIP_NAMED in u.marks, *trip) for u, _, *trip in parcels)
    return _berth(ship), wake(ship), *sorted(load)


def may_restow(pos: Position, ship: Unit, unit: Unit) -> bool:
    """A quick test of whether another deal could get a unit onto a ship."""
    if unit.aboard and unit.space != ship.space:
        return ship.id in _fleet(pos, ship.space) and worked(pos, unit.space)
    fleet = _fleet(pos, ship.space)
    return len(fleet) > 1 and ship.id in fleet and worked(pos, ship.space)


def starts(pos: Position, unit: Unit) -> tuple[str, ...]:
    """Where a unit's move may begin. One carried off by others' landing might have stayed."""
    ships = pos.find([unit.aboard]) if unit.aboard and not unit.landing else []
    carried_off = ships and ships[0].unloaded and pos.kind(unit).domain == "land"
    return wake(ships[0]) if carried_off else (unit.space,)


def restowed(pos: Position, crossing: Crossing) -> tuple[Position, Crossing] | None:
    """The position with its cargo dealt so that a crossing is legal, and the crossing there."""
    ship, troops, sail, pickup, coast = crossing
    if not all(may_restow(pos, ship, unit) and not unit.landing for unit in troops):
        return None
    zones = tuple(sorted({ship.space, *(unit.space for unit in troops if unit.aboard)}))
    if not (troops[0].aboard or any(_roomy(pos, zone) for zone in zones)):
        return None
    # All coasts where nobody has landed yet pose the same problem.
    known = not coast or any(coast in _ports(pos, zone) for zone in zones)
    port = coast or "" if known else "elsewhere"
    if not (dealt := _dealt(pos, zones, ship.id, troops, len(sail) > 1, port)):
        return None
    ship, *cargo = dealt.find(unit.id for unit in (ship, *troops))
    crossing = Crossing(ship, tuple(cargo), sail, pickup, coast)
    try:
        check_crossing(dealt, crossing)
    except Refused:
        return None
    return dealt, crossing


@remembered
def _dealt(
    pos: Position, zones: tuple[str, ...], id: str, troops: tuple[Unit, ...], sails: bool, port: str
) -> Position | None:
    fleet = {ship.id: ship for zone in zones for ship in _fleet(pos, zone).values()}
    needed = dict.fromkeys([id, *(unit.aboard for unit in troops if unit.aboard)])
    if not needed.keys() <= fleet.keys():
        return None
    core = [fleet[ship] for ship in needed]
    for sisters in _sisters(pos, tuple(s for s in fleet.values() if s.id not in needed)):
        ships = {ship.id: ship for ship in (*core, *sisters)}
        # No deal makes room where there is none: troops already aboard need none.
        if troops[0].aboard or any(ship.id in _roomy(pos, ship.space) for ship in ships.values()):
            parcels = [p for zone in zones for p in _parcels(pos, zone) if p.ship in ships]
            if deal := _deal(pos, ships, parcels, id, troops, sails, port):
                return _stowed(pos, ships, parcels, deal)
    return None


@remembered
def _sisters(pos: Position, fleet: tuple[Unit, ...]) -> list[tuple[Unit, ...]]:
    """Each different choice of other ships to share the cargo with, the emptiest first."""
    ships = sorted(fleet, key=lambda ship: (len(load_of(pos, ship)), repr(manifest(pos, ship))))
    teams = combinations(ships, min(len(ships), MOST_SISTERS))
    unlike = {tuple(manifest(pos, ship) for ship in team): team for team in teams}
    return list(unlike.values())[:MOST_TEAMS]


@remembered
def _roomy(pos: Position, zone: str) -> set[str]:
    """The ships there that could take anything more."""
    loads = ((ship, load_of(pos, ship)) for ship in _fleet(pos, zone).values())
    return {s.id for s, load in loads if any(pos.fits(s, [*load, k]) for k in pos.rules.kinds)}


@remembered
def _ports(pos: Position, zone: str) -> set[str]:
    return {parcel.coast for parcel in _parcels(pos, zone)}


def _deal(
    pos: Position,
    ships: dict[str, Unit],
    parcels: list[Parcel],
    id: str,
    troops: tuple[Unit, ...],
    sails: bool,
    port: str,
) -> dict[str, str] | None:
    """A ship for each parcel, with the troops on the ship called `id` and bound for `port`."""
    wanted = [p._replace(coast=port) if p.unit in troops else p for p in parcels]
    wanted += [Parcel(unit, id, ships[id].space, port) for unit in troops if not unit.aboard]
    models = tuple(
        Unit("", ship.kind, ship.owner, "", damage=ship.damage) for ship in ships.values()
    )
    if not _packs(pos, models, tuple(sorted((p.unit.kind, p.coast) for p in wanted))):
        return None
    landed = tuple(sorted((p.unit.kind, p.coast) for p in parcels if p.coast))
    if sails and not _packs(pos, models[1:], landed):  # the ship that sails is the first
        return None

    def choices(parcel: Parcel) -> list[str]:
        own = ships[parcel.ship]
        found = [ship.id for ship in ships.values() if _could_carry(pos, ship, parcel, own)]
        if parcel.unit in troops:
            return [id] if id in found or not parcel.unit.aboard else []
        # Others stay in their zone, and none is put on a ship that is about to leave it.
        leaves = sails and (parcel.coast or parcel.ship != id)
        found = [s for s in found if ships[s].space == own.space and not (leaves and s == id)]
        return sorted(found, key=lambda ship: ship != parcel.ship)

    return _solve(pos, ships, {parcel: choices(parcel) for parcel in wanted}, id)


def _berth(ship: Unit) -> Hashable:
    """Equal for ships that differed only in their cargo when the phase began."""
    return ship.owner, ship.kind, ship.damage, wake(ship)[0]


def _could_carry(pos: Position, ship: Unit, parcel: Parcel, own: Unit) -> bool:
    turn = pos.state.turn
    if SHIP_NAMED in parcel.unit.marks or parcel.unit.owner not in turn:
        return ship == own
    if ship != own and cargo_bar(pos, parcel.unit, ship, not parcel.old, bool(parcel.coast)):
        return False
    if parcel.old:
        return _berth(ship) == _berth(own)
    lent = ship.owner not in turn
    return parcel.pickup in wake(ship) and not (lent and (pos.attacking or parcel.coast))


def _solve(
    pos: Position, ships: dict[str, Unit], choices: dict[Parcel, list[str]], chosen: str
) -> dict[str, str] | None:
    """A ship for each unit, by a search that never tries a hopeless state, or its like, twice."""
    queue = sorted(choices, key=lambda p: (not p.old, len(choices[p]), p.unit.kind, p.coast))
    olds = sum(parcel.old for parcel in queue)
    looks = {id: (_berth(ship), wake(ship), id == chosen) for id, ship in ships.items()}
    # Ships are alike only if the same units could take them.
    takers = {id: (looks[id], *(id in choices[p] for p in queue)) for id in ships}
    classes = {id: list(takers.values()).index(takers[id]) for id in ships}
    named = {parcel.ship for parcel in queue if SHIP_NAMED in parcel.unit.marks}
    holds: dict[str, Hold] = dict.fromkeys(ships, ())
    deal: dict[str, str] = {}
    hopeless: set[Hashable] = set()

    def first_loads(ship_of: dict[str, str]) -> Counter[Hashable]:
        def load(id: str) -> list[tuple[str, str]]:
            units = (parcel.unit for parcel in queue[:olds])
            return sorted((unit.owner, unit.kind) for unit in units if ship_of[unit.id] == id)

        return Counter((id if id in named else _berth(s), *load(id)) for id, s in ships.items())

    # Troops that began aboard only trade places with their like, or ships with all their load.
    began = first_loads({parcel.unit.id: parcel.ship for parcel in queue})

    def place(index: int) -> bool:
        state = (index, *sorted((classes[id], hold) for id, hold in holds.items()))
        if state in hopeless or (index == olds and first_loads(deal) != began):
            return False
        if index == len(queue):
            return True
        parcel, tried = queue[index], set()
        for id in choices[parcel]:
            before, unit = holds[id], parcel.unit
            if (classes[id], before) not in tried:
                tried.add((classes[id], before))
                holds[id] = tuple(
                    sorted((*before, (unit.owner, unit.kind, parcel.old, parcel.coast)))
                )
                deal[unit.id] = id
                if _seaworthy(pos, ships[id], tuple((h[1], h[3]) for h in holds[id])) and place(
                    index + 1
                ):
                    return True
                holds[id] = before
        hopeless.add(state)
        return False

    return deal if all(choices.values()) and place(0) else None


@remembered
def _seaworthy(pos: Position, ship: Unit, load: Load) -> bool:
    ports = {coast for _, coast in load if coast}
    fits = pos.fits(ship, [kind for kind, _ in load])
    return fits and len(ports) <= (1 if pos.attacking else MOST_PORTS)


@lru_cache(maxsize=32)
def _verdicts(rules: RuleSet, attacking: bool, holds: str) -> dict[Load, bool]:
    """Which loads go into such holds. A drag tries many positions, and all ask the same."""
    return {}


@remembered
def _verdicts_on(pos: Position, ships: tuple[Unit, ...]) -> dict[Load, bool]:
    return _verdicts(pos.rules, pos.attacking, repr([pos.loads(ship) for ship in ships]))


def _packs(pos: Position, ships: tuple[Unit, ...], load: Load) -> bool:
    """Whether a load would go into these ships if any could take any unit: a quick first test."""
    if not (ships and load):
        return not load
    if load not in (known := _verdicts_on(pos, ships)):
        known[load] = _shares_out(pos, ships, load)
    return known[load]


def _shares_out(pos: Position, ships: tuple[Unit, ...], load: Load) -> bool:
    for count in range(1, len(load) + 1):
        shares = {s for s in combinations(load, count) if _seaworthy(pos, ships[0], s)}
        if not shares:
            break
        for share in shares:
            rest = list(load)
            for each in share:
                rest.remove(each)
            if _packs(pos, ships[1:], tuple(rest)):
                return True
    return _packs(pos, ships[1:], load)


def _stowed(
    pos: Position, ships: dict[str, Unit], parcels: Sequence[Parcel], deal: dict[str, str]
) -> Position:
    def stowed(parcel: Parcel) -> Unit:
        unit, ship = parcel.unit, ships[deal[parcel.unit.id]]
        if unit.aboard:
            return replace(unit, aboard=ship.id, space=ship.space)
        marks = tuple(mark for mark in unit.marks if not mark.startswith(LANDED))
        return marked(replace(unit, marks=marks), landing_mark(ship.id, parcel.pickup))

    def unloaded(id: str) -> tuple[tuple[str, str], ...]:
        return tuple((p.unit.kind, p.coast) for p in parcels if p.coast and deal[p.unit.id] == id)

    table = Table(pos)
    table.update(
        [*map(stowed, parcels), *(replace(s, unloaded=unloaded(id)) for id, s in ships.items())]
    )
    return table
