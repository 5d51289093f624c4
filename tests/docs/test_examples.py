"""Every block of YAML or code in the pages."""

import json
import re
from collections import defaultdict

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


def _mappings(data):
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from _mappings(part)


def _fits(scrap, data):
    """Dots and capitals stand for anything, and a number for any other."""
    if isinstance(scrap, dict):
        keys = scrap.keys() - {"…"}
        return isinstance(data, dict) and all(k in data and _fits(scrap[k], data[k]) for k in keys)
    if isinstance(scrap, list):
        return isinstance(data, list) and all(any(_fits(s, d) for d in data) for s in scrap)
    return scrap in (data, "…") or scrap.isupper() or f"{scrap}{data}".isdigit()


def test_each_scrap_of_yaml_is_part_of_a_file_that_is_played():
    """Those in tables and running text need a position: tests/examples/manual.yaml gives one."""
    played = ("tests/examples/**/", "tests/samples/", "maps/setups/", "rules/optional/*/")
    texts = [path.read_text("utf-8") for folder in played for path in ROOT.glob(f"{folder}*.yaml")]
    texts += [block.text for block in blocks("yaml")]
    with_key = defaultdict(list)
    for part in _mappings([list(yaml.load_all(text, yaml.CBaseLoader)) for text in texts]):
        for key in part:
            with_key[key].append(part)
    scraps = {span for page in PAGES for span in spans(page) if re.match(r"\{?[a-z-]+: \S", span)}
    read = [yaml.load(scrap, yaml.CBaseLoader) for scrap in sorted(scraps)]
    assert [s for s in read if not any(_fits(s, part) for part in with_key[min(s)])] == []
