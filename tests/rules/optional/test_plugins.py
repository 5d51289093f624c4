"""Python rules from installed packages."""

import json
import sys

import pytest
from click.testing import CliRunner

from desktop.cli import main
from rules import api
from rules.engine.actions import Fight, Refused
from rules.files import saves
from rules.files.errors import FileProblem
from rules.files.setups import read_setup
from tests.plugins import CODE, GUIDE, install, on_the_path

ATTACK = """
base: classic
rules: [anna.winter]
round: {round}
turn: germany
phase: combat-move
units: {{karelia: {{ussr: {{infantry: 1}}}}}}
play:
  - move: {{units: {{infantry: 1}}, path: [ukraine, karelia]}}
  - dice: [6, 3, 1, 6]
  - end: phase
  - fight: karelia
"""


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_the_guides_plugin_is_listed_played_and_saved(tmp_path):
    install(tmp_path)
    with on_the_path(tmp_path):
        assert "anna.winter: Russian winter" in run("rules").stdout
        summer, winter = (read_setup(ATTACK.format(round=round)) for round in (2, 3))
        assert [game.state.owners["karelia"] for game in (summer, winter)] == ["germany", "ussr"]
        opened = saves.read_save(saves.encode(winter), "game")
        assert opened.rules.by_id["anna.winter"].option == {"every": 3}


def test_the_guide_names_all_of_the_api():
    assert [name for name in api.__all__ if f"`{name}`" not in GUIDE] == []


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("import no_such_module", "ModuleNotFoundError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("def (", "SyntaxError"),
        ("Winter = 4", "not a subclass of Rule"),
        (CODE, "the id anna.thaw"),
        (CODE.replace("winter", "thaw").replace("def signs", "def sings"), "not a hook"),
        (CODE.replace("winter", "thaw") + "    def unit_kinds(self, kinds): 1 / 0", "by zero"),
    ],
    ids=range(7),
)
def test_a_broken_plugin_is_named_and_stops_nothing_else(tmp_path, code, why):
    install(tmp_path)
    install(tmp_path, code, "thaw")
    with on_the_path(tmp_path):
        listed = run("rules", "--json")
        assert "anna.winter" in [entry["id"] for entry in json.loads(listed.stdout)]
        asked = run("show", "classic", "--rule", "anna.thaw")
        assert (listed.exit_code, asked.exit_code, run("show", "classic").exit_code) == (0, 1, 0)
        for message in (listed.stderr, asked.stderr):
            assert "anna.thaw, from the package bridgehead-thaw" in message and why in message


def test_a_save_says_which_plugin_is_missing_and_loads_none(tmp_path):
    install(tmp_path / "both")
    install(tmp_path / "both", CODE.replace("winter", "thaw"), "thaw")
    with on_the_path(tmp_path / "both"):
        save = saves.encode(read_setup("base: classic\nrules: [anna.thaw, anna.winter]"))
    install(tmp_path / "one", CODE.replace("winter", "thaw"), "thaw")
    with on_the_path(tmp_path / "one"):
        with pytest.raises(FileProblem, match=r"anna.winter \(from the package bridgehead-winter"):
            saves.read_save(save, "game")
        read_setup("base: classic\nrules: [club.low-luck]")
        assert "thaw" not in sys.modules


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("return max(", "return 1 / 0 + max(", "hits_on: ZeroDivisionError.*winter.py, line 17"),
        ("return max(", "max(", "hits_on: it returned nothing"),
    ],
)
def test_an_action_in_which_a_plugin_fails_is_refused_by_its_name(tmp_path, old, new, why):
    install(tmp_path, CODE.replace(old, new))
    with on_the_path(tmp_path):
        game = read_setup(ATTACK.format(round=3).removesuffix("  - fight: karelia\n"))
        before = game.state, list(game.history)
        with pytest.raises(Refused, match=f"plugin anna.winter, .*bridgehead-winter.* in {why}"):
            game.push(Fight("karelia", "germany"))
        assert (game.state, game.history) == before


def test_a_plugin_that_fails_as_the_game_is_set_up_is_named(tmp_path):
    install(tmp_path, CODE + "    def set_up(self, table): raise SystemExit(2)")
    with on_the_path(tmp_path), pytest.raises(FileProblem, match=r"anna\.winter.* in set_up"):
        read_setup("base: classic\nrules: [anna.winter]")
