"""Rule files: what they do, how they are read, and how they travel."""

import json
import re
from pathlib import Path
from random import Random
from textwrap import dedent, indent

import pytest
import yaml
from click.testing import CliRunner
from msgspec.structs import replace

from desktop.cli import main
from rules.engine import research, turn
from rules.files import saves
from rules.files.chosen_rules import setup_keys
from rules.files.document import parse
from rules.files.errors import FileProblem
from rules.files.own_rules import keep_rule, rule_folder
from rules.files.rule_files import as_yaml, checked_rule, read_rule_file
from rules.files.setups import read_setup
from rules.optional.catalogue import rule_named
from rules.optional.packs import BadRules
from rules.optional.written.rule import shipped_data
from tests.random_play import play

ROOT = Path(__file__).parents[3]
GUIDE = (ROOT / "docs" / "writing-rules.md").read_text(encoding="utf-8")
TIGERS, SLOPED, SHORT_WAR = re.findall(r"(?s)```yaml\n(.*?)```", GUIDE)
EVERYTHING = """
title: Everything
options: {toll: 2}
units:
  cruiser: {kind-of: battleship, cost: 12, attack: 3, defense: 3, in-play: 1, requires: radio}
  bunker: {domain: land, cost: 4, defense: 4, move: 0}
  glider: {domain: air, cost: 4, move: 3}
  transport: {defense: 0, loads: [{infantry: 3}, {armor: 1, infantry: 1}]}
  infantry: {attack: 0, per-turn: 3}
prices: {ussr: {armor: 4}}
technologies:
  radio: {name: Radio, income: toll, units: {armor: {attack: 4, move: 3, dice: 2, discount: 1}}}
  jet-power: {units: {fighter: {attack: 4}}}
research-table: [rockets, [radio, jet-power], heavy-bombers]
research-dice: 2
starting-technologies: {ussr: [radio]}
straits: [{zone: baltic-sz, shores: [karelia]}, {zone: north-sea-sz, shores: [uk], effect: stop}]
territory-values: {caucasus: 6}
income: [{power: ussr, ipcs: -1}, {power: ussr, ipcs: 5, hold: [karelia, ukraine], at-least: 1}]
victory: {goals: [{side: allies, hold: [germany, japan]}], last-round: 30}
"""


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def data(text):
    return checked_rule(parse(text, "rule.yaml"))


def game(rule, setup=""):
    return read_setup(f"base: classic\nown-rules:\n  -\n{indent(rule, '    ')}\n{dedent(setup)}")


def test_the_guides_rule_is_checked_and_played_by_file_and_by_id(tmp_path):
    (file := tmp_path / "tigers.yaml").write_text(TIGERS)
    assert run("check", file).exit_code == 0
    setup = tmp_path / "game.yaml"
    setup.write_text(
        dedent("""
        base: classic
        turn: germany
        phase: purchase
        owners: {caucasus: germany}
        units: {caucasus: {}}
        play:
          - {refused: {buy: {tigers: 3}}, rule: own.tigers}
          - buy: {tigers: 2}
          - end: phase
          - end: phase
          - end: phase
          - end: phase
          - place: {space: germany, units: {tiger: 2}}
          - end: turn
        """)
    )
    by_file = run("show", setup, "--json", "--rule", file)
    assert by_file.stderr == ""
    assert json.loads(by_file.stdout)["money"]["germany"] == 32 - 14 + 32 + 3 + 3
    assert "Unknown rule" in run("show", setup, "--rule", "own.tigers").stderr
    keep_rule(data(TIGERS))
    assert run("show", setup, "--json", "--rule", "Own.Tigers").stdout == by_file.stdout
    assert "own.tigers: Tigers (Our Friday table)" in run("rules").stdout
    setup.write_text("base: classic\nrules: [tigers.yaml]\nunits: {libya: {germany: {tiger: 1}}}")
    assert run("check", setup).exit_code == 0


def test_the_guides_technology_is_researched_and_improves_every_kind_of_armor():
    played = game(
        SLOPED,
        """
        rules: [elf.panzers, thompson.super-flattops]
        turn: germany
        technologies: {germany: [industrial-technology]}
        play:
          - dice: [6, 2, 2]
          - research: 1
          - expect: {technologies: {germany: [industrial-technology, sloped-armor]}}
        """,
    )
    pos = played.position
    tank = next(unit for unit in pos.units("germany") if unit.kind == "armor")
    assert (pos.hits_on(tank, "defend"), pos.price("germany", "panzer")) == (3, 4)
    assert pos.hits_on(replace(tank, kind="panzer"), "defend") == 5
    assert len({row.roll for row in research.table(pos)}) == 8


@pytest.mark.parametrize(
    ("position", "winner"),
    [
        ("owners: {japan: usa}", "allies"),
        ("owners: {karelia: germany, india: japan}\nturn: usa", None),  # 63 is under 70
        ("owners: {karelia: germany, india: japan, western-usa: japan}\nturn: usa", "axis"),
        ("owners: {karelia: germany, india: japan, western-usa: japan}", None),  # mid-round
        ("owners: {karelia: germany, western-usa: japan}\nturn: usa", None),
        ("round: 7\nturn: usa", None),
        ("round: 8\nturn: japan", None),
        ("round: 8\nturn: usa", "allies"),
    ],
)
def test_the_guides_victory_conditions_in_a_rule_and_as_a_set_ups_terms(position, winner):
    cleared = "units: {japan: {}, karelia: {}, india: {}, western-usa: {}}"
    setup = f"{position}\n{cleared}\nplay: [{{end: turn}}]"
    terms = SHORT_WAR.partition("\n")[2]
    for played in (game(SHORT_WAR, setup), read_setup(f"base: classic\n{terms}{setup}")):
        assert (played.state.victory and played.state.victory.side) == winner


@pytest.mark.parametrize(("printed", "winner"), [(True, "allies"), (False, None)])
def test_terms_add_to_the_printed_victories_or_replace_them(printed, winner):
    played = read_setup(f"""
        base: classic
        victory: {{printed: {printed}, goals: {{side: axis, income: 100}}}}
        owners: {{germany: uk, japan: usa}}
        units: {{germany: {{}}, japan: {{}}}}
        play: [{{end: turn}}]""")
    assert (played.state.victory and played.state.victory.side) == winner
    assert [gauge.goal for gauge in turn.gauges(played.position)] == [84] * printed + [100]


def test_with_no_winner_named_the_richer_side_wins_the_last_round():
    played = read_setup("base: classic\nvictory: {last-round: 1}\nturn: usa\nplay: [{end: turn}]")
    assert played.state.victory.side == "allies" and "90 to 57" in played.state.victory.reason


def test_every_kind_of_change_takes_effect():
    pos = game(EVERYTHING, "technologies: {ussr: [jet-power]}").position
    tank, plane = (
        next(u for u in pos.units("russia") if u.kind == k) for k in ("armor", "fighter")
    )
    assert (pos.hits_on(tank, "attack"), pos.movement(tank), pos.dice(tank, "attack")) == (4, 3, 2)
    assert (pos.hits_on(plane, "attack"), pos.hits_on(plane, "defend")) == (4, 5)
    assert (pos.price("ussr", "armor"), pos.price("uk", "armor")) == (3, 5)
    assert turn.income(pos, "ussr") == 24 + 3 + 2 - 1 + 5
    table = [(row.roll, row.name) for row in research.table(pos)]
    assert table == [("2", "Rockets"), ("3", "Radio or Jet Power"), ("4", "Heavy Bombers")]
    game(
        EVERYTHING,
        """
        phase: purchase
        play:
          - {refused: {buy: {cruiser: 2}}, rule: own.everything}
          - {refused: {buy: {infantry: 4}}, rule: own.everything}
          - end: turn
          - end: phase
          - {refused: {buy: {cruiser: 1}}, rule: own.everything}
          - end: phase
          - refused: {move: {units: {submarine: 1}, path: [baltic-sz, north-sea-sz]}}
            rule: own.everything
        """,
    )


def test_a_random_game_under_every_kind_of_change_is_saved_and_opened():
    played = game(EVERYTHING, "seed: 3\nrules: [elf.panzers]\nunit-values: {panzer: {cost: 9}}")
    play(played, Random(3), 2)
    opened = saves.read_save(saves.encode(played), "game")
    assert opened.state == played.state and opened.rules.kinds == played.rules.kinds
    assert opened.rules.kinds["panzer"].cost == 9


def test_a_games_own_copy_wins_over_the_players(tmp_path):
    keep_rule(data(TIGERS))
    first = read_setup("base: classic\nrules: [own.tigers]")
    setup = yaml.safe_dump({"base": "classic", **setup_keys(first.rules.optional)})
    keep_rule(data(TIGERS.replace("cost: 7", "cost: 9")))
    assert read_setup("base: classic", rules=["own.tigers"]).rules.kinds["tiger"].cost == 9
    assert read_setup(setup, rules=["own.tigers"]).rules.kinds["tiger"].cost == 7
    assert saves.read_save(saves.encode(first), "game").rules.kinds["tiger"].cost == 7


def test_set_up_keys_give_back_the_rules_and_can_undo_a_bases_terms(tmp_path):
    terms = "unit-values: {armor: 6, tiger: {move: 1}}\nvictory: {last-round: 3}\n"
    first = game(EVERYTHING, "rules: [{own.everything: {toll: 4}}]")
    again = read_setup(yaml.safe_dump({"base": "classic", **setup_keys(first.rules.optional)}))
    assert [(r.data, r.option) for r in again.rules.optional] == [(data(EVERYTHING), {"toll": 4})]
    (tmp_path / "tigers.yaml").write_text(TIGERS)
    (tmp_path / "base.yaml").write_text(f"base: classic\nrules: [tigers.yaml]\n{terms}")
    base = read_setup("base: base.yaml", path=tmp_path / "top.yaml").rules
    assert (base.kinds["armor"].cost, base.kinds["tiger"].move) == (6, 1)
    keys = setup_keys([base.by_id["own.tigers"]], base.optional)
    top = read_setup(yaml.safe_dump({"base": "base.yaml", **keys}), path=tmp_path / "top.yaml")
    assert [rule.id for rule in top.rules.optional] == ["own.tigers"]


@pytest.mark.parametrize("path", sorted(ROOT.glob("rules/optional/*/*.yaml")), ids=lambda p: p.stem)
def test_our_own_files_are_in_the_players_format(path):
    meant = replace(read_rule_file(path), id=f"{path.parent.name}.{path.stem.replace('_', '-')}")
    print(f"Ours are read strictly. In full, this one is:\n{as_yaml(meant).decode()}")
    assert rule_named(meant.id).data == meant
    assert run("check", path).exit_code == 0


def test_what_the_form_saves_can_be_shipped_and_a_short_form_says_that_it_cannot(tmp_path):
    (file := tmp_path / "tigers.yaml").write_bytes(as_yaml(data(TIGERS)))
    assert shipped_data("own.tigers", file) == data(TIGERS)
    file.write_text("title: Cheap boats\nunits: {transport: 6}")
    with pytest.raises(BadRules, match=r"tigers\.yaml must be written in full"):
        shipped_data("own.tigers", file)


def test_a_file_reads_alike_however_it_is_typed_or_written():
    typed = (
        "\ufeffTitle: Tigers\r\nAuthor: Our Friday table\r\nUnits:\r\n  tiger: {Kind of: TANK, "
        "Price: 7, attack: 4, Defence: 3, Move: 2, only: [Germans], Per turn: '2'}\r\n"
        "Income: {power: germany, IPCs: +3, hold: [Ukraine S.S.R., CAUCASUS]}"
    )
    assert data(typed.encode()) == data(TIGERS)
    assert data(as_yaml(data(EVERYTHING))) == data(EVERYTHING)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("units: {tiger: {kind-of: armr}}", "Did you mean armor"),
        ("units: {tiger: {cost: 7}}", "A new unit needs `kind-of`"),
        ("units: {tank: {kind-of: armor}}", "already a unit"),
        ("units: {fort: {kind-of: factory}}", "other than an AA gun or a factory"),
        ("units: {armor: {atack: 4}}", "Did you mean attack"),
        ("units: {armor: {attack: 7}}", "from 0 to 6"),
        ("units: {armor: {cost: 0}}", "from 1 to 999"),
        ("units: {fort: {domain: land}}", "needs a `cost`"),
        ("units: {transport: {loads: {submarine: 1}}}", "No ship can carry"),
        ("units: {carrier: {loads: [{fighter: 1}, {armor: 1}]}}", "not both"),
        ("units: {armor: {cost: prize}}\noptions: {price: 5}", "Did you mean price"),
        ("units: {armor: {attack: hit}}\noptions: {hit: 9}", "starts at 9"),
        ("technologies: {a: {name: A, requires: b}, b: {name: B, requires: a}}", "written above"),
        ("technologies: {jet-powr: {income: 1}}", "Did you mean jet-power"),
        ("straits: {zone: germany, shores: [germany]}", "is land"),
        ("straits: {zone: baltic-sz}", "needs `shores`"),
        ("income: {power: uk, ipcs: 2, hold: [india], at-least: 2}", "from 1 to 1"),
        ("victory: {goals: {side: axis}}", "A goal needs"),
        ("victory: {then: axis}", "last-round"),
        ("id: elf.panzers\nunits: {armor: 6}", "are Bridgehead's"),
        ("needs: elf.panzer", "Did you mean elf.panzers"),
        (f"research-table: [{'rockets, ' * 101}]", "at most 100"),
    ],
)
def test_check_gives_the_line_and_the_reason(tmp_path, body, message):
    (file := tmp_path / "bad.yaml").write_text(f"title: Bad\n{body}")
    result = run("check", file)
    assert result.exit_code == 1 and "bad.yaml, line 2: " in result.stderr
    assert message in result.stderr and len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("rule", "other", "why"),
    [
        ("units: {panzer: {kind-of: armor}}", "elf.panzers", "Each adds a unit called panzer"),
        ("research-table: [rockets]", "elf.technology", "its own research table"),
        ("starting-technologies: {uk: long range}", "realism.technology", "does away with"),
    ],
)
def test_rules_that_overlap_clash(rule, other, why):
    with pytest.raises(FileProblem, match=why):
        game(f"title: Mine\n{rule}", f"rules: [{other}]")


def test_a_saves_own_rule_is_checked_like_a_file():
    save = json.loads(saves.encode(game(TIGERS)))
    save["own_rules"][0]["units"]["tiger"]["move"] = 10**6
    with pytest.raises(FileProblem, match=r"damaged.*The move must be"):
        saves.read_save(json.dumps(save).encode(), "game")


def test_a_broken_file_in_the_folder_is_named_and_harms_no_other():
    keep_rule(data(TIGERS))
    (rule_folder() / "typo.yaml").write_text("title: Typo\nunits: {armour: {cots: 4}}")
    result = run("rules")
    assert result.exit_code == 0 and "own.tigers" in result.stdout
    assert "typo.yaml, line 2" in result.stderr


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("rules: {club.low-luck: , Club.Low-Luck: }", "club.low-luck is given twice"),
        ("own-rules: [&a {title: T, units: {armor: 4}}, *a]", "own.t is given twice"),
        ("own-rules: {title: T, conflicts: {a.b: x, A.B: y}}", "a.b is given twice"),
        ("own-rules: {title: T, conflicts: {club.lowluk: x}}", "Did you mean club.low-luck"),
        ("own-rules: {title: T, conflicts: {classic.capital-victory: x}}", "Unknown house rule"),
        ("own-rules: {title: T, units: {t: {like: inf, name: Tank}}}", "already means armor"),
        (f"rules: [{'a' * 5000}.yaml]", "There is no rule file"),
    ],
    ids=range(7),
)
def test_a_set_ups_rules_are_never_misread(keys, message):
    with pytest.raises(FileProblem, match=message):
        read_setup(f"base: classic\n{keys}")


def test_a_board_is_played_with_its_own_edition():
    with pytest.raises(FileProblem, match="line 2: The board classic is played with"):
        read_setup("board: classic\nedition: pacific")
