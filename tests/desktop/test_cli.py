import json
import re
import struct
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from desktop.cli import main

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def opened(monkeypatch):
    """What the window is asked to open."""
    calls = []
    window = SimpleNamespace(run=lambda game, path, _: calls.append((game, path)) or 0)
    monkeypatch.setitem(sys.modules, "desktop.app", window)
    return calls


def run(*args, status=0):
    result = CliRunner().invoke(main, args, catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert not (result.stdout if status else result.stderr)
    return result.stderr if status else result.stdout


def setup(text):
    Path("mine.yaml").write_text(f"base: classic\n{text}", "utf-8")
    return "mine.yaml"


def test_json_survives_a_save_under_any_name():
    source = setup("play: [{end: turn}]")
    shown = json.loads(run("show", source, "--json", "--save", "game.dat"))
    assert " ".join(shown) == "round turn phase owners money technologies units winner"
    assert (shown["turn"], shown["money"]["ussr"], shown["technologies"]["uk"]) == (
        ["germany"],
        48,
        [],
    )
    assert json.loads(run("show", "game.dat", "--json")) == shown
    assert "saved game" in run("show", "game.dat", "--rule", "x", status=1)


def test_text_is_shown_as_written_but_for_control_characters():
    text = run("show", setup('title: "[bold]Hi[/] \\e[2J"'))
    assert text.startswith("[bold]Hi[/] ?[2J\nRound 1, U.S.S.R.: Research\n")
    assert "  Caucasus: 5 infantry\n" in text


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("show gone.yaml", "gone.yaml"),
        ("show .", "Can't read"),
        ("show classic --rule tmi.straits:kiel=true", "Unknown rule 'tmi.straits'"),
        ("show classic --json --save no/folder.bridgehead", "Can't write"),
        ("check gone.yaml", "gone.yaml"),
        ("gone.yaml", "gone.yaml"),
        ("--rule x", "Unknown rule"),
    ],
)
def test_bad_input_is_one_line(args, says):
    message = run(*args.split(), status=1)
    assert says in message
    assert message.count("\n") == 1


def test_a_set_up_is_never_saved_over():
    run("show", setup(""), "--save", "./mine.yaml", status=1)
    assert Path("mine.yaml").read_text() == "base: classic\n"


@pytest.mark.parametrize("args", ["show", "show classic --jsn", "shwo classic", "--nope"])
def test_wrong_usage(args):
    run(*args.split(), status=2)


def test_help_and_version():
    assert "snapshot" in run("--help")
    assert re.fullmatch(r"Bridgehead \d.*\n", run("--version"))


def test_a_failed_step():
    source = setup("play:\n- end: phase\n- buy: {battleship: 2}")
    assert run("show", source, "--json", status=1).startswith("step 2: ")
    assert run("check", source, status=1).startswith("mine.yaml, line 4: step 2: ")


def test_check_lists_every_problem():
    lines = run("check", setup("round: x\n\nmoney: {italy: 3}"), status=1).splitlines()
    assert [line.split(":")[0] for line in lines] == ["mine.yaml, line 2", "mine.yaml, line 4"]


def test_check_reads_boards():
    board = ROOT / "maps/boards/classic/board.yaml"
    run("check", str(board))
    broken = board.read_text("utf-8").replace("[karelia, persia,", "[karelia, atlantis,", 1)
    Path("board.yaml").write_text(broken, "utf-8")
    found = run("check", "board.yaml", status=1)
    assert "line 17: Unknown space 'atlantis'" in found


def test_the_window_gets_a_path_only_for_a_saved_game(opened):
    run("show", "classic", "--save", "game.bridgehead")
    for args in (), (setup(""),), ("game.bridgehead",):
        run(*args)
    expected = [(False, None), (True, None), (True, Path("game.bridgehead"))]
    assert [(game is not None, path) for game, path in opened] == expected


def test_no_screen(monkeypatch, opened):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)
    assert re.fullmatch(r".*snapshot.*\n", run("classic", status=1))
    assert not opened


def test_show_needs_no_qt():
    command = [sys.executable, "-X", "importtime", "-m", "desktop", "show", "classic", "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["round"] == 1
    assert not re.search(r"\| +(PySide6|rich|shapely)\b", done.stderr)


def test_snapshot(qapp):
    run("snapshot", "classic", "-o", "board.PNG", "--width", "400")
    assert struct.unpack(">I", Path("board.PNG").read_bytes()[16:20]) == (400,)
    assert "PNG" in run("snapshot", "classic", "-o", "board.gif", status=1)
    assert "no/a.png" in run("snapshot", "classic", "-o", "no/a.png", "--width", "400", status=1)
    limits = run("snapshot", "classic", "-o", "a.png", "--width", "0", status=2)
    assert "400<=x<=10000" in limits
    assert [path.name for path in Path().iterdir() if path.is_file()] == ["board.PNG"]


def test_modules_that_are_imported_after_qt_are_not_read_again():
    script = (
        "from desktop.cli.screen import load_qt; load_qt()\n"
        "import linecache, desktop.theme\n"
        "assert desktop.theme.__file__ not in linecache.cache"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)
