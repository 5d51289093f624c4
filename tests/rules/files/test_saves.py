import json
import os
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from rules.engine import turn
from rules.engine.actions import Refused
from rules.files import saves
from rules.files.errors import FileProblem
from rules.files.formats import looks_like_save
from rules.files.writing import write_atomically
from tests.random_play import random_actions
from tests.rules.tables import drag, pick, standing, table

SAMPLE = Path(__file__).parents[2] / "samples" / "version-1.bridgehead"
DATA = SAMPLE.read_bytes()


def edited(change, data=DATA):
    save = json.loads(data)
    change(save)
    return json.dumps(save).encode()


def test_a_version_1_save_opens_whole():
    game = saves.open_save(SAMPLE)
    state = game.state
    assert (game.title, game.players) == ("Suez", {"germany": "Zoë", "ussr": "Sam"})
    assert (state.battle.space, state.decision.topic) == ("karelia", "casualties")
    assert (state.money["germany"], state.money["ussr"], state.owners["spain"]) == (
        19,
        20,
        "germany",
    )
    assert state.bought == {"germany": {"armor": 2}}
    assert standing(game, "eastern-mediterranean-sz") == {"transport": 1, "infantry": 2}
    assert len(game.history) == 9
    while game.state.turn == ("germany",):
        game.push(*random_actions(game, Random(len(game.history))))


def test_a_reopened_game_undoes_and_rolls_as_the_original_does(tmp_path):
    game = table("usa")
    start = game.state
    drag(game, pick(game, "eastern-usa", infantry=2), "finland-norway")
    saves.save_game(game, tmp_path / "game")
    opened = saves.open_save(tmp_path / "game")
    assert opened.state.dice.roll(20) == game.state.dice.roll(20)
    opened.undo()
    assert opened.state == start


def test_opening_judges_no_move_again():
    def cheat(save):
        save["history"][2]["actions"][0]["path"] = ["germany", "japan"]

    assert saves.read_save(edited(cheat), "x").state == saves.read_save(DATA, "x").state


def test_the_history_has_one_entry_a_line():
    lines = saves.encode(saves.open_save(SAMPLE)).decode().splitlines()
    assert sum(line.startswith('  {"actions"') for line in lines) == 9


def test_a_bom_and_windows_line_ends_are_read():
    game = saves.read_save(BOM_UTF8 + DATA.replace(b"\n", b"\r\n"), "x")
    assert game.state == saves.open_save(SAMPLE).state


def nested(save):
    save["state"]["memory"] = {"rule": json.loads("[" * 99 + "]" * 99)}


BAD = {
    "is empty": [b"", b" \n", BOM_UTF8],
    "cut off": [DATA[:20], DATA[:-3], DATA[: len(DATA) // 2]],
    "not a Bridgehead saved game": [b"[1]", b'{"name": "x"}', b"\x89PNG\0", b"base: classic"],
    "newer Bridgehead": [b'{"format": "bridgehead-save", "version": 4, "state": 5}'],
    "nested too deeply": [b'{"a":' * 10**5, edited(nested)],
    "lacks: nobody.dragons": [edited(lambda s: s.update(rules={"nobody.dragons": {}}))],
    "lacks: atlantis": [edited(lambda s: s.update(edition="atlantis"))],
    "no board '../classic'": [edited(lambda s: s["board"].update(id="../classic"))],
    "no phase 'tea'": [edited(lambda s: s["state"].update(phase="tea"))],
    "no die face '7'": [edited(lambda s: s["state"]["dice"].update(queue=[7]))],
    "battle and the steps": [edited(lambda s: s["state"].update(battle=None))],
    "decision and the steps": [edited(lambda s: s["state"].update(decision=None))],
    "damaged": [DATA.replace("ë".encode(), b"\xff"), DATA + b"x", edited(lambda s: s.pop("state"))],
}


@pytest.mark.parametrize("why", BAD)
def test_a_bad_file_is_named_with_the_cause(why):
    for data in BAD[why]:
        with pytest.raises(FileProblem, match=f"^war.bridgehead .*{why}"):
            saves.read_save(data, "war.bridgehead")


def test_an_oversized_missing_or_unreadable_file(tmp_path, monkeypatch):
    monkeypatch.setattr(saves, "MOST_BYTES", 1000)
    for path, why in [(SAMPLE, "too large"), (tmp_path / "x", "no such"), (tmp_path, "folder")]:
        with pytest.raises(FileProblem, match=why):
            saves.open_save(path)


def places(value, path=()):
    """The path to every value in some JSON."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def damage(save, path, rng):
    *above, last = path
    for key in above:
        save = save[key]
    old = save[last]
    texts = ["x", "", "spain", "north-sea-sz", "uk", "carrier", "u1", "round", "consent"]
    if rng.random() < 0.25:
        del save[last]
    else:
        like = {str: texts, int: [-1, 0, 7, 2**62], bool: [not old]}.get(type(old))
        save[last] = rng.choice(like or [None, [], {}])


def mid_move():
    game = table("germany")
    drag(game, pick(game, "southern-europe", infantry=2), "syria-iraq")
    drag(game, pick(game, "western-europe", fighter=1, armor=1), "spain")
    return saves.encode(game)


@pytest.mark.parametrize("data", [lambda: DATA, mid_move], ids=["battle", "move"])
def test_a_damaged_save_is_refused_or_plays_on(data):
    data, rng = data(), Random(3)
    parts = {}
    for path in places(json.loads(data)):
        parts.setdefault(path[:2], []).append(path)
    for _ in range(int(os.environ.get("BRIDGEHEAD_DAMAGE", 150))):
        path = rng.choice(rng.choice(list(parts.values())))
        try:
            game = saves.read_save(edited(lambda s, p=path: damage(s, p, rng), data), "x")
        except FileProblem:
            continue
        while game.can_undo:
            game.undo()
            turn.unfinished(game.position)
        while game.can_redo:
            game.redo()
        for _ in range(8):
            # A move that was tampered with may rightly be refused when it is judged again.
            with suppress(Refused if path[0] == "history" else ()):
                if not game.state.victory:
                    game.push(*random_actions(game, rng))


@pytest.mark.parametrize(
    ("name", "data", "is_save"),
    [
        ("a.BRIDGEHEAD", b"", True),
        ("a.bridgehead.bak", b"junk", True),
        ("a", DATA, True),
        ("a", BOM_UTF8 + DATA[:15], True),
        ("a.json", b"", True),
        ("a.json", b'{"name": "left-pad"}', True),
        ("a.json", b'{"title": "state", "base": "classic"}', False),
        ("a.json", b"{base: classic}", False),
        ("a.json", b"base: classic", False),
        ("a.yaml", b'{"board": "classic", "edition": "classic"}', False),
        ("a.yaml", b"title: bridgehead-save", False),
    ],
)
def test_saves_are_told_from_set_ups(name, data, is_save):
    assert looks_like_save(name, data) == is_save


def test_saving_keeps_the_previous_copy(tmp_path):
    path = tmp_path / "war.bridgehead"
    saves.save_game(table("uk"), path)
    saves.save_game(table("usa"), path)
    turns = {file.name: saves.open_save(file).state.turn for file in tmp_path.iterdir()}
    assert turns == {"war.bridgehead": ("usa",), "war.bridgehead.bak": ("uk",)}


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("failing", [0, 1])
def test_a_failed_save_leaves_the_old_game(tmp_path, monkeypatch, call, failing):
    """Pitfall 14, at each moment that touches the disk."""
    path, real, calls = tmp_path / "war", getattr(os, call), iter(range(9))
    path.write_bytes(DATA)

    def full(*args):
        if next(calls) == failing:
            raise OSError(28, "No space left on device")
        real(*args)

    monkeypatch.setattr(os, call, full)
    with pytest.raises(FileProblem, match=r"war.*no space left"):
        saves.save_game(table(), path)
    assert {file.read_bytes() for file in tmp_path.iterdir()} == {DATA}


def test_writing_to_a_missing_folder_or_over_a_folder(tmp_path):
    for path in (tmp_path / "gone" / "war", tmp_path):
        with pytest.raises(FileProblem, match="Can't write"):
            write_atomically(path, b"x")
    assert not list(tmp_path.iterdir())
