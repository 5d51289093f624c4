"""The spaces that light up when units are picked up."""

from collections.abc import Iterator, Sequence
from itertools import chain

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.movement import passages
from rules.engine.movement.airfields import NOTHING, needs_deck
from rules.engine.movement.airlifts import AIRLIFT, lifts
from rules.engine.movement.drafts import draft, passages_for, split
from rules.engine.movement.drags import parties_of, rations, ship_each
from rules.engine.movement.flights import check_landings
from rules.engine.movement.holds import is_carrier
from rules.engine.movement.missions import missions
from rules.engine.movement.moves import arrivals
from rules.engine.movement.reach import BY_SEA, afloat, reach
from rules.engine.movement.redeploying import redeployment
from rules.engine.movement.routes import spare_legs
from rules.engine.movement.tolls import require_fees, tolls
from rules.engine.movement.travel import Path, travelled
from rules.engine.position import Position
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE, Unit


def destinations(pos: Position, units: Sequence[Unit], via: Path = ()) -> set[str]:
    """Where a drop would be accepted: at least one unit of each kind can go there."""
    return set(filter(None, one_by_one(pos, units, via)))


def one_by_one(pos: Position, units: Sequence[Unit], via: Path) -> Iterator[str | None]:
    """The destinations, with None for a space that is ruled out, so that one can pause there."""
    state, found = pos.state, set[str]()
    if state.phase not in (COMBAT_MOVE, NONCOMBAT_MOVE) or state.decision or state.victory:
        return
    if any(unit.owner not in state.turn for unit in units):
        return
    for space, way in chain(_judged(pos, units, via, True), _judged(pos, units, via, False)):
        if way is not None:
            found.add(space)
        yield space if space in found else None
    for passage in passages_for(pos, units):
        found |= (ends := _passage_ends(pos, units, via, passage, found))
        yield from ends


def _own_ways(pos: Position, units: Sequence[Unit], via: Path) -> dict[str, Path]:
    return {space: way for space, way in _judged(pos, units, via, False) if way is not None}


def _judged(
    pos: Position, units: Sequence[Unit], via: Path, sea: bool
) -> Iterator[tuple[str, Path | None]]:
    """The zones, or else the territories, to which each kind can go by itself or by transport.

    With each goes all that they would pass on the way, or None if they can't go together.
    """
    kinds: dict[str, list[list[Unit]]] = {}
    for party in parties_of(pos, split(pos, units, sea)[0]):
        kinds.setdefault(party[0].kind, []).append(party)
    # Planes come last, and are judged only where all the others can go.
    shared = {id for id, space in pos.spaces.items() if space.sea == sea and kinds}
    going: dict[str, list[tuple[list[Unit], Path]]] = {}
    for parties in kinds.values():
        reached: set[str] = set()
        for party, ways in _reaches(pos, parties, via, shared) if shared else ():
            reached.update(ways)
            for space, path in ways.items():
                going.setdefault(space, []).append((party, path))
        shared = reached
    for space in shared:
        together = len(kinds) == 1 or _all_kinds_go(pos, units, going[space], space, via)
        yield space, tuple(s for _, path in going[space] for s in path) if together else None


def _passage_ends(
    pos: Position, units: Sequence[Unit], via: Path, passage: str, known: set[str]
) -> set[str]:
    """Where else a drop would be accepted, with some of the troops flown or ferried."""
    troops = {unit.kind: unit for unit in units if passages.fresh(pos, unit)}
    held = [unit for unit in units if lifts(pos, unit)] if passage == AIRLIFT else []
    able: dict[str, list[Unit]] = {}
    ends: dict[str, dict[str, Path | None]] = {}  # by kind, as `by_air` gives them
    for kind, unit in troops.items():
        if passage == AIRLIFT:
            planes = held or passages.on_call(pos, unit.owner, unit.space)
            if planes := [plane for plane in planes if passages.carries(pos, plane, unit)]:
                able[kind] = planes
        elif coasts := passages.by_ferry(pos, unit, via) - known:
            ends[kind] = dict.fromkeys(coasts)
    if not (able or ends):
        return set()
    served = {*able, *ends, *(plane.kind for plane in held)}
    rest = [unit for unit in units if unit.kind not in served]
    others = _own_ways(pos, rest, via) if rest else dict.fromkeys(pos.spaces, ())
    among = others.keys() - known
    short = len({plane.id for planes in able.values() for plane in planes}) < len(able)
    if short and among:  # some kind has to make its own way
        among &= set[str]().union(*(_own_ways(pos, [troops[kind]], via) for kind in able))
    for kind, planes in able.items() if among else ():
        ends[kind] = passages.by_air(pos, planes, troops[kind], via, bool(held), among)
    alike = len({(pos.likeness(plane), plane.route) for plane in held}) == 1
    # A passage sends nobody on a mission, which may be all that takes some of the rest there.
    errands = any(missions(pos, unit) for unit in rest)
    room_for_all = not errands and (len(ends) == 1 or (alike and not short))

    def sure(space: str) -> bool:
        """Whether the parts of the hand can't get in each other's way."""
        if not room_for_all or not all(space in found for found in ends.values()):
            return False
        if len(ends) == 1 and not rest:
            return True
        ways = [found[space] for found in ends.values()]
        try:
            require_fees(pos, units[0].owner, chain(others[space], *filter(None, ways)), True)
        except Refused:
            return False
        return all(ways)

    found = among & set[str]().union(*ends.values())
    return {space for space in found if sure(space) or _accepted(pos, units, space, via, passage)}


def _accepted(
    pos: Position, units: Sequence[Unit], target: str, via: Path, mission: str | None
) -> bool:
    try:
        return bool(draft(pos, units, target, via, (), mission))
    except Refused:
        return False


def _reaches(
    pos: Position, parties: list[list[Unit]], via: Path, among: set[str]
) -> Iterator[tuple[list[Unit], dict[str, Path]]]:
    """Like troops on like ships are asked about once."""
    known: dict[object, dict[str, Path]] = {}
    for party in parties:
        unit = party[0]
        ships = pos.find([unit.aboard or ""]) if afloat(pos, unit) else []
        key = tuple((pos.likeness(piece), piece.route) for piece in (unit, *ships))
        if key not in known:
            known[key] = dict(reach(pos, party, via, among))
        yield party, known[key]


def _all_kinds_go(
    pos: Position,
    units: Sequence[Unit],
    going: list[tuple[list[Unit], Path]],
    target: str,
    via: Path,
) -> bool:
    """Kinds that can each go alone may still compete for ships, decks, cash or a ration."""
    going = [(party, path) for party, path in going if not redeployment(pos, party[0])]
    by_sea = [party[0] for party, path in going if path == BY_SEA]
    limits = rations(pos, (party[0] for party, path in going if path != BY_SEA))
    if limits and (by_sea or min(limits) < len(limits)):
        return _accepted(pos, [party[0] for party, _ in going], target, via, None)
    if by_sea and by_sea[0].aboard:
        # The other kinds may take the ship on which another deal of the cargo counts.
        if any(spare_legs(pos, unit, via) for unit in by_sea):
            return _accepted(pos, units, target, via, None)
    elif len(by_sea) > 1 and not ship_each(pos, by_sea, target, via):
        spare = any(spare_legs(pos, unit, via) for unit in by_sea)
        # One of each kind settles it, and costs far fewer deals than whole stacks.
        return spare and _accepted(pos, [party[0] for party, _ in going], target, via, None)
    if pos.rules.answering[Rule.toll] and any(tolls(pos, p[:1], path) for p, path in going):
        return _accepted(pos, units, target, via, None)
    try:
        passed = [space for _, path in going for space in path]
        require_fees(pos, units[0].owner, passed, any(pos.kind(u).troops for u in units))
        carriers = [(party, path) for party, path in going if is_carrier(pos, party[0])]
        planes = [(party[:1], path) for party, path in going if pos.kind(party[0]).domain == "air"]
        landing = [travelled(pos, party[0], path) for party, path in planes if len(planes) > 1]
        on_deck = pos.spaces[target].sea and not pos.attacking
        if len({u.kind for u in landing if on_deck or needs_deck(pos, u, NOTHING)}) > 1:
            return _accepted(pos, units, target, via, None)
        if carriers and planes:
            check_landings(pos, [u for group in carriers + planes for u in arrivals(pos, *group)])
    except Refused:
        return _accepted(pos, units, target, via, None)
    return True
