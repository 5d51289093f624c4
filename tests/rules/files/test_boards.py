"""Players' own boards, on copies of the manual's example."""

import json
import re
import shutil
from pathlib import Path
from random import Random
from unicodedata import normalize

import pytest

from maps.geometry import outlines
from maps.shapes import shapes_of
from rules.engine.actions import Concede
from rules.files import journal, saves
from rules.files.boards.folder import open_board, read_board
from rules.files.boards.writing import write_board
from rules.files.checking import problems, remarks, verdict
from rules.files.errors import FileProblem
from rules.files.home import board_folder, home
from rules.files.setups import read_setup
from rules.files.sources import open_source
from tests.random_play import play

EXAMPLE = Path(__file__).parents[3] / "docs" / "skerries"


@pytest.fixture
def folder():
    return shutil.copytree(EXAMPLE, board_folder() / "skerries")


def retype(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_borders_come_from_the_outlines_with_changes_on_top(folder):
    retype(folder / "board.yaml", "  add:", "  remove: [high crag, EAST SOUND]\n  add:")
    assert {id: set(space.borders) for id, space in read_board(folder).spaces.items()} == {
        "harbour": {"mill-vale", "west-sound", "east-sound"},
        "mill-vale": {"harbour", "high-crag", "west-sound", "east-sound"},
        "high-crag": {"mill-vale", "west-sound"},
        "heather-isle": {"gull-rock", "east-sound"},
        "gull-rock": {"heather-isle", "east-sound"},
        "west-sound": {"harbour", "mill-vale", "high-crag", "east-sound"},
        "east-sound": {"harbour", "mill-vale", "heather-isle", "gull-rock", "west-sound"},
    }


def test_a_written_board_reads_back_the_same_with_or_without_the_cache(folder, tmp_path):
    board, copy = read_board(folder), tmp_path / "skerries"
    write_board(board, copy)
    assert read_board(copy) == board
    shutil.rmtree(home() / "cache")
    retype(copy / "board.yaml", "powers:", "powers: ")
    again = open_board(copy)
    assert (again.board.spaces, again.board.powers) == (board.spaces, board.powers)
    assert (again.board.canals, again.remarks) == (board.canals, ())


def test_a_board_is_named_by_folder_name_or_path(folder, tmp_path):
    for source in ("Skerries", str(folder), folder / "board.yaml"):
        assert open_source(source).title == "Spring Tide"
    for name in ("SKERRIES", "home/boards/skerries"):
        game = read_setup(f"board: {name}", path=tmp_path / "mine.yaml")
        assert (game.title, game.state.owners["mill-vale"]) == ("The Skerries", "amber")
    with pytest.raises(FileProblem, match=r"line 1: Unknown board 'skeries'.*mean skerries"):
        read_setup("board: skeries")
    with pytest.raises(FileProblem, match="this board, which has no"):
        open_source(folder, ["tmi.gibraltar-strait"])


def test_files_read_alike_however_they_were_saved(folder):
    before = read_board(folder)
    for name in ("board.yaml", "shapes.geojson"):
        text = (folder / name).read_text("utf-8").replace("\n", "\r\n").replace("colour", "Color")
        (folder / name).write_bytes(text.replace("true", "YES").encode("utf-8-sig"))
    assert read_board(folder) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (
            "board.yaml",
            "capital: Harbour",
            "capital: Harbor",
            "line 5: Unknown space 'Harbor'. Did",
        ),
        (
            "board.yaml",
            "{value: 2,",
            "{valeu: 2,",
            "line 11: Unknown key 'valeu'. Did you mean value",
        ),
        ("board.yaml", '"#5B7FA6"', "slate", "line 6: A colour is written"),
        ("board.yaml", "[1200, 700]", "[1200, 70000]", "line 2: A side of the board must be"),
        (
            "board.yaml",
            "capital: High Crag",
            "capital: West Sound",
            "line 6: 'West Sound' is not a",
        ),
        ("board.yaml", "East Sound]", "East Sound, Firth]", "line 16: firth has no outline"),
        ("board.yaml", "East Sound]", "East Sound, gull-rock]", "the same as 'Gull Rock'"),
        ("board.yaml", "size:", "edition: europe\nsize:", "Europe need the power germany"),
        ("board.yaml", "East Sound]", f"{', '.join(map(str, range(1500)))}]", "1,500 spaces"),
        ("shapes.geojson", '"Gull Rock"', '"Gul Rock"', "line 10: Unknown space 'Gul Rock'. Did"),
        ("shapes.geojson", "[690, 0],", "[690, 0]", "line 3: This is not a GeoJSON"),
        ("shapes.geojson", "[1075, 410], [1065, 450], [1020, 440]", "[1030, 410]", "has no ground"),
        ("setups/spring-tide.yaml", "Mill Vale", "Mill Dale", "line 6: Unknown space 'Mill Dale'"),
    ],
    ids=range(13),
)
def test_mistakes_are_reported_by_line(folder, file, old, new, said):
    retype(folder / file, old, new)
    assert said in problems(str(folder))[0]


def test_a_gap_is_remarked_on_but_played(folder):
    retype(folder / "shapes.geojson", "[0, 700], [0, 0]", "[100, 700], [0, 600], [0, 0]")
    assert problems(str(folder)) == []
    # The middle of the circle inside a right triangle with legs of 100.
    assert remarks(str(folder)) == [f"{folder}: No space covers the gap at 29, 671."]


@pytest.mark.parametrize("name", ["board.yaml", "draft.yaml"])
def test_facts_are_checked_before_there_are_shapes(tmp_path, name):
    file = shutil.copy(EXAMPLE / "board.yaml", tmp_path / name)
    assert problems(str(file)) == [] and "beside its shapes.geojson" in verdict(str(file))[1]
    assert problems(str(tmp_path)) != []
    retype(file, "capital: Harbour", "capital: Nowhere")
    assert "Nowhere" in problems(str(file))[0]


@pytest.mark.parametrize(("facts", "others"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_a_name_is_the_same_however_its_accents_are_stored(folder, facts, others):
    for file in folder.rglob("*.*"):
        name = normalize(facts if file.name == "board.yaml" else others, "Möwenfels")
        file.write_text(re.sub("(?i)gull.rock", name, file.read_text("utf-8")), "utf-8")
    assert "m\xf6wenfels" in open_source(folder).rules.board.spaces


def test_a_save_and_an_autosave_need_no_folder(folder, tmp_path):
    game = read_setup("base: setups/spring-tide.yaml\nseed: 3", path=folder / "seeded.yaml")
    play(game, Random(1), 2)
    autosave = journal.Journal(tmp_path, game)
    autosave.record()
    autosave.close()
    shutil.rmtree(home())
    for opened in (saves.read_save(saves.encode(game), ""), journal.read_journal(autosave.path)):
        assert (opened.rules.board, opened.state) == (game.rules.board, game.state)
    assert b"Polygon" not in saves.encode(open_source("classic"))


@pytest.mark.parametrize(
    ("old", "new"),
    [("gull-rock", "tern-rock"), ("[1200,700]", "[1200,0]"), ("1075.0", "1e30"), ("]]]", "]]")],
)
def test_damaged_shapes_in_a_save_are_refused(old, new):
    save = json.loads(saves.encode(open_source(EXAMPLE)))
    save["board"]["own"]["shapes"] = save["board"]["own"]["shapes"].replace(old, new)
    with pytest.raises(FileProblem, match="is damaged"):
        saves.read_save(json.dumps(save).encode(), "It")


def test_when_one_of_three_sides_concedes_the_richer_of_the_others_wins():
    game = open_source(EXAMPLE)
    game.push(Concede("wardens"))
    assert game.state.victory.side == "crofters"  # 7 to the raiders' 6


def test_any_of_three_sides_may_have_a_goal_and_the_save_keeps_it(folder):
    terms = "victory: {goals: [{side: Raiders, income: 6}], last-round: 9, then: crofters}"
    text = f"base: setups/spring-tide.yaml\n{terms}\nplay: [end: turn, end: turn, end: turn]"
    game = read_setup(text, path=folder / "goal.yaml")
    assert saves.read_save(saves.encode(game), "It").state.victory.side == "raiders"
    with pytest.raises(FileProblem, match="Unknown side 'axis'"):
        read_setup("board: skerries\nvictory: {last-round: 1, then: axis}")


@pytest.mark.parametrize(
    ("rule", "why"),
    [
        ("club.bidding", "is not fought between the Axis and the Allies"),
        ("printed.axis-technology", "has no German forces"),
        ("third.allied-economic-victory", "has no side called the Allies"),
    ],
)
def test_rules_for_the_axis_or_the_allies_are_refused_where_there_are_none(rule, why):
    with pytest.raises(FileProblem, match=why):
        open_source(EXAMPLE, [rule])


def redraw(folder, move):
    shapes = json.loads((folder / "shapes.geojson").read_bytes())

    def moved(part):
        return list(map(moved, part)) if isinstance(part[0], list) else move(*part)

    for feature in shapes["features"]:
        feature["geometry"]["coordinates"] = moved(feature["geometry"]["coordinates"])
    (folder / "shapes.geojson").write_text(json.dumps(shapes))


def test_longitude_and_latitude_are_read_when_the_board_says_so(folder):
    before = read_board(folder)
    redraw(folder, lambda x, y: (x / 100 - 8, 63.5 - y / 100))
    assert "put `degrees: true` in board.yaml" in problems(str(folder))[0]
    retype(folder / "board.yaml", "size:", "degrees: yes\nsize:")
    after = read_board(folder)
    assert after.spaces == before.spaces
    for old, new in zip(*(outlines(shapes_of(b)).values() for b in (before, after)), strict=True):
        assert new.bounds == pytest.approx(old.bounds, abs=0.1)
    retype(folder / "board.yaml", "size: [1200, 700]", "")
    # 12 degrees at 60 north are as long as 6 of latitude, and it is 7 tall.
    assert shapes_of(read_board(folder)).size == (round(3600 * 6 / 7), 3600)


def test_outlines_with_y_upwards_and_scribbles_are_refused_with_the_cause(folder):
    redraw(folder, lambda x, y: (x, -y))
    assert "lie off the board" in problems(str(folder))[0]
    redraw(folder, lambda x, y: (x, -y))
    knot = [divmod(n, 700) for n in Random(1).sample(range(700 * 700), 800)]
    retype(folder / "shapes.geojson", "[690, 0],", f"{json.dumps(knot)[1:-1]},")
    assert "The outlines cross" in problems(str(folder))[0]
