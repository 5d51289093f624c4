"""A design is saved as the differences from its base, and reads back the same."""

from random import Random

import pytest
import yaml
from msgspec.structs import replace

from rules.design import pieces, review, terms
from rules.design.forum_lists import as_list, paste_list
from rules.design.opening import blank, built_in_design, from_game, open_design
from rules.design.writing import as_yaml
from rules.files.errors import FileProblem
from rules.files.facts import summary
from rules.files.layers import built_in_setups
from rules.files.setups import read_design, read_setup
from rules.optional.catalogue import choices_of, choose
from tests.random_play import random_actions, scrambled_game

CLASSIC = built_in_design("classic")


def facts(design):
    rules = choices_of(design.rules.optional)
    words = (design.title, design.notes, design.fresh_start, design.start.bought)
    return summary(review.position(design)), design.board, list(design.board.powers), rules, words


def test_an_untouched_design_is_one_line():
    assert as_yaml(CLASSIC) == "base: classic\n"


def test_only_the_differences_are_written():
    design = pieces.add(CLASSIC, ["libya"], {"germany": {"infantry": 2}})
    design = terms.set_cash(pieces.paint(design, ["persia"], "japan"), "uk", 5)
    design = terms.set_value(replace(design, title="No: 007"), ["libya"], 4)
    assert yaml.safe_load(as_yaml(design)) == {
        "title": "No: 007",
        "base": "classic",
        "values": {"libya": 4},
        "owners": {"persia": "japan"},
        "money": {"uk": 5},
        "units": {"libya": {"germany": {"infantry": 3, "armor": 1}}},
    }


def test_a_design_from_an_empty_board_does_not_list_what_it_lacks():
    design = pieces.add(blank("classic"), ["karelia"], {"germany": {"armor": 2}})
    assert yaml.safe_load(as_yaml(design)) == {
        "title": "",
        "base": "classic",
        "empty": True,
        "fresh-start": True,
        "owners": {"karelia": "germany"},
        "units": {"karelia": {"germany": {"armor": 2}}},
    }


def test_a_preset_with_a_rule_switched_off_rests_on_the_plain_game():
    design = terms.set_rules(built_in_design("club"), choose({"club.low-luck": {}}))
    written = yaml.safe_load(as_yaml(design))
    assert (written["base"], written["rules"]) == ("classic", ["club.low-luck"])


def random_edit(design, rng):
    space, other = rng.sample(list(design.board.spaces), 2)
    power, kind = rng.choice(list(design.board.powers)), rng.choice(list(design.rules.kinds))
    full = rng.choice(list(design.start.units) or [space])
    edits = [
        lambda: pieces.add(design, [space, full], {power: {kind: rng.randint(-1, 3)}}),
        lambda: pieces.move(design, full, other, design.start.units.get(full, {})),
        lambda: pieces.clear(design, [full]),
        lambda: pieces.paint(design, [space, full], rng.choice([power, power, None])),
        lambda: terms.set_cash(design, power, rng.choice([0, 7])),
        lambda: terms.set_technologies(design, power, rng.choice([[], ["rockets"]])),
        lambda: terms.set_value(design, [space], rng.randint(0, 9)),
        lambda: terms.set_capital(design, power, space),
        lambda: terms.set_side(design, power, rng.choice(["axis", "allies"])),
        lambda: terms.set_sitting_out(design, power, rng.random() < 0.5),
        lambda: terms.set_order(design, rng.sample(list(design.board.powers), 5)),
        lambda: terms.set_moment(design, rng.randint(1, 3), (power,), "combat-move"),
        lambda: terms.set_rules(design, choose(rng.choice([{}, {"tmi.sub-pens": {}}]))),
        lambda: replace(design, notes=rng.choice(["", "no", "Two\n  lines: *é*"])),
        lambda: replace(design, fresh_start=not design.fresh_start),
    ]
    return rng.choice(edits)()


@pytest.mark.parametrize("seed", range(6))
def test_any_design_reads_back_the_same_even_with_problems(seed):
    rng = Random(seed)
    design = blank("classic") if seed % 2 else CLASSIC
    for _ in range(40):
        design = random_edit(design, rng)
        text = as_yaml(design)
        assert facts(read_design(text)[0]) == facts(design), text
        if not any(p.blocks for p in review.problems(design, review.position(design))):
            assert summary(read_setup(text).position) == summary(design.game().position)


@pytest.mark.parametrize("name", built_in_setups())
def test_a_built_in_set_up_reads_back_the_same_and_is_never_saved_over(name):
    design, path = open_design(built_in_setups()[name])
    assert path is None
    assert facts(read_design(as_yaml(design))[0]) == facts(design)


def test_a_game_in_progress_becomes_a_set_up_of_its_position():
    game, rng = scrambled_game(Random(1)), Random(2)
    first = game.state.turn
    while game.state.turn == first:
        game.push(*random_actions(game, rng))
    assert summary(read_setup(as_yaml(from_game(game))).position) == summary(game.position)


def test_a_file_with_steps_opens_after_them_and_is_not_saved_over(tmp_path):
    file = tmp_path / "steps.yaml"
    file.write_text("base: classic\nplay:\n  - end: turn\n")
    design, path = open_design(file)
    assert (design.start.turn, design.start.money["ussr"], path) == (("germany",), 48, None)


def test_a_rule_that_replaces_a_kind_does_so_in_the_design_until_it_is_switched_off():
    design = terms.set_rules(CLASSIC, choose({"realism.artillery": {}}))
    assert design.start.units["karelia"]["ussr"].keys() & {"aa_gun", "artillery"} == {"artillery"}
    assert yaml.safe_load(as_yaml(design)) == {"base": "classic", "rules": ["realism.artillery"]}
    assert as_yaml(built_in_design("realism")) == "base: realism\n"
    assert terms.set_rules(design, []).start == CLASSIC.start


@pytest.mark.parametrize(
    ("text", "saved_over"),
    [
        ("base: classic\ntitle: 'Game #2'\nrules: [club.low-luck]", True),
        ("base: classic  # as printed", False),
        ("base: other.yaml", False),
        ("base: classic\nrules: [rule.yaml]", False),
    ],
)
def test_a_file_with_comments_or_links_is_not_saved_over(tmp_path, text, saved_over):
    (tmp_path / "other.yaml").write_text("base: classic")
    (tmp_path / "rule.yaml").write_text("title: Cheap\nunits: {armor: 4}")
    (file := tmp_path / "typed.yaml").write_text(text)
    assert open_design(file)[1] == (file if saved_over else None)


def test_a_game_in_its_cash_advance_becomes_a_design_with_its_own_cash():
    game = read_setup("base: europe\nplay: [buy: {infantry: 1}]")
    assert as_yaml(from_game(game)) == "base: europe\n"


def test_a_power_that_a_rule_adds_keeps_its_units_and_goes_with_the_rule():
    rule = "base: europe-pacific\nrules: [joined.chinese-civil-war]\n"
    text = rule + "owners: {hunan: communists}\nunits:\n  hunan: {communists: {infantry: 4}}\n"
    design = read_design(text)[0]
    assert as_yaml(design) == as_yaml(from_game(design.game())) == text
    assert "\nCommunists (0 IPCs)\nHunan - 4inf" in as_list(design)
    assert paste_list(design, "Communists\nHunan - 4inf") == design
    assert as_yaml(terms.set_rules(design, [])) == "base: europe-pacific\nunits:\n  hunan: {}\n"


def test_a_shared_treasury_is_counted_once_and_stated_for_its_keeper():
    game = read_setup("base: europe-pacific\nround: 2\nmoney: {usa: 9}")
    assert review.totals(review.position(from_game(game)), ["usa", "china"]).cash == 9
    with pytest.raises(FileProblem, match="line 2: China has no cash of its own"):
        read_setup("base: europe-pacific\nmoney: {china: 9}")
