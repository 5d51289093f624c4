"""Stated limits, and kinds of fault that the fuzzer has found."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
import yaml

from desktop.importing.work import import_map
from rules.computer.bouts import Terms, fight_out
from rules.design.forum_lists import paste_list
from rules.design.opening import built_in_design
from rules.files import saves
from rules.files.boards.folder import read_board
from rules.files.errors import FileProblem
from rules.files.presets import read_preset
from rules.files.rule_files import read_rule_file
from rules.files.sources import open_source
from tests.desktop.importing import toy_map
from tests.random_play import play

SAMPLES = Path(__file__).parents[1] / "samples"


def chain(first, link, count):
    """Each anchor stands for the one before, as often as `link` has a *."""
    links = (f"a{n + 1}: &a{n + 1} {link.replace('*', f'*a{n}')}" for n in range(count))
    return "\n".join([f"a0: &a0 {first}", *links])


BEYOND = {
    "size": ("#" * 1_000_001, "too large"),
    "nesting": ("a: " + "[" * 400_000, "nest"),
    "nesting by aliases": (chain("[x]", "[*]", 500), "nested more than 20"),
    "aliases": (chain("[x]", f"[{'*, ' * 10}]", 15), "200,000 values"),
    "merges": (chain("{x: 1}", f"{{<<: [{'*, ' * 10}]}}", 9), "200,000 values"),
    "an alias of itself": ("a: &a [*a]", "No &a"),
}


@pytest.mark.parametrize("limit", BEYOND)
def test_every_yaml_reader_refuses_what_is_past_a_limit(limit, tmp_path):
    text, why = BEYOND[limit]
    folder = shutil.copytree(SAMPLES / "board", tmp_path / "board")
    for path in (file := tmp_path / "x.yaml", folder / "board.yaml"):
        path.write_text(text)
    for read in (open_source, read_preset, read_rule_file, lambda _: read_board(folder)):
        with pytest.raises(FileProblem, match=why):
            read(file)


def features(count, points):
    ring = [[n % 900, n // 900] for n in range(points)]
    one = {"id": "Harbour", "geometry": {"type": "Polygon", "coordinates": [ring]}}
    return json.dumps({"type": "FeatureCollection", "features": [one] * count})


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("shapes.geojson", lambda: " " * 30_000_001, "too large"),
        ("shapes.geojson", lambda: '{"a":' * 100_000, "not a GeoJSON"),
        ("shapes.geojson", lambda: features(6_001, 0), "6,000 features"),
        ("shapes.geojson", lambda: features(501, 1_000), "500,000 points"),
        ("board.yaml", lambda: f"powers: {dict.fromkeys(range(41))}\nland: [a]", "40 powers"),
    ],
)
def test_a_board_past_a_limit_is_refused(name, text, why, tmp_path):
    folder = shutil.copytree(SAMPLES / "board", tmp_path / "board")
    (folder / name).write_text(text())
    with pytest.raises(FileProblem, match=why):
        read_board(folder)


MAPS_BEYOND = {
    "40 game files": lambda: toy_map.files(dict.fromkeys(range(41), "")),
    "20,000,000 bytes": lambda: toy_map.files(polygons=" " * 20_000_001),
    "60,000,000 bytes": lambda: toy_map.files(dict.fromkeys("abc", " " * 19_999_990)),
    "1,000,000 bytes": lambda: toy_map.files(properties="#" * 1_000_001),
    "10,000 polygons": lambda: toy_map.files(polygons="Isle" + " < (1,1) (2,1) (2,2) >" * 10_001),
    "500,000 points": lambda: toy_map.files(polygons=f"Isle <{' (1,1)' * 500_001} >"),
    "500,000 tags": lambda: toy_map.files({"a": "<a>" * 500_001}),
    "1,000,000 attributes": lambda: toy_map.files({"a": "<a" + ' b=""' * 1_000_001}),
}


@pytest.mark.parametrize("limit", MAPS_BEYOND)
def test_a_triplea_map_past_a_limit_is_refused(limit, tmp_path):
    source = toy_map.as_folder(tmp_path / "in", MAPS_BEYOND[limit]())
    with pytest.raises(FileProblem, match=limit):
        list(import_map(source, tmp_path / "out"))
    shutil.rmtree(source)


def test_a_pasted_list_past_its_limit_is_refused():
    with pytest.raises(FileProblem, match="30,000 characters"):
        paste_list(built_in_design("classic"), "\n" * 30_001)


def test_a_message_stays_short_however_long_the_name_that_it_quotes():
    data = (
        (SAMPLES / "own-board-3.bridgehead")
        .read_bytes()
        .replace(b'"classic"', b'"%b"' % (b"x" * 10**5))
    )
    with pytest.raises(FileProblem, match=r"^war.{20,1100}$"):
        saves.read_save(data, "war")


def test_a_save_whose_next_unit_could_not_be_saved_again_is_refused():
    data = (SAMPLES / "version-1.bridgehead").read_bytes()
    with pytest.raises(FileProblem, match="next unit"):
        saves.read_save(data.replace(b'"next_unit": ', b'"next_unit": 9999999999', 1), "war")


def test_a_preset_finds_a_rule_file_beside_it(tmp_path):
    shutil.copy(SAMPLES / "rule-file.yaml", tmp_path)
    (tmp_path / "ours.yaml").write_text("base: classic\nrules: [rule-file.yaml]")
    assert list(read_preset(tmp_path / "ours.yaml").choices) == ["friday.tigers"]


def test_a_board_in_two_parts_is_played_by_people_and_the_computer(tmp_path):
    folder = shutil.copytree(SAMPLES / "board", tmp_path / "board")
    facts = yaml.safe_load((folder / "board.yaml").read_bytes())
    apart = [["East Sound", other] for other in ("West Sound", "Harbour", "Mill Vale", "High Crag")]
    facts |= {"borders": {"remove": apart}, "canals": {}}
    (folder / "board.yaml").write_text(yaml.safe_dump(facts, sort_keys=False))
    game = open_source(folder / "setups/spring-tide.yaml")
    assert not fight_out(game.position, Terms(seed=1, rounds=3)).troubled
    game.load_dice(always=3)
    play(game, Random(1), 3)
    assert game.state.round == 4 or game.state.victory
