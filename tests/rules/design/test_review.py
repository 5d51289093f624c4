"""Edits keep owners and units in agreement, and the review finds what is wrong."""

import pytest
from msgspec.structs import replace

from rules.design import pieces, review, terms
from rules.design.opening import blank, built_in_design
from rules.optional.catalogue import choose

CLASSIC = built_in_design("classic")


def problems(design):
    return review.problems(design, review.position(design))


def test_classic_and_an_empty_board_have_no_problems():
    assert problems(CLASSIC) == problems(blank("classic")) == []


@pytest.mark.parametrize(
    ("space", "units", "words"),
    [
        ("libya", {"battleship": 1}, "belong in a sea zone"),
        ("black-sea-sz", {"armor": 1}, "No friendly transport"),
        ("black-sea-sz", {"carrier": 1, "fighter": 3}, "has room for 1 fighter"),
        ("germany", {"factory": 1}, "only one"),
        ("karelia", {"infantry": 1}, "are enemies"),
    ],
)
def test_a_problem_names_its_space(space, units, words):
    [problem] = problems(pieces.add(CLASSIC, [space], {"germany": units}))
    assert (problem.space, problem.blocks) == (space, True)
    assert words in problem.text


def test_a_side_needs_a_power_and_each_power_its_own_capital():
    design = terms.set_side(terms.set_sitting_out(CLASSIC, "japan", True), "germany", "allies")
    assert [p.text for p in problems(design)] == ["No power plays for the Axis."]
    assert [p.space for p in problems(terms.set_capital(CLASSIC, "uk", "russia"))] == ["russia"]


def test_painting_hands_over_the_gun_and_factory_and_warns_of_the_troops_left():
    design = pieces.paint(CLASSIC, ["karelia", "baltic-sz"], "germany")
    assert design.start.units["karelia"]["germany"] == {"aa_gun": 1, "factory": 1}
    assert [(p.space, p.blocks) for p in problems(design)] == [("karelia", False)]
    assert "karelia" not in pieces.paint(CLASSIC, ["karelia"], None).start.units


def test_the_sides_are_compared():
    pos = review.position(CLASSIC)
    assert review.totals(pos, ["germany", "japan"]).income == 32 + 25
    # 19 infantry, 4 armor, 2 fighters, 2 guns, 2 factories, a transport and a submarine.
    assert review.totals(pos, ["ussr"]).unit_value == 57 + 20 + 24 + 10 + 30 + 8 + 8


def test_damage_moves_with_the_last_ship():
    design = terms.set_rules(CLASSIC, choose({"third.two-hit-battleships": {}}))
    ship = {"germany": {"battleship": 1}}
    design = pieces.set_damage(design, "central-mediterranean-sz", ship)
    design = pieces.move(design, "central-mediterranean-sz", "black-sea-sz", ship)
    assert design.start.damage == {"black-sea-sz": ship}


def test_a_unit_whose_rule_is_switched_off_becomes_the_ordinary_one():
    design = terms.set_rules(blank("classic"), choose({"elf.panzers": {}}))
    design = pieces.add(design, ["germany"], {"germany": {"panzer": 2, "armor": 1}})
    assert terms.set_rules(design, []).start.units == {"germany": {"germany": {"armor": 3}}}


def test_new_sides_that_decide_the_game_or_that_rules_ignore_are_warned_of():
    design = terms.set_rules(CLASSIC, choose({"max.non-aggression-pact": {}}))
    assert not problems(design)
    design = terms.set_side(terms.set_side(design, "ussr", "axis"), "usa", "axis")
    won, pact = (problem.text for problem in problems(design))
    assert "the Axis win at once" in won and "117" in won  # 24 + 32 + 25 + 36
    assert "U.S.S.R. has changed sides" in pact and "pact" in pact


def test_a_power_that_sits_out_gets_no_cash_advance():
    design = terms.set_sitting_out(built_in_design("europe-pacific"), "germany", True)
    assert "germany" not in design.game().state.turn


def test_armies_with_no_cash_anywhere_are_warned_of():
    broke = replace(CLASSIC, start=replace(CLASSIC.start, money={}))
    assert ["No power has cash" in str(problem) for problem in problems(broke)] == [True]
