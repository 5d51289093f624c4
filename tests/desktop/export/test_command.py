"""`bridgehead snapshot`."""

from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from rules.files.saves import save_game
from tests.desktop.test_cli import run


@pytest.fixture(autouse=True)
def in_a_folder_with_a_game(qapp, tmp_path, monkeypatch, played):
    monkeypatch.chdir(tmp_path)
    save_game(played, "game.bridgehead")


def snapshot(*args, status=0):
    return run("snapshot", "game.bridgehead", *args, status=status)


def test_a_region_as_jpeg():
    snapshot("-o", "a.JPEG", "--region", "-200, 100, 400, 300", "--width", "800")
    assert QImage("a.JPEG", "jpeg").size().toTuple() == (800, 600)


@pytest.mark.parametrize(
    ("turn", "caption"),
    [
        ("Start", "U.S.S.R. · Non-combat"),
        ("1:Soviet Union", "U.S.S.R. · End of turn"),
    ],
)
def test_an_earlier_turn_around_a_space(turn, caption):
    snapshot("-o", "a.svg", "--around", "KARELIA s.s.r.", "--turn", turn, "--full")
    text = Path("a.svg").read_text("utf-8")
    assert caption in text and ">LEGEND<" in text and ">JAPAN<" not in text


def test_a_sheet_for_each_power():
    snapshot("-o", "a.pdf", "--sheets", "--paper", "letter")
    assert Path("a.pdf").read_bytes().count(b"/Type /Page\n") == 5


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        ("-o a.png --whole-game", 1, "a.png: several pages need a PDF"),
        ("-o a.png --turn 2", 1, "no turn 2"),
        ("-o a.png --turn soon", 2, "ROUND:POWER"),
        ("-o a.png --sheet japn", 1, "Did you mean japan?"),
        ("-o a.png --around karelya", 1, "Did you mean karelia?"),
        ("-o a.png --region 1,2,3", 2, "four whole numbers"),
        ("-o a.png --region 0,9000,200,200", 1, "a.png. That region is off the board"),
        ("-o a.png --region 0,0,100,2000", 1, "the limit is 10000"),
        ("-o a.pdf --sheets --whole-game", 2, "don't go together"),
        ("-o a.png --paper a4", 2, "for a PDF"),
        ("-o no/a.pdf --sheet uk", 1, "no/a.pdf: no such file or folder"),
    ],
)
def test_a_refusal_says_why_and_leaves_no_file(args, status, message):
    assert message in snapshot(*args.split(), status=status)
    assert [path.name for path in Path().iterdir()] == ["game.bridgehead"]
