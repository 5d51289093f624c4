"""Edits of the board itself, and what follows from them."""

import math
import os
import random

import pytest
from msgspec.structs import replace

from maps.editing.reshaping import ground_of, merge
from maps.geometry import from_rings, gathered, mismatches
from maps.own.borders import touching, with_borders
from maps.shapes import shapes_of, with_shapes
from maps.topology import Board, Canal, Power, Space, load_board
from rules.design import pieces, redrawing, review, saving, terms
from rules.design.opening import built_in_design, from_game, open_design
from rules.engine.actions import Refused
from rules.files.errors import FileProblem
from rules.files.setups import bare_design
from rules.optional.catalogue import rule_named
from rules.optional.own import terms_of, terms_rule
from rules.optional.written.data import Goal, VictoryData


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


@pytest.fixture(scope="module")
def small():
    """Four lands in a row, the last across the seam, over two seas. One holds two islands."""
    isles = [box(100, 300, 130, 330), box(200, 300, 250, 350)]
    rings = {
        "a": [[box(50, 0, 250, 200)]],
        "b": [[box(250, 0, 350, 200)]],
        "c": [[box(350, 0, 550, 200)]],
        "d": [[box(550, 0, 700, 200)]],
        "isles": [[ring] for ring in isles],
        "west": [[[(0, 200), (50, 200), (250, 200), *box(0, 200, 300, 400)[1:]], *isles]],
        "east": [[[(300, 200), (350, 200), (550, 200), *box(300, 200, 650, 400)[1:]]]],
    }
    rings["b"][0][0].insert(3, (300, 200))
    rings["d"][0][0].insert(3, (650, 200))
    kinds = {id: "sea" if id in ("west", "east") else "land" for id in rings}
    shapes = gathered({id: from_rings(r) for id, r in rings.items()}, kinds, (650, 400), True)
    owners = {"a": "red", "b": "red", "c": "blue", "d": "blue"}
    spaces = {
        id: Space(id.title(), (), kind == "sea", 8 * (kind == "land"), owners.get(id))
        for id, kind in kinds.items()
    }
    powers = {"red": Power("Red", "Red", "red", "a"), "blue": Power("Blue", "Blue", "blue", "c")}
    canals = {"cut": Canal("Cut", ("west", "east"), ("b",))}
    board = Board("small", "Small", powers, spaces, canals, groups={"north": ("a",)})
    return bare_design(with_shapes(with_borders(board, touching(shapes)), shapes, "classic"))


def borders(design, space):
    return set(design.board.spaces[space].borders)


def area(design, space):
    return ground_of(design.board).areas[space].area


def sound(design):
    return not list(mismatches(design.board, shapes_of(design.board)))


def test_a_split_shares_out_the_ground_the_value_and_the_borders(small):
    design = pieces.add(small, ["a"], {"red": {"armor": 2}})
    after = redrawing.split(design, [(100, 60), (100, 120)])  # it runs on at both ends
    assert (area(after, "a"), area(after, "west-a")) == (150 * 200, 50 * 200)
    assert [after.board.spaces[id].value for id in ("a", "west-a")] == [6, 2]
    assert borders(after, "west-a") == {"a", "d", "west"}
    assert borders(after, "a") == {"west-a", "b", "west"}
    assert after.start.owners["west-a"] == "red" and after.start.units == design.start.units
    assert after.board.groups["north"] == ("a", "west-a") and sound(after)


@pytest.mark.parametrize("x", [20, 670, -630])
def test_a_space_on_the_seam_is_split_from_either_side_and_merged_across_it(small, x):
    after = redrawing.split(small, [(x, -5), (x, 205)])
    assert area(after, "east-d") == 30 * 200 and borders(after, "east-d") == {"a", "d", "west"}
    merged = redrawing.merge(after, "east-d", "a")
    assert ground_of(merged.board).areas["a"].bounds == (20, 0, 250, 200)
    assert sound(after) and sound(merged)


@pytest.mark.parametrize(
    ("line", "chosen"), [([(160, 280), (160, 370)], "isles"), (box(90, 290, 140, 340), "isles")]
)
def test_islands_are_parted_by_a_line_or_a_loop(small, line, chosen):
    after = redrawing.split(small, line, chosen)
    assert area(after, "west-isles") == 30 * 30 and borders(after, "west-isles") == {"west"}


def test_a_loop_cuts_out_an_enclave(small):
    after = redrawing.split(small, box(400, 20, 440, 60))
    assert area(after, "north-c") == 1600 and borders(after, "north-c") == {"c"} and sound(after)


def test_no_ship_gets_round_a_canal_whose_zone_or_bank_is_split(small):
    after = redrawing.split(small, [(400, 260), (500, 260)])
    assert {c.between for c in after.board.canals.values()} == {
        ("west", "east"),
        ("west", "north-east"),
    }
    after = redrawing.split(small, [(260, 150), (340, 150)])
    assert after.board.canals["cut"].controlled_by == ("south-b",)


def test_borders_set_by_hand_outlast_a_split(small):
    design = redrawing.set_border(redrawing.set_border(small, "a", "b", False), "a", "isles", True)
    after = redrawing.split(design, [(60, 150), (240, 150)])
    assert borders(after, "a") == {"d", "south-a"}
    assert borders(after, "south-a") == {"a", "d", "west", "isles"}


def test_a_merge_brings_all_together_in_the_capital(small):
    design = pieces.add(small, ["a", "b"], {"red": {"infantry": 2, "factory": 1}})
    goal = VictoryData(goals=(Goal(hold=("b", "d")),))
    design = terms.set_rules(design, terms_rule({}, goal, "classic", design.board))
    after = redrawing.merge(design, "b", "a")
    assert after.start.units == {"a": {"red": {"infantry": 4, "factory": 2}}}
    assert after.board.spaces["a"].value == 16 and "b" not in after.start.owners
    assert after.board.canals["cut"].controlled_by == ("a",) and sound(after)
    assert [p.space for p in review.problems(after, review.position(after)) if p.blocks] == ["a"]
    after = redrawing.split(after, [(100, 60), (100, 120)])
    assert terms_of(after.rules.optional)[1].goals[0].hold == ("a", "west-a", "d")


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        (lambda d: redrawing.merge(d, "a", "west"), "Land merges with land"),
        (lambda d: redrawing.merge(d, "a", "c"), "Both are capitals"),
        (lambda d: redrawing.split(d, [(60, 60), (60, 60)]), "Draw a line"),
        (lambda d: redrawing.split(d, [(50, 3), (53, 0)]), "too little"),
        (lambda d: redrawing.rename(d, "a", " ISLES "), "already known"),
        (lambda d: redrawing.rename(d, "a", "?"), "needs a letter"),
        (lambda d: redrawing.add_canal(d, "west", "east"), "joins them already"),
        (lambda d: terms.set_side(d, "red", "blue"), "each side keeps"),
    ],
)
def test_what_makes_no_sense_is_refused(small, edit, says):
    with pytest.raises(Refused, match=says):
        edit(small)


def test_places_that_rules_need_are_kept():
    europe = built_in_design("europe")
    assert redrawing.survivor(europe, "belorussia", "leningrad") == ("leningrad", "belorussia")
    with pytest.raises(Refused, match="needs Archangel"):
        redrawing.merge(europe, "leningrad", "archangel")
    classic = built_in_design("classic")
    rule = [rule_named("third.one-panama-zone")()]
    with pytest.raises(Refused, match="needs the Panama Canal"):
        redrawing.set_canal(terms.set_rules(classic, rule), "panama", None)
    with pytest.raises(Refused, match="needs the Panama Canal"):
        terms.set_rules(redrawing.set_canal(classic, "panama", None), rule)


@pytest.mark.parametrize(("closed", "left"), [("b", ()), ("a", ("a",))])
def test_merged_land_is_impassable_only_if_the_space_that_stays_was(small, closed, left):
    board = replace(small.board, groups={"impassable": (closed,), "air-bases": ("b",)})
    assert merge(board, "a", "b").groups == {"impassable": left, "air-bases": ("a",)}


def test_a_design_with_problems_is_saved_with_its_board_and_reads_back(small, tmp_path):
    design = terms.set_capital(redrawing.split(small, [(100, 60), (100, 120)]), "blue", "a")
    design = pieces.add(
        redrawing.rename(design, "west-a", "Åland: #1"), ["west-a"], {"red": {"armor": 1}}
    )
    folder, board = tmp_path / "small", saving.printable(design.board)
    saving.save_board(board, folder)
    (path := saving.fresh_setup(folder)).write_text(saving.setup_text(design, board, folder, path))
    again, home = open_design(path)
    assert home == path and (again.start, again.board.powers) == (design.start, design.board.powers)
    assert saving.unchanged(again.board, saving.kept_in(folder))
    assert saving.geography(again.board)[1:] == saving.geography(design.board)[1:]


def test_a_game_on_an_own_board_becomes_a_design(small):
    assert from_game(small.game()).board == small.board


def test_a_board_is_changed_for_all_only_if_no_other_set_up_would_break(small, tmp_path):
    named = redrawing.rename(small, "a", "Avalon")
    (other := tmp_path / "other.yaml").write_text("units: {AVALON: {red: {armor: 1}}}")
    bridged = terms.set_value(redrawing.set_border(named, "a", "c", True), ["a"], 1)
    shared = saving.for_all(bridged.board, named.board, [other])
    assert shared.spaces["a"] == replace(bridged.board.spaces["a"], value=8)
    for edited in (redrawing.rename(named, "a", "Arden"), redrawing.merge(named, "a", "b")):
        assert saving.for_all(edited.board, named.board, [other]) is None


def test_random_cuts_leave_a_real_map_covered_and_its_borders_true():
    dice, design = random.Random(1), built_in_design("classic")
    cuts = int(os.environ.get("BRIDGEHEAD_CUTS", 4))
    for _ in range(cuts):
        areas = [a for a in ground_of(design.board).shapes.features if a.id in design.board.spaces]
        spot = dice.choice([a.properties for a in areas if a.properties.radius > 12])
        (x, y), turn = spot.anchor, dice.uniform(0, math.tau)
        dx, dy = spot.radius * math.cos(turn) / 2, spot.radius * math.sin(turn) / 2
        design = redrawing.split(design, [(x - dx, y - dy), (x, y), (x + dx, y + dy)])
    assert len(design.board.spaces) == 128 + cuts and sound(design)
    assert sum(space.value for space in design.board.spaces.values()) == 90 + 57


def test_a_board_with_no_set_up_opens_but_is_never_saved_over(small, tmp_path):
    saving.save_board(small.board, tmp_path)
    design, home = open_design(tmp_path)
    assert (design.start, design.folder, home) == (small.start, tmp_path.resolve(), None)


def test_a_board_that_lacks_what_its_edition_needs_is_refused(tmp_path):
    saving.save_board(merge(load_board("europe"), "belorussia", "moscow"), tmp_path)
    with pytest.raises(FileProblem, match="needs Moscow"):
        open_design(tmp_path)
