"""Drags on boards with links, bases, truces and convoys: what is lit is what the judge allows."""

import os
from itertools import pairwise
from random import Random

import pytest

from rules.engine.actions import Move, Refused
from rules.engine.game import Game
from rules.engine.movement.plans import destinations, meanings, plan
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE
from rules.files.setups import read_setup
from rules.mechanisms.convoys import why_closed
from rules.odds.threats import threats
from tests.random_play import random_actions, random_group

LONG = os.environ.get("BRIDGEHEAD_GAMES")
TOGGLES = "rules: [joined.german-rail, joined.paratroops, joined.chinese-civil-war]"


def joined(text, phase=NONCOMBAT_MOVE):
    return read_setup(f"base: europe-pacific\nround: 2\nphase: {phase}\n{text}")


def stack(game, space, kind):
    return [unit for unit in game.position.units(space) if unit.kind == kind]


def walks(board, start, longest):
    """Every path of borders and links, whatever they cost."""
    found = [(start,)]
    for path in found:
        far = (end for link in board.links if path[-1] in link.between for end in link.between)
        if len(path) <= longest:
            found += [(*path, s) for s in (*board.spaces[path[-1]].borders, *far) if s not in path]
    return found[1:]


def allowed(game, unit, path):
    try:
        Game(game.rules, game.state).push(Move((unit.id,), path))
    except Refused:
        return False
    return True


@pytest.mark.parametrize(
    ("space", "kind", "longest"),
    [("sz-5", "destroyer", 4), ("sz-9", "battleship", 4), ("us-east-coast-sz", "destroyer", 3)],
)
def test_a_ship_is_lit_just_the_zones_that_some_path_reaches(space, kind, longest):
    game = joined("turn: [ussr, uk, usa, china]")
    ship = stack(game, space, kind)[0]
    paths = walks(game.rules.board, space, longest)
    at_sea = (path for path in paths if all(game.position.spaces[s].sea for s in path))
    ends = {path[-1] for path in at_sea if allowed(game, ship, path)}
    assert ends and destinations(game.position, [ship]) == ends


def test_a_fighter_crosses_six_borders_from_base_to_base_and_five_to_other_land():
    fighter = "units: {western-usa: {usa: {fighter: 1}}}"
    game = joined(f"turn: [ussr, uk, usa, china]\n{fighter}")
    lit = destinations(game.position, stack(game, "western-usa", "fighter"))
    # Sea Zones 5, 4, 10 and 15 to Solomon is 3, and one more to New Britain; Fiji is 4.
    assert {"solomon", "new-britain", "fiji"} <= lit
    assert not {"new-guinea", "new-zealand", "papua"} & lit


def test_infantry_and_artillery_share_the_only_transport():
    game = joined(
        "turn: [ussr, uk, usa, china]\nunits: {karelia: {ussr: {infantry: 3, artillery: 2}}}"
    )
    found = plan(game.position, game.position.units("karelia"), "white-sea-sz")
    game.push(*found.moves)
    aboard = [unit.kind for unit in game.position.units("white-sea-sz") if unit.aboard]
    assert sorted(aboard) == ["artillery", "infantry"] and len(found.left_behind) == 3


def test_one_drag_takes_troops_through_panama():
    game = joined("turn: [ussr, uk, usa, china]")
    (move,) = plan(game.position, stack(game, "eastern-usa", "infantry"), "western-canada").moves
    assert ("us-east-coast-sz", "sz-5") in pairwise(move.path)


def test_the_threat_estimate_knows_the_air_link():
    game = joined("""empty: true
turn: [germany, japan]
units: {tsinghai: {japan: {infantry: 1}}, caucasus: {uk: {bomber: 1}}}""")
    (threat,) = threats(game.position, "japan")
    assert [move.path for move in threat.moves] == [("caucasus", "tsinghai")]


def test_the_aleutians_close_the_alaskan_convoy_only_in_the_advanced_game():
    lost = "owners: {aleutian: japan}"
    assert not why_closed(joined(lost).position, "sz-6")
    assert "Aleutian" in why_closed(joined(f"{lost}\nrules: [joined.advanced]").position, "sz-6")


@pytest.mark.parametrize("seed", range(int(LONG) if LONG and LONG.isdigit() else 1))
@pytest.mark.parametrize("setup", ["europe", "pacific", f"europe-pacific\nround: 2\n{TOGGLES}"])
def test_in_a_random_game_a_drop_is_taken_just_where_it_is_lit(setup, seed):
    rng, game = Random(seed), read_setup(f"seed: {seed}\nbase: {setup}")
    last = game.state.round + (3 if LONG else 1)
    while game.state.round < last and not game.state.victory:
        pos = game.position
        moving = pos.state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE) and not pos.state.decision
        if moving and (group := random_group(pos, rng)):
            lit, away = destinations(pos, group), pos.rules.distances(group[0].space)
            unlit = [space for space in away if space not in lit and 0 < away[space] <= 4]
            for target in rng.sample(sorted(lit), min(len(lit), 1)):
                Game(game.rules, game.state).push(*meanings(pos, group, target)[0].moves)
            with pytest.raises(Refused):
                meanings(pos, group, rng.choice(unlit))
        game.push(*random_actions(game, rng))
        spaces = game.rules.board.spaces
        assert all(spaces[space].owner for space in game.state.owners)  # no neutral, no open sea
