"""Typed values out of a document, noting each mistake and reading on."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rules.files.document import Mistake, Node
from rules.files.errors import FileProblem
from rules.files.names import Names, folded, shown

MAX_MISTAKES = 100
MAX_TEXT = 200

Value = TypeVar("Value")


class Mistakes(FileProblem):
    """All that is wrong with a file. As a message it gives the first."""

    def __init__(self, found: list[Mistake]) -> None:
        self.found = sorted(found, key=lambda mistake: (mistake.node.file, mistake.node.line))
        first = self.found[0]
        message = first.reason if isinstance(first, FailedStep) else str(first)
        if len(found) > 1:
            message += f" (And {len(found) - 1} more: `bridgehead check` lists them.)"
        super().__init__(message)


class FailedStep(Mistake):
    def __init__(self, node: Node, number: int, reason: str) -> None:
        super().__init__(node, f"step {number}: {reason}")


class Reader:
    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []

    def note(self, mistake: Mistake) -> None:
        self.mistakes.append(mistake)
        if len(self.mistakes) >= MAX_MISTAKES:
            self.finish()

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self.note(mistake)

    def finish(self) -> None:
        if self.mistakes:
            raise Mistakes(self.mistakes)

    def entries(self, node: Node, names: Names) -> Iterator[tuple[str, Node]]:
        """A mapping's values by id. Each value takes its key's line, where people look for it."""
        lines: dict[str, int] = {}
        for key, value in pairs(node, names.sort):
            try:
                id = names.find(key)
                if id in lines:
                    raise Mistake(key, f"{id} is given twice: here and on line {lines[id]}.")
            except Mistake as mistake:
                self.note(mistake)
                continue
            lines[id] = key.line
            yield id, value if value.line == key.line else value._replace(line=key.line)

    def table(
        self, node: Node, names: Names, read: Callable[[str, Node], Value]
    ) -> dict[str, Value]:
        found = {}
        for id, value in self.entries(node, names):
            try:
                found[id] = read(id, value)
            except Mistake as mistake:
                self.note(mistake)
        return found


def pairs(node: Node, sort: str) -> tuple[tuple[Node, Node], ...]:
    if node.value is None or node.value == []:
        return ()
    if not isinstance(node.value, tuple):
        raise Mistake(node, f"Expected entries such as {{{sort}: ...}}, not {shown(node)}.")
    return node.value


def items(node: Node) -> list[Node]:
    """A list, where one item may stand alone."""
    if node.value is None or node.value == ():
        return []
    return node.value if isinstance(node.value, list) else [node]


def text(node: Node, what: str) -> str:
    if not isinstance(node.value, str):
        raise Mistake(node, f"{what} must be text, not {shown(node)}.")
    if len(node.value) > MAX_TEXT:
        raise Mistake(node, f"{what} may have at most {MAX_TEXT} characters.")
    return " ".join(node.value.split())


def number(node: Node, what: str, least: int, most: int) -> int:
    written = node.value.strip() if isinstance(node.value, str) else ""
    if not re.fullmatch(r"[+-]?[0-9]{1,30}", written) or not least <= int(written) <= most:
        limits = f"from {least:,} to {most:,}"
        raise Mistake(node, f"{what} must be a whole number {limits}, not {shown(node)}.")
    return int(written)


def word(node: Node) -> str:
    """A scalar, folded for comparing with a keyword."""
    return folded(node.value) if isinstance(node.value, str) else ""


_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def truth(node: Node) -> bool | None:
    return _TRUTH.get(word(node))


def yes_or_no(node: Node) -> bool:
    if (ticked := truth(node)) is None:
        raise Mistake(node, f"Expected true or false, not {shown(node)}.")
    return ticked
