"""What must hold after every action of any game. Prices and values here are the rulebook's."""

from collections import Counter
from random import Random

import pytest

from rules.engine.actions import Buy, Choose, PutBack, Refused, Research, TakeBack
from rules.engine.game import Entry, Game
from rules.engine.movement import plans
from rules.engine.position import Position
from rules.engine.state import COMBAT_MOVE, State, Unit

PRICES = {
    "infantry": 3,
    "armor": 5,
    "fighter": 12,
    "bomber": 15,
    "transport": 8,
    "submarine": 8,
    "carrier": 18,
    "battleship": 24,
    "aa_gun": 5,
    "factory": 15,
}
RANGES = {"infantry": 1, "aa_gun": 1, "factory": 0, "fighter": 4, "bomber": 6}
SHIPS = {"transport", "submarine", "carrier", "battleship"}
PLANES = {"fighter", "bomber"}
FIXTURES = {"aa_gun", "factory"}
LOADS = {
    "transport": (["infantry"], ["infantry", "infantry"], ["armor"], ["aa_gun"]),
    "carrier": (["fighter"], ["fighter", "fighter"]),
}


def census(state: State) -> Counter:
    return Counter((unit.owner, unit.kind) for stack in state.units.values() for unit in stack)


def _waiting(state: State) -> Counter:
    return Counter({(p, kind): n for p, units in state.bought.items() for kind, n in units.items()})


def _squads(entry: Entry, kind: str) -> Counter:
    found = Counter()
    for event in entry.events:
        for squad in event.units if event.kind == kind else ():
            found[squad.owner, squad.kind] += squad.count
    return found


def check_units_add_up(before: State, after: State, entry: Entry) -> None:
    expected, tray = census(before), _waiting(before)
    expected.update(_squads(entry, "placed"))
    expected.subtract(_squads(entry, "lost") + _squads(entry, "seized"))
    for event in entry.events:
        for squad in event.units if event.kind == "seized" else ():
            assert squad.kind in FIXTURES
            expected[event.power, squad.kind] += squad.count
    assert expected == census(after)
    assert not any(kind in FIXTURES - {"aa_gun"} for _, kind in _squads(entry, "lost"))
    for action in entry.actions:
        if isinstance(action, Buy | PutBack):
            for kind, count in action.units.items():
                tray[before.turn[0], kind] += count if isinstance(action, Buy) else -count
    tray.subtract(_squads(entry, "placed") + _squads(entry, "forfeited"))
    assert tray == _waiting(after)


def check_money_adds_up(before: Position, after: State, entry: Entry) -> None:
    """Against the events, and again from the actions, the dice and the map alone."""
    was, board, (power,) = before.state, before.board, before.state.turn
    told, due = dict(was.money), dict(was.money)
    for event in entry.events:
        if event.money:
            told[event.power] += event.money
    assert told == after.money
    discount = "industrial-technology" in was.technologies.get(power, ())
    for action in entry.actions:
        if isinstance(action, Research):
            due[power] -= 5 * action.dice
        elif isinstance(action, Buy | PutBack):
            cost = sum((PRICES[kind] - discount) * n for kind, n in action.units.items())
            due[power] += cost if isinstance(action, PutBack) else -cost
    for event in entry.events:
        if event.kind == "fired" and not event.dice[0].needs:
            victim, damage = was.held[event.space], sum(die.face for die in event.dice)
            # Raids come before captures (C7.1), so they burn what a walk-in has plundered.
            due[power] -= min(damage, was.loot.get(victim, 0))
            due[victim] = max(0, due[victim] - damage)
    due[power] -= 3 * len(after.owners.keys() - was.owners.keys())
    for other, facts in board.powers.items():
        fell = was.owners[facts.capital] == other != after.owners[facts.capital]
        if fell:
            due[power], due[other] = due[power] + due[other], 0
    turn_over = after.turn != was.turn or (after.victory and was.phase == "place")
    if turn_over and after.owners[board.powers[power].capital] == power:
        due[power] += sum(board.spaces[s].value for s, p in after.owners.items() if p == power)
    assert due == after.money
    assert min(due.values()) >= 0


def check_entry(before: Position, game: Game) -> None:
    entry = game.history[-1]
    if not isinstance(entry.actions[0], TakeBack):
        check_units_add_up(before.state, game.state, entry)
        check_money_adds_up(before, game.state, entry)
    if before.state.phase == game.state.phase == COMBAT_MOVE:
        assert game.state.dice == before.state.dice
        assert {u.id for u in before.all_units()} == game.position.roster().keys()
    if entry.rolled:
        assert not game.can_undo
    else:
        after = game.state
        game.undo()
        assert game.state == before.state
        game.redo()
        assert game.state == after
    check_board(game.position, turn_over=game.state.turn != before.state.turn)


def check_board(pos: Position, turn_over: bool) -> None:
    state = pos.state
    for space, stack in state.units.items():
        sea, kinds = pos.spaces[space].sea, [unit.kind for unit in stack]
        holds = {}
        for unit in stack:
            assert unit.space == space
            assert sea or (unit.kind not in SHIPS and not unit.aboard)
            assert not sea or unit.aboard or unit.kind in SHIPS | PLANES
            if unit.aboard:
                holds.setdefault(unit.aboard, []).append(unit)
            if unit.spent:
                far = unit.kind in PLANES and pos.knows(unit.owner, "long-range-aircraft")
                assert unit.spent <= RANGES.get(unit.kind, 2) + 2 * far
            if unit.kind == "factory":
                assert unit.owner == state.owners[space]
        for id, cargo in holds.items():
            ship = pos.roster()[id]
            assert ship.space == space
            assert [unit.kind for unit in cargo] in LOADS[ship.kind]
            assert {pos.side(unit.owner) for unit in cargo} == {pos.side(ship.owner)}
        assert sea or (kinds.count("aa_gun") <= 1 and kinds.count("factory") <= 1)
        if turn_over:
            sides = {pos.side(unit.owner) for unit in stack}
            assert len(sides) == 1 and (sea or sides == {pos.side(state.owners[space])})
            for unit in stack:
                assert unit == Unit(unit.id, unit.kind, unit.owner, space, unit.aboard)
                assert not sea or unit.aboard or unit.kind in SHIPS
    if state.decision:
        state.decision.check(state.decision.default)
        assert isinstance(state.decision.default, Choose) and state.decision.powers


def _drop(game: Game, units: list[Unit], target: str, via: tuple[str, ...]) -> plans.Plan:
    return plans.meanings(game.position, units, target, via)[0]


def check_lights(game: Game, units: list[Unit], rng: Random, samples: int) -> None:
    """A lit destination takes the drop, and an unlit one refuses it."""
    pos, via = game.position, ()
    near = sorted({s for b in pos.spaces[units[0].space].borders for s in pos.spaces[b].borders})
    if rng.random() < 0.15:
        via = (rng.choice(pos.spaces[units[0].space].borders),)
    lit = plans.destinations(pos, units, via)
    if lit:
        assert any(plans.can_move(pos, unit) for unit in units), (units, lit)
    for target in rng.sample(sorted(lit), min(samples, len(lit))):
        Game(game.rules, game.state).push(*_drop(game, units, target, via).moves)
    nearby = {*near, *pos.spaces[units[0].space].borders, rng.choice(list(pos.spaces))}
    unlit = sorted(nearby - lit)
    for target in rng.sample(unlit, min(samples, len(unlit))):
        with pytest.raises(Refused):
            _drop(game, units, target, via)
