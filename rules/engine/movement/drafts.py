"""The moves that one meaning of a drop comes to."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.movement import passages
from rules.engine.movement.airlifts import AIRLIFT
from rules.engine.movement.drags import Drag, Plan, parties_of, rations
from rules.engine.movement.ferries import FERRY
from rules.engine.movement.missions import missions
from rules.engine.movement.passage_drags import PassageDrag
from rules.engine.movement.routes import spare_legs
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table


def split(pos: Position, units: Sequence[Unit], to_sea: bool) -> tuple[list[Unit], list[Unit]]:
    """Who goes to a zone or a territory, and which ships escort them.

    Ships sent to a coast land their troops; troops sent to sea with their ship just ride it.
    """
    ships = [unit for unit in units if pos.kind(unit).domain == "sea"]
    rest = {unit.id: unit for unit in units if pos.kind(unit).domain != "sea"}
    cargo = {
        unit.id: unit
        for ship in ships
        for unit in pos.cargo(ship)
        if unit.owner in pos.state.turn and pos.kind(unit).domain == "land"
    }
    going = rest | cargo
    if to_sea or not any(pos.kind(u).domain == "land" for u in going.values()):
        return ships + [unit for unit in rest.values() if unit.id not in cargo], []
    carrying = {unit.aboard for unit in going.values() if pos.kind(unit).domain == "land"}
    return list(going.values()), [ship for ship in ships if ship.id not in carrying]


def passages_for(pos: Position, units: Sequence[Unit]) -> list[str]:
    """The other ways in which troops among these units might travel."""
    rules = {AIRLIFT: pos.rules.answering[Rule.lifts], FERRY: pos.rules.answering[Rule.fare]}
    found = [passage for passage in rules if rules[passage]]
    return found if found and any(passages.fresh(pos, unit) for unit in units) else []


def _sparingly(
    pos: Position, going: list[Unit], begin: Callable[[bool], PassageDrag], refusal: Refused
) -> PassageDrag:
    """For kinds that compete for room, and met with `refusal` when they went as they came."""
    try:
        (drag := begin(True)).send(going)
    except Refused:
        # A stack may have filled the holds that another deal of the cargo needs. The lights
        # judge one unit of each party, so those go first.
        leaders = [party[0] for party in parties_of(pos, going)]
        rest = [unit for unit in going if unit not in leaders]
        if not any(spare_legs(pos, u, drag.via) for u in leaders if pos.kind(u).domain == "land"):
            raise
        if not rest:  # that has been tried
            raise refusal from None
        (drag := begin(False)).send(leaders)
        drag.send(rest, every_kind=False)
    return drag


def draft(
    pos: Position,
    units: Sequence[Unit],
    target: str,
    via: Path,
    ships: Sequence[str],
    mission: str | None,
) -> Plan | None:
    """None if the mission is a passage that does not serve these units there at all."""

    def begin(sparing: bool = False) -> PassageDrag:
        return PassageDrag(Table(pos), target, via, ships, mission, sparing=sparing)

    drag = begin()
    going, escorts = split(pos, units, pos.spaces[target].sea)
    if mission not in (AIRLIFT, FERRY):
        try:
            drag.send(going)
        except Refused as refusal:
            kinds = Counter(pos.rules.kinds[kind].domain for kind in {u.kind for u in going})
            if kinds["air"] < 2 and kinds["land"] < 2 and not rations(pos, going):
                raise
            drag = _sparingly(pos, going, begin, refusal)
    elif pos.spaces[target].sea or not drag.send_by_passage(going):
        return None
    result = drag.result
    if not result.moves:
        raise Refused("They are there already.")
    sent = (move for move in result.moves if not result.passage)
    if errands := [missions(pos, pos.find(m.units)[0])[m.mission] for m in sent if m.mission]:
        lead = min(errands, key=lambda errand: errand.joins)
        along = dict.fromkeys(e.label.lower() for e in errands if e.label != lead.label)
        result.mission = replace(lead, label=" and ".join([lead.label, *along]))
    beach = next((m.path[-2] for m in result.moves if pos.spaces[m.path[-2]].sea), None)
    if beach and escorts and beach != escorts[0].space:
        Drag(drag.table, beach, via, result=result).send(escorts, every_kind=False)
    return result
