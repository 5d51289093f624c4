"""Playing at random under any rules, with an audit after every action."""

from rules.editions import rule_set
from rules.engine.actions import TakeBack
from rules.engine.game import Game
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE
from rules.files import saves
from rules.optional.catalogue import choices_of, choose
from tests.random_play import random_actions, random_group
from tests.rules import audit

MOST_ACTIONS = 5000  # in a round; more would mean that the game goes round in circles


def check_the_books(before, after, entry):
    """Every unit and IPC that came or went was told of."""
    money, units = dict(before.state.money), audit.census(before.state)
    for event in entry.events:
        if event.money:
            money[before.treasury(event.power)] += event.money
        if event.kind == "reduced":
            was, now = event.units
            units.update({(was.owner, was.kind): -was.count, (now.owner, now.kind): now.count})
        for squad in event.units:
            units[squad.owner, squad.kind] += squad.count * {
                "placed": 1,
                "lost": -1,
                "recalled": -1,
                "seized": -1,
            }.get(event.kind, 0)
            units[event.power, squad.kind] += squad.count * (event.kind == "seized")
    assert (money, units) == (after.money, audit.census(after))
    debtors = {before.side(power) for power, cash in money.items() if cash < 0}
    assert debtors <= ({"allies"} if before.rules.edition == "europe-pacific" else set())


def check_the_board(pos):
    for unit in pos.all_units():
        kind, sea = pos.kind(unit), pos.spaces[unit.space].sea
        assert unit.aboard or kind.domain == "air" or sea == (kind.domain == "sea")
        assert not unit.aboard or pos.roster()[unit.aboard].space == unit.space
    if decision := pos.state.decision:
        decision.check(decision.default)


def play_audited(game, rng, rounds, most=None):
    """A twin game, whose rules were switched on in the other order, must go the same way.

    `most` cuts the game short after that many actions.
    """
    backwards = reversed(choose(choices_of(game.rules.optional), edition=game.rules.edition))
    twin = Game(rule_set(game.rules.board, game.rules.edition, backwards), game.state)
    last = game.state.round + rounds
    while game.state.round < last and not game.state.victory and len(game.history) != most:
        before = game.position
        moving = before.state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE) and not before.state.decision
        if moving and rng.random() < 0.3 and (group := random_group(before, rng)):
            audit.check_lights(game, group, rng, samples=1)
        actions = random_actions(game, rng)  # some legal action always remains
        assert game.push(*actions) == twin.push(*actions) and game.state == twin.state
        entry, after = game.history[-1], game.state
        if not isinstance(actions[0], TakeBack):
            check_the_books(before, after, entry)
        check_the_board(game.position)
        if not entry.rolled:
            game.undo()
            assert game.state == before.state
            game.redo()
        if after.decision or rng.random() < 0.1:
            recent = Game(game.rules, after, history=game.history[-1:])
            assert saves.read_save(saves.encode(recent), "the save").state == after
        assert len(game.history) < rounds * MOST_ACTIONS
    reloaded = saves.read_save(saves.encode(game), "the save")
    assert (reloaded.state, reloaded.history) == (game.state, game.history)
