"""Stated limits, and kinds of fault that the fuzzer has found."""

import shutil
from pathlib import Path
from random import Random

import pytest
import yaml

from rules.computer.bouts import Terms, fight_out
from rules.files import saves
from rules.files.boards.folder import read_board
from rules.files.errors import FileProblem
from rules.files.presets import read_preset
from rules.files.rule_files import read_rule_file
from rules.files.sources import open_source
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
