"""Checking that a game read from a file makes sense, so that it can't fail later in play."""

import re
from collections.abc import Container, Iterable
from itertools import chain
from typing import Any

from msgspec.structs import replace

from maps.shapes import MAX_AREAS, MAX_POINTS, MAX_SPACES, shapes_of
from maps.shapes import SIDES as SIDE_LENGTHS
from maps.topology import BOARDS, MAX_POWERS, Board, as_printed
from rules.engine import turn
from rules.engine.actions import Move, Place, Refused
from rules.engine.combat.battle import CLOSING_STEPS
from rules.engine.dice import SIDES
from rules.engine.events import Die, Squad
from rules.engine.game import Entry, Game
from rules.engine.movement.trips import trip_of
from rules.engine.patches import Patch, patched
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.state import CAPTURED, RAID, State, Unit
from rules.engine.table import BATTLE_STEPS, STEPS, Table

MOST = 10**6  # of anything counted
MOST_NESTING = 32
FACES = range(1, SIDES + 1)


class Unsound(Exception):
    """Says what is wrong, to follow "is damaged:"."""


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Unsound(otherwise)


def _known(what: str, names: Iterable[object], real: Container[Any]) -> None:
    for name in names:
        if name not in real:
            raise Unsound(f"there is no {what} {str(name)[:60]!r}")


def _within(what: str, numbers: Iterable[int], least: int = 0) -> None:
    _require(all(least <= number <= MOST for number in numbers), f"{what} is out of range")


def _shallow(*values: object) -> None:
    level = list(values)
    for _ in range(MOST_NESTING):
        nests = (v.values() if isinstance(v, dict) else v for v in level if type(v) in (dict, list))
        if not (level := [inner for nest in nests for inner in nest]):  # type: ignore[attr-defined]
            return
    raise Unsound("it is nested too deeply")


def check_board(board: Board) -> None:
    if not board.own:  # its picture comes from the shipped board of that id
        _known("board", [board.id], [facts.parent.name for facts in BOARDS.glob("*/board.yaml")])
    drawn, spaces = as_printed(board), board.spaces
    _known("space", spaces, drawn.spaces)
    # A rule may add a force that plays with one of the board's powers.
    _known("power", (p.plays_with or id for id, p in board.powers.items()), drawn.powers)
    _require(spaces.keys() == drawn.spaces.keys(), "part of the board is missing")
    sides = {power.side for power in board.powers.values()}
    _require(sides == {power.side for power in drawn.powers.values()}, "its sides are wrong")
    land = {id for id, space in spaces.items() if not space.sea}
    _known("territory", (power.capital for power in board.powers.values()), land)
    _known("power", {space.owner for space in spaces.values()} - {None}, board.powers)
    _within("a territory's value", (space.value for space in spaces.values()))
    names = [space.name for space in spaces.values()] + [p.name for p in board.powers.values()]
    _require(all(names), "a space or a power has no name")
    for id, space in spaces.items():
        _known("space", space.borders, spaces)
        mutual = all(id in spaces[other].borders for other in space.borders)
        _require(mutual, f"a border of {space.name} is listed from one end only")
    for canal in board.canals.values():
        _known("space", canal.between, spaces)
        _known("territory", canal.controlled_by, land)
    _known("space", (id for link in board.links for id in link.between), spaces)
    _within("a link's cost", (link.cost for link in board.links), 1)
    _known("space", (id for group in board.groups.values() for id in group), spaces)
    _known("space", {space.route for space in spaces.values()} - {None}, spaces)
    colours = (power.colour for power in board.powers.values() if power.colour is not None)
    _require(
        all(re.fullmatch("#[0-9A-Fa-f]{6}", colour) for colour in colours), "a colour is wrong"
    )
    _require(len(sides) > 1, "it has one side")
    _require(len(spaces) <= MAX_SPACES and len(board.powers) <= 2 * MAX_POWERS, "it is too large")


def check_shapes(board: Board) -> None:
    """Those that come with a player's own board. Raises msgspec.DecodeError too."""
    shapes = shapes_of(board)
    _require(all(side in SIDE_LENGTHS for side in shapes.size), "its board's size is out of range")
    kinds = {id: "sea" if space.sea else "land" for id, space in board.spaces.items()}
    drawn = {area.id: area.properties.kind for area in shapes.features}
    _require(len(drawn) == len(shapes.features) <= MAX_AREAS, "its board has too many shapes")
    whole = dict.fromkeys(drawn, "scenery") | kinds == drawn
    _require(whole, "its board's shapes are not those of its spaces")
    parts = [area.polygons for area in shapes.features]
    rings = [ring for polygons in parts for polygon in polygons for ring in polygon]
    closed = all(len(ring) > 3 and ring[0] == ring[-1] for ring in rings)
    _require(closed and all(parts) and all(map(all, parts)), "an outline is not closed")
    # Tidying gives a corner to both of the spaces that share it.
    _require(sum(map(len, rings)) <= 2 * MAX_POINTS, "its board has too many points")
    points = chain(*rings, (area.properties.anchor for area in shapes.features))
    farthest = max(map(abs, chain.from_iterable(points)))
    _require(farthest <= 2 * max(shapes.size), "an outline lies off its board")


def check_game(game: Game) -> None:
    """The present, the log, and every earlier position that undo can reach."""
    _known("power", game.players, game.rules.board.powers)
    check_position(game.position)
    for entry in game.history:
        _check_entry(game.position, entry)
    state = game.state
    for entry in reversed(game.history):
        if entry.rolled:
            break
        state = checked_patch(state, entry.back)
        check_position(Position(game.rules, state))


def checked_patch(state: State, patch: Patch) -> State:
    mappings = [name for name in State.__struct_fields__ if isinstance(getattr(state, name), dict)]
    _known("part of a game called", patch.fields, set(State.__struct_fields__) - set(mappings))
    _known("part of a game called", patch.keys, set(mappings) - {"units"})
    _require(all(not u or u.id == id for id, u in patch.units.items()), "a unit has two ids")
    return patched(state, patch)


def _check_entry(pos: Position, entry: Entry) -> None:
    _require(entry.actions, "an entry of its history is empty")
    _shallow(entry.back.fields, entry.back.keys)
    for action in entry.actions:
        if isinstance(action, Move):
            _require(entry.events and len(action.path) > 1, "a move in its history is incomplete")
            _known("space", action.path + action.fetch, pos.spaces)
        elif isinstance(action, Place):
            _require(entry.events, "a placement in its history is incomplete")
            _known("space", [action.space], pos.spaces)
            _known("unit", action.units, pos.rules.kinds)
    for event in entry.events:
        pieces: list[Squad | Die] = [*event.units, *(d for d in event.dice if d.kind or d.owner)]
        _known("space", filter(None, [event.space]), pos.spaces)
        _known("power", filter(None, [event.power]), pos.board.powers)
        if pieces or event.dice:
            _known("power", (piece.owner for piece in pieces), pos.board.powers)
            _known("unit", (piece.kind for piece in pieces), pos.rules.kinds)
            _known("die face", (die.face for die in event.dice), FACES)
            _within("a count of units", (squad.count for squad in event.units))


def check_position(pos: Position) -> None:
    state, powers, kinds = pos.state, pos.board.powers, pos.rules.kinds
    land = {id for id, space in pos.spaces.items() if space.owner or not space.sea}
    _known("territory", (*state.owners, *state.held), land)
    _known("power", (*state.owners.values(), *state.held.values(), *state.turn), powers)
    _known("power", (*state.money, *state.technologies, *state.bought, *state.researched), powers)
    _known("turn", [state.turn], turn.turns(pos))
    _known("phase", [state.phase], [phase.id for phase in turn.phases(pos)])
    _known("space", (*state.battlefields, *(p.space for p in state.placed)), pos.spaces)
    _known("power", (placed.power for placed in state.placed), powers)
    _known("unit", (placed.kind for placed in state.placed), kinds)
    _known("die face", (*state.dice.queue, state.dice.always or 1), FACES)
    _require(0 <= state.next_unit <= 100 * MOST, "the next unit's number is out of range")
    _within("the round", [state.round], 1)
    _within("a power's cash", state.money.values(), -MOST)
    _within("a count of units", (placed.count for placed in state.placed), 1)
    _shallow(state.memory)
    for known in state.technologies.values():
        _known("technology", known, pos.rules.technologies)
    for waiting in state.bought.values():
        _known("unit", waiting, kinds)
        _within("a count of units", waiting.values(), 1)
    if victory := state.victory:
        _known("side", [victory.side], [power.side for power in powers.values()])
        _known("power", victory.champions, powers)
    _check_units(pos)
    _check_battle(pos)
    _check_decision(pos)


def _check_units(pos: Position) -> None:
    state, units = pos.state, list(pos.all_units())
    _known("space", state.units, pos.spaces)
    _known("unit", {unit.kind for unit in units}, pos.rules.kinds)
    _known("power", {unit.owner for unit in units}, pos.board.powers)
    _require(len(pos.roster()) == len(units), "two units have the same id")
    for space, stack in state.units.items():
        for unit in stack:
            number = unit.id.removeprefix("u")
            issued = number.isdecimal() and len(number) < 10 and int(number) < state.next_unit
            if not issued or unit.space != space or not _in_its_element(pos, unit):
                raise Unsound(f"unit {unit.id[:60]!r} in {pos.name(space)} can't be there")
            if unit != Unit(unit.id, unit.kind, unit.owner, space, unit.aboard):
                _check_doings(pos, unit)


def _in_its_element(pos: Position, unit: Unit) -> bool:
    domain, at_sea = pos.kind(unit).domain, pos.spaces[unit.space].sea
    if unit.aboard is None:
        return domain == "air" or at_sea == (domain == "sea")
    ship = pos.roster().get(unit.aboard)
    if not ship or ship.space != unit.space:
        return False
    # A ship damaged in this battle has yet to lose the planes that it can no longer hold.
    whole = replace(ship, damage=0) if pos.state.steps else ship
    return pos.fits(whole, [cargo.kind for cargo in pos.cargo(ship)])


def _check_doings(pos: Position, unit: Unit) -> None:
    coasts = [coast for _, coast in unit.unloaded] + ([unit.landing] if unit.landing else [])
    _known("space", (*unit.route, *coasts), pos.spaces)
    _require(not any(pos.spaces[coast].sea for coast in coasts), "troops land in a sea zone")
    _known("unit", (kind for kind, _ in unit.unloaded), pos.rules.kinds)
    _within("a unit's movement or damage", [unit.spent, unit.damage])
    _require(len(unit.route) != 1, f"the route of unit {unit.id} is incomplete")
    _require(unit.aboard or not unit.landing, f"unit {unit.id} has no ship to land from")
    try:
        trip = trip_of(unit)
    except (ValueError, TypeError):
        raise Unsound(f"the flight of unit {unit.id} can't be read") from None
    if trip:
        in_order = 0 <= trip.start <= trip.board < trip.drop < len(unit.route)
        _require(in_order, f"the flight of unit {unit.id} is not on its route")
    if unit.mission == RAID or CAPTURED in unit.marks:
        _known("enemy territory", [unit.space], pos.state.held)


def _check_battle(pos: Position) -> None:
    battle, names = pos.state.battle, [step.name for step in pos.state.steps]
    _known("step", names, STEPS.keys() | pos.rules.steps.keys())
    inside = [name for name in names if name in BATTLE_STEPS]
    closes = [name in CLOSING_STEPS for name in inside]
    in_order = closes == [False] * (len(inside) - 1) + [True] if battle else not inside
    _require(in_order, "its battle and the steps still to come disagree")
    if battle:
        _known("space", (battle.space, *battle.origins, *battle.beaches), pos.spaces)
        _known("attacker", [battle.attacker], pos.state.turn)
        _within("the battle's round", [battle.round])
        # The fallen stay on the battle's lists, so only those still on the board can be checked.
        present = pos.find(battle.attackers + battle.defenders + battle.doomed)
        _require(all(u.space == battle.space for u in present), "a unit is far from its battle")


def _check_decision(pos: Position) -> None:
    decision, steps = pos.state.decision, pos.state.steps
    _require(bool(decision) == bool(steps), "its decision and the steps still to come disagree")
    _require(not any(step.answer for step in steps), "a step is answered before it is asked")
    _known("power", filter(None, (step.power for step in steps)), pos.board.powers)
    _known("space", filter(None, (step.space for step in steps)), pos.spaces)
    _within("a count of hits", (hits.count for step in steps for hits in step.hits))
    if not decision:
        return
    _require(decision.powers, "nobody is named to decide")
    _known("power", decision.powers, pos.board.powers)
    _known("unit", decision.units, pos.roster())
    _within("a count of units", (decision.least, decision.most))
    for option in decision.options:
        if option.space is not None:
            _known("space", (option.space, option.id), pos.spaces)
    try:  # on a table that is thrown away
        perform(Table(pos), decision.default)
    except (Refused, LookupError, AssertionError, StopIteration):
        raise Unsound("its open decision can't be answered") from None
