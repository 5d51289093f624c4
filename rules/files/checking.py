"""Every problem of a file, for `bridgehead check`."""

import os
from pathlib import Path

from rules.files.boards.facts import looks_like_board, read_facts
from rules.files.boards.folder import FACTS, SHAPES, open_board, read_board, setups_of
from rules.files.document import MAX_BYTES, Node, parse
from rules.files.errors import FileProblem
from rules.files.layers import board_named, read_bytes
from rules.files.reading import MAX_MISTAKES, Mistakes
from rules.files.rule_files import checked_rule, looks_like_rule
from rules.files.sources import open_source


def _yaml(file: str) -> Node | None:
    if not os.path.isfile(file):  # a pipe can be read only once
        return None
    try:
        root = parse(read_bytes(Path(file), file, MAX_BYTES), file)
    except FileProblem:
        return None  # it may be a saved game; if not, opening it says what is wrong
    return root


def _board(file: str) -> Path | None:
    """Its folder, unless only the facts are named and there are no shapes yet."""
    if os.path.isdir(file):
        return Path(file)
    undrawn = os.path.isfile(file) and not Path(file).with_name(SHAPES).exists()
    return None if undrawn else board_named(file)


def remarks(file: str) -> list[str]:
    """On a board that has no problems: what is odd, but does not keep it from being played."""
    folder = _board(file)
    return [f"{folder}: {remark}" for remark in open_board(folder).remarks] if folder else []


def verdict(file: str) -> list[str]:
    """On a file that has no problems."""
    if odd := remarks(file):
        return [*odd, f"{file}: it can be played as it is."]
    if not _board(file) and (root := _yaml(file)) and looks_like_board(root):
        return [f"{file}: no problems.", f"To be played, it must be {FACTS}, beside its {SHAPES}."]
    return [f"{file}: no problems."]


def problems(file: str) -> list[str]:
    try:
        root = _yaml(file)
        facts = root and looks_like_board(root) and read_facts(root, "board")
        if folder := _board(file):
            read_board(folder)
            return [line for setup in setups_of(folder) for line in problems(str(setup))]
        if facts:
            return []
        if root and looks_like_rule(root):
            checked_rule(root)
        else:
            open_source(file)
    except Mistakes as mistakes:
        lines = [str(mistake) for mistake in mistakes.found]
        if len(lines) >= MAX_MISTAKES:
            lines.append(f"Checking stops after {MAX_MISTAKES} problems.")
        return lines
    except FileProblem as problem:
        return [str(problem)]
    return []
