import re

import pytest

from rules.files.errors import FileProblem
from rules.files.facts import summary
from rules.files.reading import Mistakes
from rules.files.saves import save_game
from rules.files.setups import read_setup
from rules.files.sources import open_source


def facts(text):
    return summary(read_setup(f"base: classic\n{text}").position)


def test_classic_is_the_printed_start():
    start = summary(open_source("Classic").position)
    assert (start["round"], start["turn"], start["phase"]) == (1, ["ussr"], "research")
    assert start["money"] == {"ussr": 24, "germany": 32, "uk": 30, "japan": 25, "usa": 36}
    assert (len(start["owners"]), start["owners"]["spain"], start["winner"]) == (
        70,
        "neutral",
        None,
    )


def test_names_and_ids_give_the_same_game():
    by_id = """
turn: [uk]
phase: noncombat-move
technologies: {ussr: [super-submarines]}
units:
  karelia: {ussr: {infantry: 2, armor: 1, aa_gun: 1, factory: 1}}
  north-sea-sz: {usa: {submarine: 2}}
"""
    by_name = """
TURN: United Kingdom
Phase: Non-combat move
Technologies: {U.S.S.R.: Super Subs}
Units:
  Karelia S.S.R.: {Soviet Union: {INF: 2, tanks: 1, AA gun: 1, industrial_complex: 1, bomber: 0}}
  North Sea: {US: {subs: 2}}
"""
    assert facts(by_name) == facts(by_id)


def test_every_space_can_be_written_by_its_name():
    spaces = open_source("classic").rules.board.spaces
    lines = (
        f"  {space.name}: {{uk: {{{'transport' if space.sea else 'armor'}: {count}}}}}\n"
        for count, space in enumerate(spaces.values(), 1)
    )
    units = facts("units:\n" + "".join(lines))["units"]
    assert [sum(units[id]["uk"].values()) for id in spaces] == list(range(1, 129))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    path = tmp_path / "mine.txt"
    path.write_bytes("base: classic\r\ntitle: Zoë\r\nmoney: {uk: 010}\r\n".encode(encoding))
    game = open_source(path)
    assert (game.title, game.state.money["uk"]) == ("Zoë", 10)


def test_aliases_and_merges():
    units = facts("units:\n  china: {usa: &a {inf: 2}}\n  alaska: {usa: {<<: *a, tank: 1}}")[
        "units"
    ]
    assert units["alaska"] == {"usa": {"infantry": 2, "armor": 1}}


def test_seed_players_and_bought():
    game = read_setup(
        "base: classic\nseed: 7\nplayers: {UK: Ann}\nphase: place\nbought: {ussr: {armor: 2}}\n"
        "play: [{place: {space: russia, units: {armor: 1}}}]"
    )
    assert (game.state.dice.seed, game.players) == (7, {"uk": "Ann"})
    assert game.state.bought == {"ussr": {"armor": 1}}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("untis: {}", "Did you mean units?"),
        ("Base: classic", "given twice"),
        ("owners: {karelya: germany}", "Did you mean karelia?"),
        ("owners: {baltic-sz: germany}", "sea zone"),
        ("owners: [karelia]", "not a list"),
        ("money: {uk: -1}", "whole number"),
        ("money: {uk: true}", "whole number"),
        ("money: {uk: 2.5}", "whole number"),
        ("money: {uk: 100001}", "100,000"),
        ("money: {uk:5}", "space after the colon"),
        ("round: 0", "whole number"),
        ("seed: " + "9" * 5000, "whole number"),
        ("turn: [uk, usa]", "do not share a turn"),
        ("phase: lunch", "Unknown phase"),
        ("technologies: {uk: [lasers]}", "Unknown technology"),
        ("rules: [{tmi.baltic-strait: {kiel: true}}]", "Did you mean tmi.baltic-straits"),
        ("bought: {japan: {armor: 1}}", "power on turn"),
        ("winner: axis", "no winner"),
        ("title: !!python/object/apply:os.getcwd []", "plain data"),
        ("title: *nothing", "alias"),
        ("title: a: b", "unquoted colon"),
        ("```", "pasted ```"),
        ("title: " + "[" * 100_000, "nest"),
        ("title: " + "[" * 21 + "]" * 21, "20 deep"),
        ("units: {china: {infantry: 1}}", "whose"),
        ("units: {china: {usa: {inf: 1, infantry: 2}}}", "given twice"),
        ("units: {china: {usa: {infantry: 1001}}}", "1,000"),
        ("units: {china: {usa: {battleship: 1}}}", "sea zone"),
        ("units: {china: {usa: {aa_gun: 1}, uk: {aa_gun: 1}}}", "C3.5"),
        ("units: {china: {usa: {factory: 1}, uk: {factory: 1}}}", "C3.5"),
        ("units: {china: {usa: {infantry: 1}, japan: {armor: 1}}}", "enemies"),
        ("units: {peru-sz: {usa: {infantry: 1}, japan: {transport: 1}}}", "C6.1"),
        ("units: {peru-sz: {usa: {infantry: 1, armor: 1, transport: 1}}}", "C6.1"),
        ("units: {peru-sz: {usa: {fighter: 3, carrier: 1}}}", "C5.2"),
        ("units: {peru-sz: {usa: {bomber: 1, carrier: 1}}}", "No ship carries bombers"),
        ("units: {peru-sz: {usa: {factory: 1, transport: 1}}}", "No ship carries factories"),
        ("units: {peru: {usa: {armor: 1}}}\nowners: {peru: neutral}", "C4.1"),
    ],
    ids=lambda value: value[:40],
)
def test_a_problem_is_named_with_its_line(text, says):
    with pytest.raises(FileProblem, match=f"^set-up, line 2: .*{re.escape(says)}"):
        facts(text)


@pytest.mark.parametrize("data", [b"", b"hello", b"- 1", b"a: 1", b"\x89PNG\r\n", b"round: 2"])
def test_other_files_are_refused(data):
    with pytest.raises(FileProblem, match="line 1"):
        read_setup(data)


def test_huge_inputs_are_refused():
    bomb = "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
    spaces = list(facts("")["owners"])[:11]
    crowd = "units:\n" + "".join(f"  {space}: {{uk: {{armor: 1000}}}}\n" for space in spaces)
    for text, says in (f"a0: &a0 x\n{bomb}", "aliases"), ("#" * 10**6, "large"), (crowd, "10,000"):
        with pytest.raises(FileProblem, match=says):
            facts(text)


def test_all_problems_are_found_at_once():
    with pytest.raises(Mistakes) as caught:
        facts("round: x\nunits:\n  china: {usa: {sub: 1}}\n  mars: {}\nplay:\n- fly: 1\n- dice: 7")
    assert [mistake.node.line for mistake in caught.value.found] == [2, 4, 5, 7, 8]


@pytest.mark.parametrize(
    ("phase", "attacker", "legal"),
    [
        ("combat-move", "armor", True),
        ("combat", "armor", True),
        ("noncombat-move", "armor", False),
        ("noncombat-move", "fighter", True),
        ("place", "fighter", False),
    ],
)
def test_who_may_stand_among_enemies(phase, attacker, legal):
    text = f"phase: {phase}\nunits: {{ukraine: {{germany: {{armor: 1}}, ussr: {{{attacker}: 1}}}}}}"
    if legal:
        facts(text)
    else:
        with pytest.raises(FileProblem, match="enemies"):
            facts(text)


def test_hostile_fleets_and_allied_cargo_are_legal():
    facts("units: {peru-sz: {usa: {infantry: 2}, uk: {transport: 1}, japan: {submarine: 1}}}")


def test_a_new_owner_takes_the_gun_and_factory():
    units = facts("owners: {karelia: germany, germany: japan}")["units"]
    assert units["karelia"]["germany"] == {"aa_gun": 1, "factory": 1}
    assert units["karelia"]["ussr"] == {"infantry": 3, "armor": 1, "fighter": 1}
    assert units["germany"]["japan"] == {"factory": 1}


def test_neutrals_and_units_are_made_to_agree():
    found = facts("owners: {china: neutral}\nunits: {spain: {germany: {armor: 1}}}")
    assert "china" not in found["units"]
    assert found["owners"]["spain"] == "germany"


def test_a_base_lends_its_position_but_not_its_steps(tmp_path):
    (tmp_path / "bases").mkdir()
    (tmp_path / "bases/b.yaml").write_text("base: classic\nmoney: {uk: 1, usa: 2}\nplay: [end]")
    (tmp_path / "bases/a.yaml").write_text("base: b.yaml\nround: 3")
    (tmp_path / "top.yaml").write_text("base: bases/a.yaml\nmoney: {usa: 5}")
    state = open_source(tmp_path / "top.yaml").state
    assert (state.money["uk"], state.money["usa"], state.round) == (1, 5, 3)
    assert state.phase == "research"


@pytest.mark.parametrize(
    ("base", "says"),
    [
        ("top.yaml", "circle"),
        ("0.yaml", "10 deep"),
        ("gone.yaml", "no file"),
        (".", "not a file"),
        ("saved", "saved game"),
        ('"a\\0b"', "not a file name"),
    ],
)
def test_bad_bases(tmp_path, base, says):
    for n in range(12):
        (tmp_path / f"{n}.yaml").write_text(f"base: {n + 1}.yaml")
    save_game(open_source("classic"), tmp_path / "saved")
    (tmp_path / "top.yaml").write_text(f"base: {base}")
    with pytest.raises(FileProblem, match=f"line 1: .*{says}"):
        open_source(tmp_path / "top.yaml")
