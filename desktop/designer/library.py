"""The set-ups that the start screen offers: the user's own, and those that are shipped."""

import json
from contextlib import suppress
from pathlib import Path

import yaml

from desktop.controller.editions import editions
from desktop.controller.folders import preset_folder, setup_folder
from rules.editions import EDITIONS
from rules.files.boards.folder import FACTS, setups_of
from rules.files.errors import FileProblem
from rules.files.layers import built_in_setups, own_boards
from rules.files.writing import write_atomically
from rules.optional.packs import PACKS

MOST_OWN = 60
OWN, BOARDS = "Your set-ups", "Your boards"


def _elsewhere_file() -> Path:
    return setup_folder() / "elsewhere.json"


def _elsewhere() -> list[Path]:
    with suppress(OSError, ValueError, TypeError):
        return [Path(name) for name in json.loads(_elsewhere_file().read_bytes())]
    return []


def remember(path: Path) -> None:
    """A set-up that is saved outside the user's folder is offered too."""
    paths = list(dict.fromkeys([path.absolute(), *_elsewhere()]))[:MOST_OWN]
    if path.parent != setup_folder():
        with suppress(FileProblem):
            write_atomically(_elsewhere_file(), json.dumps([*map(str, paths)]).encode())


def own_setups() -> list[Path]:
    """Latest first."""
    kept = (path for folder in (setup_folder(), preset_folder()) for path in folder.glob("*"))
    found = {}
    for path in (*(p for p in kept if p.suffix.lower() in (".yaml", ".yml")), *_elsewhere()):
        with suppress(OSError, ValueError):
            if path.is_file():
                found[path] = path.stat().st_mtime
    return sorted(found, key=found.__getitem__, reverse=True)[:MOST_OWN]


def shipped_setups() -> dict[str, Path]:
    """The editions, then the examples, then the presets."""
    every = built_in_setups()
    examples = (id for id in every if id not in (*EDITIONS, *PACKS))
    return {id: every[id] for id in (*editions(), *examples, *PACKS) if id in every}


def board_setups() -> list[Path]:
    """Those of the boards in the user's folder, latest first. A board with none stands alone."""
    folders = sorted(own_boards().values(), key=lambda folder: -folder.stat().st_mtime)
    return [p for folder in folders for p in setups_of(folder) or [folder / FACTS]][:MOST_OWN]


def shelves() -> dict[str, list[Path]]:
    shipped, on_boards = shipped_setups(), board_setups()
    return {
        OWN: [path for path in own_setups() if path not in on_boards],
        BOARDS: on_boards,
        "Examples": [path for id, path in shipped.items() if id not in (*EDITIONS, *PACKS)],
        "Editions": [path for id, path in shipped.items() if id in EDITIONS],
        "Presets of house rules": [path for id, path in shipped.items() if id in PACKS],
    }


def shipped_title(path: Path) -> str:
    """Without loading the rules that it names."""
    return str(yaml.load(path.read_bytes(), yaml.CSafeLoader)["title"])
