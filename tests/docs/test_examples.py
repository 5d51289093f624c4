"""Every block of YAML or code in the pages."""

import json
import re

import pytest
import yaml

from rules.design.forum_lists import paste_list
from rules.files.checking import problems
from rules.files.setups import read_design, read_setup
from rules.files.sources import open_source
from tests.docs.pages import PAGES, ROOT, blocks, spans
from tests.plugins import CODE, PROJECT, install, on_the_path


def each(language):
    return pytest.mark.parametrize("block", blocks(language), ids=lambda block: block.page)


def test_no_block_goes_untried():
    """`text` is for diagrams."""
    known = ("sh", "console", "yaml", "python", "toml", "forum", "text")
    assert [block for block in blocks() if block.language not in known] == []
    assert [block.text for block in blocks("toml")] == [PROJECT]


@each("yaml")
def test_a_set_up_a_rule_or_a_board_has_no_problems(block, tmp_path):
    facts, file = yaml.safe_load(block.text), tmp_path / "example.yaml"
    if "land" in facts:
        file = tmp_path / "board.yaml"
        shapes = json.loads((ROOT / "docs/skerries/shapes.geojson").read_bytes())
        names = {*facts["land"], *facts["sea"]}
        shapes["features"] = [f for f in shapes["features"] if f["id"] in names]
        (tmp_path / "shapes.geojson").write_text(json.dumps(shapes))
    file.write_text(block.text, "utf-8")
    assert problems(str(file)) == []


@each("python")
def test_python_runs(block, tmp_path):
    if block.text == CODE:
        install(tmp_path)
        with on_the_path(tmp_path):
            assert "anna.winter" in open_source("classic", ["anna.winter"]).rules.by_id
        return
    attack = "{move: {units: {infantry: 3}, path: [karelia, ukraine]}}"
    exec(block.text, {"game": read_setup(f"base: classic\nphase: combat-move\nplay: [{attack}]")})


@each("forum")
def test_a_forum_list_is_read(block):
    before, _ = read_design(b"base: classic\nempty: true", "empty.yaml", None)
    assert paste_list(before, block.text).start != before.start


def test_scraps_of_yaml_parse_and_use_keys_that_are_read():
    """Those in tables and running text, which need a position of their own to be played."""
    readers = [*ROOT.glob("rules/files/**/*.py"), *ROOT.glob("rules/editions/**/*.py")]
    source = "".join(path.read_text("utf-8") for path in readers)
    scraps = [span for page in PAGES for span in spans(page) if re.match(r"[a-z-]+: \S", span)]
    keys = {key for scrap in scraps for key in yaml.load(scrap, yaml.CSafeLoader)}
    unread = {key for key in keys if not re.search(rf'"{key}"|\b{key}=', source)}
    assert unread <= {"france", "philippines"}  # these records are named after spaces
