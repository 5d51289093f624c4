"""Finding a set-up's file and the chain of bases under it."""

import os
from functools import cache, lru_cache
from pathlib import Path

from maps.topology import BOARDS, SETUPS, Board, load_board
from rules.files import board_changes, facts
from rules.files.document import MAX_BYTES, Mistake, Node, parse
from rules.files.errors import FileProblem
from rules.files.formats import looks_like_save
from rules.files.home import board_folder
from rules.files.names import Names, folded, shown
from rules.files.reading import Reader, text

MAX_BASES = 10

Layer = dict[str, Node]  # one file's values, by key

_OWN_KEYS = (
    *("title", "notes", "base", "empty", "rules", "seed", "players", "play", "board", "edition"),
    *("undo-rolls", "typed-dice"),
    *("own-rules", "unit-values", "victory"),
)
KEYS = Names("key", dict.fromkeys(_OWN_KEYS, ()) | facts.KEYS | board_changes.KEYS)


@cache
def built_in_setups() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SETUPS.glob("*.yaml"))}


def built_in(name: str) -> Path | None:
    if "/" in name or "\\" in name or "." in name:
        return None
    return next((p for id, p in built_in_setups().items() if folded(id) == folded(name)), None)


def read_bytes(path: Path, name: str, limit: int) -> bytes:
    """At most one byte over the limit, so that a huge or endless file costs nothing."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        known = f"The built-in set-ups are: {', '.join(built_in_setups())}."
        raise FileProblem(f"There is no file or set-up called {name}. {known}") from None
    except OSError as error:
        raise FileProblem(f"Can't read {name}: {error.strerror}.") from None
    except ValueError:
        raise FileProblem(f"{name!r} is not a file name.") from None


def read_layers(reader: Reader, root: Node, path: Path | None) -> list[Layer]:
    """The set-up and its bases, the deepest base first."""
    layers = [_layer(reader, root)]
    seen = [os.path.realpath(path)] if path else []
    while base := layers[0].get("base"):
        if len(layers) > MAX_BASES:
            raise Mistake(base, f"Bases may be at most {MAX_BASES} deep.")
        written = text(base, "The base")
        path = built_in(written) or (path.parent if path else Path()) / written
        if os.path.exists(path) and not os.path.isfile(path):
            raise Mistake(base, f"The base {shown(base)} is not a file.")
        name = written if built_in(written) else str(path)
        try:
            data = read_bytes(path, name, MAX_BYTES)
        except FileProblem as problem:
            raise Mistake(base, str(problem)) from None
        if os.path.realpath(path) in seen:
            raise Mistake(base, f"The bases go round in a circle: {written} leads back here.")
        seen.append(os.path.realpath(path))
        layers.insert(0, _layer(reader, _parse_base(base, path, data, name)))
    if (board := layers[0].get("board")) and (folder := _own_board(board, path)):
        layers[0]["folder"] = board._replace(value=str(folder))
    return layers


def _shipped_boards() -> list[str]:
    return sorted(path.parent.name for path in BOARDS.glob("*/board.yaml"))


def own_boards() -> dict[str, Path]:
    """Those in the player's boards folder, by their folders' names."""
    return {path.parent.name: path.parent for path in sorted(board_folder().glob("*/board.yaml"))}


def board_named(source: str | Path) -> Path | None:
    """A board is named by its folder, by its board.yaml, or as it is called in the player's."""
    path = Path(source)
    if path.name == source and not os.path.exists(path) and not built_in(path.name):
        own = own_boards()
        return own.get(Names("board", list(own)).get(Node("", 1, path.name)) or "")
    folder = path.parent if path.name == "board.yaml" else path
    return folder if os.path.isfile(folder / "board.yaml") else None


def read_source(source: str | Path, limit: int) -> tuple[Path, str, bytes]:
    """A file, its name for messages, and its text. A board stands for its first set-up, if any."""
    path, name = Path(source), str(source)
    if folder := board_named(source):
        from rules.files.boards.folder import FACTS, setups_of  # kept off the start-up path

        if not (setups := setups_of(folder)):
            return folder / FACTS, name, b"board: ."
        path, name = setups[0], str(setups[0])
    return path, name, read_bytes(path, name, limit)


def _own_board(node: Node, setup: Path | None) -> Path | None:
    """The folder that `board` names: from the set-up's file, or in the player's boards."""
    written = text(node, "The board")
    if not {"/", "\\", "."} & set(written) and Names("board", _shipped_boards()).get(node):
        return None
    beside = (setup.parent if setup else Path()) / str(node.value).strip().replace("\\", "/")
    if os.path.isfile(beside / "board.yaml"):
        return Path(os.path.realpath(beside))
    own = own_boards()
    return own.get(Names("board", [*_shipped_boards(), *own]).find(node))


def board_under(layers: list[Layer]) -> tuple[Board, Path | None]:
    """The board as it is printed, and its folder if it is a player's own."""
    if "folder" not in layers[0]:
        return load_board(Names("board", _shipped_boards()).find(layers[0]["board"])), None
    from rules.files.boards.folder import read_board  # kept off the start-up path

    folder = Path(str(layers[0]["folder"].value))
    return read_board(folder), folder


_parse_built_in = lru_cache(maxsize=4)(parse)  # most set-ups rest on the same few


def _parse_base(base: Node, path: Path, data: bytes, name: str) -> Node:
    if path.parent == SETUPS:
        return _parse_built_in(data, name)
    if looks_like_save(path, data):
        raise Mistake(base, f"A base must be a set-up, and {name} is a saved game.")
    return parse(data, name)


def _layer(reader: Reader, root: Node) -> Layer:
    start = "A set-up starts with a line such as `base: classic`."
    if not isinstance(root.value, tuple):
        what = "empty" if root.value is None else "neither a set-up nor a saved game"
        raise Mistake(root, f"This file is {what}. {start}")
    if not any(KEYS.get(key) for key, _ in root.value):
        raise Mistake(root, f"This file is neither a set-up nor a saved game. {start}")
    layer = {key: node for key, node in reader.entries(root, KEYS) if node.value is not None}
    if "base" in layer:
        for key in layer.keys() & {"board", "edition"}:
            reader.note(Mistake(layer[key], f"The {key} comes from the base: leave it out."))
    elif "board" not in layer:
        # After a misspelt `base`, its absence is no news.
        if not any(str(mistake).endswith("mean base?") for mistake in reader.mistakes):
            reader.note(Mistake(root, f"There is no base. {start}"))
        reader.finish()
    return layer
