"""Presets: named choices of rules. Each is a short set-up file, so any command can open one."""

from itertools import takewhile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import yaml

from maps.topology import SETUPS
from rules.engine.hooks import Rule
from rules.files.chosen_rules import read_rules, setup_keys
from rules.files.document import MAX_BYTES, parse
from rules.files.layers import read_bytes, read_layers
from rules.files.reading import Reader, text
from rules.files.writing import make_folder, write_atomically
from rules.optional.catalogue import Choices, choices_of
from rules.optional.packs import JOINED, PACKS


class Preset(NamedTuple):
    title: str
    rules: list[Rule]
    path: Path
    note: str  # the comment that opens its file

    @property
    def choices(self) -> Choices:
        return choices_of(self.rules)


def _opening_comment(data: bytes) -> str:
    lines = data.decode("utf-8-sig", "replace").splitlines()
    return " ".join(line.lstrip("# ") for line in takewhile(lambda line: line[:1] == "#", lines))


def read_preset(path: Path) -> Preset:
    reader = Reader()
    with reader.noting():
        data = read_bytes(path, path.name, MAX_BYTES)
        layers = read_layers(reader, parse(data, str(path)), path)
        title = text(layers[-1]["title"], "The title") if "title" in layers[-1] else path.stem
        preset = Preset(title, read_rules(reader, layers, ()), path, _opening_comment(data))
    reader.finish()
    return preset


def authors_presets() -> list[Preset]:
    return [read_preset(SETUPS / f"{pack}.yaml") for pack in PACKS if pack != JOINED]


def preset_path(folder: Path, title: str) -> Path:
    return folder / f"{quote(title.casefold(), safe='')[:200]}.yaml"


def save_preset(folder: Path, title: str, rules: list[Rule], edition: str = "classic") -> None:
    setup = {"title": title, "base": edition, **setup_keys(rules)}
    make_folder(folder)
    data = yaml.safe_dump(setup, sort_keys=False, allow_unicode=True, encoding="utf-8")
    write_atomically(preset_path(folder, title), data)
