"""Real dice, undo past a roll, branches and the ledger."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.engine.actions import EndPhase, Fight, Refused, Research
from rules.engine.conduct import Conduct
from rules.engine.events import Die, Event
from rules.engine.hooks import Rule
from rules.engine.ledger import ledger, luck
from rules.engine.real_dice import DiceWanted
from rules.engine.timeline import Timeline, branch
from rules.files.errors import FileProblem
from rules.files.saves import encode, read_save
from rules.files.setups import read_setup
from tests.random_play import random_actions, scrambled_game
from tests.rule_sets import largest_rule_set, switched_on

BATTLE = """
base: classic
seed: 1
phase: combat-move
units: {ukraine: {germany: {infantry: 1}}}
play:
  - move: {units: {infantry: 3}, path: [caucasus, ukraine]}
  - end: phase
"""


def wanted(game, *actions, typed=()):
    with pytest.raises(DiceWanted) as caught:
        game.push(*actions, typed=typed)
    return caught.value.roll


def busy_game(house_rules):
    rng = Random(5)
    game = scrambled_game(rng)
    return switched_on(game, largest_rule_set(), rng) if house_rules else game, rng


@pytest.mark.parametrize("house_rules", [False, True])
def test_typing_the_faces_that_the_program_rolled_gives_the_same_game(house_rules):
    game, rng = busy_game(house_rules)
    twin, asked = game.copy(), 0
    twin.conduct = Conduct(typed_dice=True)
    while asked < 40 and not game.state.victory:
        actions, typed = random_actions(game, rng), ()
        events = game.push(*actions)
        dice = [die for event in events for die in event.dice]
        while len(typed) < len(dice):
            roll, asked = wanted(twin, *actions, typed=typed), asked + 1
            these = dice[len(typed) :][: len(roll.dice)]
            assert list(roll.dice) == [replace(die, face=0) for die in these]
            assert roll.powers and roll.purpose
            typed += tuple(die.face for die in these)
        told = twin.push(*actions, typed=typed)
        assert told == tuple(replace(event, typed=bool(event.dice)) for event in events)
        assert twin.state == game.state
    assert asked >= 40


def test_research_asks_for_each_roll_in_turn_and_gives_nothing_away():
    game = read_setup("base: classic\ntyped-dice: yes")
    before = game.state
    first = wanted(game, Research(2))
    assert (first.powers, first.purpose, len(first.dice)) == (("ussr",), "Research", 2)
    assert first.hint == "Each 6 is a breakthrough."
    second = wanted(game, Research(2), typed=(3, 6))
    assert (second.powers, second.purpose, len(second.dice)) == (("ussr",), "Breakthrough", 1)
    with pytest.raises(Refused, match="from 1 to 6"):
        game.push(Research(2), typed=(3, 7))
    assert game.state is before and not game.history
    game.push(Research(2), typed=(3, 6, 1))
    assert game.state.technologies == {"ussr": ("jet-power",)}


def test_a_rule_that_never_tells_of_its_dice_is_asked_for_too():
    class Weather(Rule):
        id, title = "weather", "Weather"

        def react(self, table, event):
            if event.kind == "phase":
                table.remember(self, list(table.roll(2)))

    game = read_setup("base: classic\ntyped-dice: true")
    game.rules.answering[Rule.react] = (Weather(),)
    assert len(wanted(game, EndPhase()).dice) == 2
    game.push(EndPhase(), typed=(4, 5))
    assert game.state.memory["weather"] == [4, 5]


def test_a_roll_is_final_unless_the_set_up_says_otherwise():
    game = read_setup(BATTLE)
    game.push(Fight("ukraine"))
    with pytest.raises(Refused):
        game.undo()
    with pytest.raises(FileProblem, match="true or false"):
        read_setup("base: classic\nundo-rolls: sometimes")


def test_the_record_of_an_undone_roll_outlives_undo_redo_and_saving():
    game = read_setup(BATTLE + "Undo Rolls: true")
    first = game.push(Fight("ukraine"))
    game.undo()
    assert game.push(Fight("ukraine")) == first  # the dice fall as they did
    game.undo()
    game.redo()
    game = read_save(encode(game), "save")
    while game.can_undo:
        game.undo()
    assert [(remark.moment, remark.undo) for remark in game.conduct.remarks] == [(0, True)] * 3
    assert first[2].rolled in game.conduct.remarks[0].text


@pytest.mark.parametrize("house_rules", [False, True])
def test_undo_restores_the_whole_state_after_every_kind_of_action(house_rules):
    game, rng = busy_game(house_rules)
    game.conduct, states = Conduct(undo_rolls=True), []
    while len(states) < 200 and not game.state.victory:
        states.append(game.state)
        game.push(*random_actions(game, rng))
    rolls = sum(entry.rolled for entry in game.history)
    while game.can_undo:
        game.undo()
        assert game.state == states.pop()
    assert len(game.conduct.remarks) == rolls > 0 and not states


def test_a_branch_has_the_position_but_cannot_foretell_the_dice():
    game = read_setup(BATTLE)
    state = game.state
    game.push(Fight("ukraine"))
    other = branch(game, 2)
    assert replace(other.state, dice=state.dice) == state and other.state.dice != state.dice
    assert (len(other.history), len(game.history), game.conduct.remarks) == (2, 3, ())


def test_luck_counts_shots_for_their_owners_and_nothing_else():
    shots = (Die(1, 2, "infantry", "a"), Die(4, 4, "fighter", "b"), Die(6, 3, "armor", "a"))
    events = [
        Event("fired", "", "a", dice=shots),
        Event("fired", "", "b", dice=(Die(5, 1),)),  # what is left of a tally
        Event("research", "", "a", dice=(Die(6),)),
    ]
    a, b = luck("ab", events).values()
    assert (a.dice, a.hits, b.dice, b.hits) == (2, 1, 2, 1)
    assert (a.expected, a.variance) == pytest.approx((5 / 6, 2 / 9 + 1 / 4))
    assert a.deviations == pytest.approx((1 / 6) / (17 / 36) ** 0.5)


def test_the_ledger_has_each_round_as_it_ended():
    game = read_setup("""
        base: classic
        turn: [usa]
        phase: purchase
        play: [buy: {armor: 2}, end: phase, end: phase, end: phase, end: phase,
               place: {space: eastern-usa, units: {armor: 2}}, end: turn, end: phase]
    """)
    start, first, second = ledger(Timeline(game))
    assert [(r.number, r.finished) for r in (first, second)] == [(1, True), (2, False)]
    assert first.powers["usa"].unit_value - start.powers["usa"].unit_value == 10
    assert (first.powers["usa"].income, first.powers["usa"].cash) == (36, 36 - 10 + 36)
