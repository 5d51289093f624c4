"""Checking a board.yaml, line by line. Boards are written in exact ids."""

from collections.abc import Collection

from rules.files.document import Mistake, Node
from rules.files.names import shown
from rules.files.reading import Reader, items, number, pairs, text, truth

MAX_VALUE = 1_000

# For each section: the keys that an entry needs, and those that it may have.
_SECTIONS = {
    "powers": (("name", "adjective", "side", "capital"), ()),
    "land": (("name", "borders"), ("value", "owner", "factory")),
    "sea": (("name", "borders"), ()),
    "canals": (("name", "between", "controlled_by"), ()),
}
# The sections whose ids each key refers to.
_REFERENCES = {
    "capital": ("land",),
    "owner": ("powers",),
    "borders": ("land", "sea"),
    "between": ("sea",),
    "controlled_by": ("land",),
}

Section = dict[str, dict[str, Node]]


def looks_like_board(root: Node) -> bool:
    keys = {key.value for key, _ in root.value} if isinstance(root.value, tuple) else set()
    return bool(keys & {"land", "sea"}) and "base" not in keys


def check_board_file(root: Node) -> None:
    """Raises Mistakes."""
    reader = Reader()
    top = _fields(reader, root, ("name", *_SECTIONS), ())
    board = {
        section: {
            id: _fields(reader, entry, *keys)
            for id, entry in (_fields(reader, top[section]) if section in top else {}).items()
        }
        for section, keys in _SECTIONS.items()
    }
    for fields in (fields for section in board.values() for fields in section.values()):
        for key, node in fields.items():
            with reader.noting():
                _check_value(reader, board, key, node)
    spaces = board["land"] | board["sea"]
    borders = {id: items(f["borders"]) for id, f in spaces.items() if "borders" in f}
    near = {
        id: {b.value for b in nodes if isinstance(b.value, str)} for id, nodes in borders.items()
    }
    for id, nodes in borders.items():
        for node in nodes:
            if isinstance(node.value, str) and id not in near.get(node.value, [id]):
                reader.note(Mistake(node, f"{id} borders {node.value}, which does not list it."))
    reader.finish()


def _fields(
    reader: Reader, node: Node, needed: Collection[str] = (), optional: Collection[str] = ()
) -> dict[str, Node]:
    """A mapping's values by key. With none needed, any key is allowed."""
    found: dict[str, Node] = {}
    with reader.noting():
        for key, value in pairs(node, "name"):
            if needed and key.value not in (*needed, *optional):
                known = ", ".join((*needed, *optional))
                reader.note(Mistake(key, f"Unknown key {shown(key)}. Choose from: {known}."))
            elif key.value in found:
                reader.note(Mistake(key, f"{shown(key)} is given twice."))
            else:
                found[text(key, "A key")] = value
        if missing := [key for key in needed if key not in found]:
            raise Mistake(node, f"This needs: {', '.join(missing)}.")
    return found


def _check_value(reader: Reader, board: dict[str, Section], key: str, node: Node) -> None:
    if key == "value":
        number(node, "A territory's value", 0, MAX_VALUE)
    elif key == "factory":
        if truth(node) is None:
            raise Mistake(node, f"`factory` is true or false, not {shown(node)}.")
    elif key not in _REFERENCES:
        text(node, f"`{key}`")
    elif key == "between" and len(items(node)) != 2:
        raise Mistake(node, "A canal lies between two sea zones.")
    else:
        sections = _REFERENCES[key]
        for item in items(node):
            if not any(text(item, "An id") in board[section] for section in sections):
                reader.note(Mistake(item, f"{shown(item)} is not under {' or '.join(sections)}."))
