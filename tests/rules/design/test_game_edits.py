"""Editing a game in progress leaves nothing stale."""

from random import Random

import pytest

from rules.design import pieces, terms
from rules.design.game_edits import edit_of, edit_problems, why_not_editable
from rules.design.opening import from_game
from rules.engine import turn
from rules.engine.actions import Edit, EndPhase, Fight, Refused
from rules.engine.combat.forces import pending
from rules.engine.game import Game
from rules.files import saves
from rules.files.setups import read_setup
from tests.random_play import random_actions, scrambled_game

ATTACK = """
base: classic
turn: uk
phase: combat-move
play:
  - move: {units: {battleship: 1}, path: [north-sea-sz, baltic-sz]}
"""
LANDING = """
base: classic
turn: uk
phase: combat-move
play:
  - move: {units: {infantry: 2}, path: [united-kingdom, north-sea-sz, western-europe]}
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe, germany]}
"""


def apply(game, design):
    return game.push(edit_of(game, design))


@pytest.mark.parametrize("more", ["", "  - end: phase"])
def test_a_battle_goes_where_the_fleets_are_put(more):
    game = read_setup(ATTACK + more)
    before, design = game.state, from_game(game)
    apply(game, pieces.move(design, "baltic-sz", "black-sea-sz", design.start.units["baltic-sz"]))
    assert pending(game.position) == [Fight("black-sea-sz", "uk")]
    assert {event.kind for event in game.history[-1].events} == {"edited"}
    game.undo()
    assert game.state == before


def test_income_and_the_factory_follow_a_new_owner():
    game = read_setup("base: classic\nunits: {karelia: {ussr: {factory: 1}}}")
    events = apply(game, pieces.paint(from_game(game), ["karelia"], "germany"))
    assert [turn.income(game.position, power) for power in ("ussr", "germany")] == [21, 35]
    assert [unit.owner for unit in game.position.units("karelia")] == ["germany"]
    assert events[0].text == "Edit: Karelia S.S.R. now belongs to Germany."


def test_a_landing_and_a_raid_lapse_with_their_targets():
    game = read_setup(LANDING)
    design = pieces.add(from_game(game), ["germany"], {"germany": {"factory": -1}})
    apply(game, pieces.paint(pieces.clear(design, ["western-europe"]), ["western-europe"], "uk"))
    assert not any(unit.landing or unit.mission for unit in game.position.all_units())


def test_troops_whose_enemies_are_removed_in_the_combat_phase_capture():
    steps = "[{move: {units: {infantry: 1}, path: [karelia, ukraine]}}, {end: phase}]"
    game = read_setup(f"base: classic\nphase: combat-move\nplay: {steps}")
    apply(game, pieces.set_forces(from_game(game), {"ukraine": {"ussr": {"infantry": 1}}}))
    assert (game.state.owners["ukraine"], pending(game.position)) == ("ussr", [])


def test_units_that_stay_remember_their_moves():
    game = read_setup(ATTACK)
    apply(game, pieces.add(from_game(game), ["baltic-sz"], {"uk": {"battleship": 1}}))
    routes = sorted(unit.route for unit in game.position.units("baltic-sz") if unit.owner == "uk")
    assert routes == [(), ("north-sea-sz", "baltic-sz")]


def test_another_turn_starts_afresh():
    game = read_setup(ATTACK)
    apply(game, terms.set_moment(from_game(game), 3, ("germany",), "purchase"))
    assert (game.state.round, game.state.turn, game.state.phase) == (3, ("germany",), "purchase")
    assert not any(unit.route for unit in game.position.all_units())


def test_an_impossible_edit_is_refused_and_changes_nothing():
    game = read_setup("base: classic\nunits: {baltic-sz: {germany: {transport: 1, armor: 1}}}")
    before = game.state
    design = pieces.add(from_game(game), ["baltic-sz"], {"germany": {"transport": -1}})
    assert [problem.space for problem in edit_problems(game, design)] == ["baltic-sz"]
    with pytest.raises(Refused, match="No friendly transport"):
        apply(game, design)
    assert game.state == before


def test_a_battle_must_be_finished_first():
    game = read_setup(ATTACK + "  - end: phase")
    game.load_dice([6] * 9)
    game.push(Fight("baltic-sz"))
    assert why_not_editable(game) == "Finish the battle first."
    with pytest.raises(Refused, match="must first decide"):
        game.push(Edit(money={"uk": 1}))


@pytest.mark.parametrize("seed", range(3))
def test_a_game_with_random_edits_can_be_saved_and_played_on(seed):
    rng = Random(seed)
    game, edits = scrambled_game(rng), 0
    while len(game.history) < 120 and not game.state.victory:
        game.push(*random_actions(game, rng))
        if why_not_editable(game):
            continue
        design = from_game(game)
        assert edit_of(game, design) == Edit()
        busy = [u.space for u in game.position.active_units() if u.route] or list(game.state.units)
        space, power = rng.choice(busy), rng.choice(list(design.board.powers))
        kind = rng.choice(list(design.rules.kinds))
        design = pieces.add(design, [space], {power: {kind: rng.choice([-1, -9, 1])}})
        design = pieces.paint(design, [space] * (rng.random() < 0.2), power)
        if edit_of(game, design) != Edit() and not any(
            p.blocks for p in edit_problems(game, design)
        ):
            apply(game, design)
            edits += 1
            recent = Game(game.rules, game.state, history=game.history[-1:])
            assert saves.read_save(saves.encode(recent), "the save").state == game.state
    assert edits > 5


@pytest.mark.parametrize("setup", [ATTACK, LANDING], ids=["fleet", "landing"])
def test_a_move_that_an_edit_makes_pointless_does_not_hold_up_the_phase(setup):
    game = read_setup(setup)
    design = pieces.add(from_game(game), ["baltic-sz"], {"germany": {"submarine": -1}})
    design = pieces.add(design, ["baltic-sz"], {"germany": {"transport": -1}})
    apply(game, pieces.paint(pieces.clear(design, ["western-europe"]), ["western-europe"], "uk"))
    game.push(EndPhase())
    assert not {"baltic-sz", "western-europe"} & {fight.space for fight in pending(game.position)}


def test_a_half_made_move_or_a_cash_advance_is_finished_before_an_edit():
    board = "play: [move: {units: {infantry: 1}, path: [united-kingdom, north-sea-sz]}]"
    game = read_setup(f"base: classic\nturn: uk\nphase: combat-move\n{board}")
    assert why_not_editable(game).startswith("Finish this move")
    assert why_not_editable(read_setup("base: europe")).startswith("Finish this extra buying")
