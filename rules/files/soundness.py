"""Checking that a game read from a file makes sense, so that it can't fail later in play."""

from collections.abc import Sequence

from msgspec.structs import replace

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
from rules.files.unsound import (
    MOST,
    Unsound,
    require,
    require_known,
    require_shallow,
    require_within,
)

FACES = range(1, SIDES + 1)


def check_game(game: Game) -> None:
    """The present, the log, and every earlier position that undo can reach."""
    require_known("power", game.players, game.rules.board.powers)
    check_position(game.position)
    _check_log(game.position, game.history)
    state = game.state
    for entry in reversed(game.history):
        if entry.rolled:
            break
        state = checked_patch(state, entry.back)
        check_position(Position(game.rules, state))


def checked_patch(state: State, patch: Patch) -> State:
    mappings = [name for name in State.__struct_fields__ if isinstance(getattr(state, name), dict)]
    require_known(
        "part of a game called", patch.fields, set(State.__struct_fields__) - set(mappings)
    )
    require_known("part of a game called", patch.keys, set(mappings) - {"units"})
    require(all(not u or u.id == id for id, u in patch.units.items()), "a unit has two ids")
    return patched(state, patch)


def _check_log(pos: Position, history: Sequence[Entry]) -> None:
    """Each kind of name is checked in one sweep, as a long game has many thousands."""
    require_shallow(*(part for entry in history for part in (entry.back.fields, entry.back.keys)))
    for entry in history:
        require(entry.actions, "an entry of its history is empty")
        for action in entry.actions:
            if isinstance(action, Move):
                whole = entry.events and len(action.path) > 1
                require(whole, "a move in its history is incomplete")
                require_known("space", action.path + action.fetch, pos.spaces)
            elif isinstance(action, Place):
                require(entry.events, "a placement in its history is incomplete")
                require_known("space", [action.space], pos.spaces)
                require_known("unit", action.units, pos.rules.kinds)
    events = [event for entry in history for event in entry.events]
    squads = [squad for event in events for squad in event.units]
    dice = [die for event in events for die in event.dice]
    pieces: list[Squad | Die] = [*squads, *(die for die in dice if die.kind or die.owner)]
    require_known("space", [event.space for event in events if event.space], pos.spaces)
    require_known("power", [event.power for event in events if event.power], pos.board.powers)
    require_known("power", [piece.owner for piece in pieces], pos.board.powers)
    require_known("unit", [piece.kind for piece in pieces], pos.rules.kinds)
    require_known("die face", [die.face for die in dice], FACES)
    require_within("a count of units", {squad.count for squad in squads})


def check_position(pos: Position) -> None:
    state, powers, kinds = pos.state, pos.board.powers, pos.rules.kinds
    land = {id for id, space in pos.spaces.items() if space.owner or not space.sea}
    require_known("territory", (*state.owners, *state.held), land)
    require_known("power", (*state.owners.values(), *state.held.values(), *state.turn), powers)
    require_known(
        "power", (*state.money, *state.technologies, *state.bought, *state.researched), powers
    )
    require_known("turn", [state.turn], turn.turns(pos))
    require_known("phase", [state.phase], [phase.id for phase in turn.phases(pos)])
    require_known("space", (*state.battlefields, *(p.space for p in state.placed)), pos.spaces)
    require_known("power", (placed.power for placed in state.placed), powers)
    require_known("unit", (placed.kind for placed in state.placed), kinds)
    require_known("die face", (*state.dice.queue, state.dice.always or 1), FACES)
    require(0 <= state.next_unit <= 100 * MOST, "the next unit's number is out of range")
    require_within("the round", [state.round], 1)
    require_within("a power's cash", state.money.values(), -MOST)
    require_within("a count of units", (placed.count for placed in state.placed), 1)
    require_shallow(state.memory)
    for known in state.technologies.values():
        require_known("technology", known, pos.rules.technologies)
    for waiting in state.bought.values():
        require_known("unit", waiting, kinds)
        require_within("a count of units", waiting.values(), 1)
    if victory := state.victory:
        require_known("side", [victory.side], [power.side for power in powers.values()])
        require_known("power", victory.champions, powers)
    _check_units(pos)
    _check_battle(pos)
    _check_decision(pos)


def _check_units(pos: Position) -> None:
    state, units = pos.state, list(pos.all_units())
    require_known("space", state.units, pos.spaces)
    require_known("unit", {unit.kind for unit in units}, pos.rules.kinds)
    require_known("power", {unit.owner for unit in units}, pos.board.powers)
    require(len(pos.roster()) == len(units), "two units have the same id")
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
    require_known("space", (*unit.route, *coasts), pos.spaces)
    require(not any(pos.spaces[coast].sea for coast in coasts), "troops land in a sea zone")
    require_known("unit", (kind for kind, _ in unit.unloaded), pos.rules.kinds)
    require_within("a unit's movement or damage", [unit.spent, unit.damage])
    require(len(unit.route) != 1, f"the route of unit {unit.id} is incomplete")
    require(unit.aboard or not unit.landing, f"unit {unit.id} has no ship to land from")
    try:
        trip = trip_of(unit)
    except (ValueError, TypeError):
        raise Unsound(f"the flight of unit {unit.id} can't be read") from None
    if trip:
        in_order = 0 <= trip.start <= trip.board < trip.drop < len(unit.route)
        require(in_order, f"the flight of unit {unit.id} is not on its route")
    if unit.mission == RAID or CAPTURED in unit.marks:
        require_known("enemy territory", [unit.space], pos.state.held)


def _check_battle(pos: Position) -> None:
    battle, names = pos.state.battle, [step.name for step in pos.state.steps]
    require_known("step", names, STEPS.keys() | pos.rules.steps.keys())
    inside = [name for name in names if name in BATTLE_STEPS]
    closes = [name in CLOSING_STEPS for name in inside]
    in_order = closes == [False] * (len(inside) - 1) + [True] if battle else not inside
    require(in_order, "its battle and the steps still to come disagree")
    if battle:
        require_known("space", (battle.space, *battle.origins, *battle.beaches), pos.spaces)
        require_known("attacker", [battle.attacker], pos.state.turn)
        require_within("the battle's round", [battle.round])
        # The fallen stay on the battle's lists, so only those still on the board can be checked.
        present = pos.find(battle.attackers + battle.defenders + battle.doomed)
        require(all(u.space == battle.space for u in present), "a unit is far from its battle")


def _check_decision(pos: Position) -> None:
    decision, steps = pos.state.decision, pos.state.steps
    require(bool(decision) == bool(steps), "its decision and the steps still to come disagree")
    require(not any(step.answer for step in steps), "a step is answered before it is asked")
    require_known("power", filter(None, (step.power for step in steps)), pos.board.powers)
    require_known("space", filter(None, (step.space for step in steps)), pos.spaces)
    require_within("a count of hits", (hits.count for step in steps for hits in step.hits))
    if not decision:
        return
    require(decision.powers, "nobody is named to decide")
    require_known("power", decision.powers, pos.board.powers)
    require_known("unit", decision.units, pos.roster())
    require_within("a count of units", (decision.least, decision.most))
    for option in decision.options:
        if option.space is not None:
            require_known("space", (option.space, option.id), pos.spaces)
    try:  # on a table that is thrown away
        perform(Table(pos), decision.default)
    except (Refused, LookupError, AssertionError, StopIteration):
        raise Unsound("its open decision can't be answered") from None
