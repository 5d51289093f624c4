"""Every release opens what every earlier one stored, whole."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from desktop.controller import settings
from desktop.controller.editions import last_edition
from desktop.controller.folders import settings_file, unsaved_folder
from desktop.designer.rescue import strays
from desktop.faults.reports import read_report
from rules.design.opening import open_design
from rules.engine.actions import Buy
from rules.engine.timeline import Timeline
from rules.files import journal, saves, writing
from rules.files.facts import summary
from rules.files.journal import recent
from rules.files.presets import read_preset
from rules.files.setups import read_setup
from rules.files.sources import open_source

SAMPLES = Path(__file__).parents[1] / "samples"


def named(pattern):
    return sorted(path.name for path in SAMPLES.glob(pattern))


def within(old, new):
    """Later formats may add keys, but every stored value is still there."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("name", named("*.bridgehead"))
def test_a_save_keeps_all_its_values_and_its_past_and_plays_on(name):
    stored, game = json.loads((SAMPLES / name).read_bytes()), open_source(SAMPLES / name)
    again = json.loads(saves.encode(game))
    assert [
        k for k in stored.keys() - {"version", "fault"} if not within(stored[k], again[k])
    ] == []
    assert Timeline(game).position_at(0).state.round == 1
    game.push(game.state.decision.default if game.state.decision else Buy({"armor": 1}))
    assert len(game.history) == len(stored["history"]) + 1


@pytest.mark.parametrize("name", named("*.autosave"))
def test_an_autosave_is_listed_and_holds_the_same_game_as_its_save(name):
    game = open_source(SAMPLES / name)
    twin = open_source((SAMPLES / name).with_suffix(".bridgehead"))
    assert saves.snapshot(game) == saves.snapshot(twin)
    assert SAMPLES / name in [autosave.path for autosave in recent(SAMPLES)]


def test_the_functions_that_the_manual_names(tmp_path):
    game, file = saves.open_save(SAMPLES / "version-1.bridgehead"), tmp_path / "copy"
    writing.write_atomically(file, saves.encode(game))
    assert saves.looks_like_save(file, file.read_bytes())
    saves.save_game(game, file)
    assert saves.read_save(file.read_bytes(), "It").state == game.state
    autosave = journal.Journal(tmp_path, game)
    autosave.record()
    autosave.close()
    assert journal.read_journal(journal.recent(tmp_path)[0].path).state == game.state


def test_the_set_up():
    game = open_source(SAMPLES / "set-up.yaml")  # its last step checks what the others did
    facts = summary(game.position)
    assert (game.title, game.players, facts["round"]) == ("The road to Kiev", {"ussr": "Zoë"}, 2)
    assert "Zoë plays" in game.notes and game.conduct.undo_rolls and facts["money"]["ussr"] == 11
    assert facts["units"]["libya"] == {"germany": {"infantry": 2, "bomber": 1}}
    assert facts["damage"] == {"north-sea-sz": {"uk": {"battleship": 1}}}
    assert game.state.bought == {"ussr": {"infantry": 3}} and facts["owners"]["persia"] == "germany"
    assert game.state.technologies["germany"] == ("heavy-bombers",)
    assert game.position.price("uk", "bomber") == 12
    assert game.rules.by_id["tmi.baltic-straits"].option["kiel"]


def test_the_rule_file():
    game = read_setup("base: classic", rules=[str(SAMPLES / "rule-file.yaml")])
    pos, (kept,) = game.position, json.loads(saves.encode(game))["own_rules"]
    stored = yaml.safe_load((SAMPLES / "rule-file.yaml").read_bytes())
    assert kept.keys() >= stored.keys()
    assert (pos.price("germany", "tiger"), pos.price("usa", "carrier")) == (7, 15)
    assert pos.spaces["caucasus"].value == 5 and "sloped-armor" in game.rules.technologies


@pytest.mark.parametrize(("format", "own"), [(1, {}), (2, {"friday.tigers": {"price": 7}})])
def test_a_preset(format, own):
    preset = read_preset(SAMPLES / f"preset-{format}.yaml")
    assert preset.title == "Friday"
    assert preset.choices.keys() == {"club.low-luck", "tmi.baltic-straits", *own}
    assert within({"tmi.baltic-straits": {"kiel": True}} | own, preset.choices)


def test_the_board():
    game = open_source(SAMPLES / "board/setups/spring-tide.yaml")
    board = game.rules.board
    assert list(board.powers) == ["amber", "slate", "heather"] and len(board.spaces) == 7
    assert set(board.spaces["gull-rock"].borders) == {"east-sound", "heather-isle"}
    assert set(board.spaces["harbour"].borders) == {"west-sound", "east-sound", "mill-vale"}
    assert [list(canal.controlled_by) for canal in board.canals.values()] == [["mill-vale"]]
    assert (game.position.production("amber"), len(list(game.position.all_units()))) == (8, 20)


def test_the_unsaved_design():
    unsaved_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "unsaved-design.yaml", unsaved_folder())
    (unsaved_folder() / "unsaved-design.yaml.lock").touch()  # as a kill can leave it
    (stray,) = strays()
    assert (stray.name, stray.home) == ("Winter War", Path("setups/winter-war.yaml"))
    start = open_design(stray.copy)[0].start
    assert (start.money["uk"], start.units["karelia"]["ussr"]["bomber"]) == (41, 2)


def test_the_settings():
    settings_file().parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "settings.ini", settings_file())
    looks = (settings.LIGHT, settings.TEXT_SIZE, settings.SIDE, settings.PACE)
    assert [look.name() for look in looks] == ["Light", "Large", "Left", "Fast"]
    assert last_edition() == "pacific" and settings.stored().value("window/geometry").size() > 40


def test_the_report():
    incident, _ = read_report(str(SAMPLES / "report-3.bridgehead"))
    assert incident.trace.headline == "KeyError: 'snow'" and len(incident.gestures) == 4
    assert incident.attempts[0].actions == (Buy({"infantry": 1}),)
