"""YAML as a tree that knows its lines. Scalars stay text, so `no` and `010` are not misread."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from rules.files.errors import FileProblem

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000  # an alias counts as all that it stands for

_NOTHING = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{t}" for t in ("str", "int", "seq", "map"))}


class Node(NamedTuple):
    file: str
    line: int
    value: "str | list[Node] | tuple[tuple[Node, Node], ...] | None"  # a tuple is a mapping
    size: int = 1
    height: int = 0  # levels of nesting in it


class Mistake(FileProblem):
    """Something wrong at one line of a file."""

    def __init__(self, node: Node, reason: str) -> None:
        super().__init__(f"{node.file}, line {node.line}: {reason}")
        self.node = node
        self.reason = reason


def parse(data: bytes | str, file: str) -> Node:
    if len(data) > MAX_BYTES:
        raise FileProblem(f"{file} is too large: it may have {MAX_BYTES:,} bytes.")
    # Events, because the library's own tree builder recurses without limit.
    events = yaml.parse(data, yaml.CSafeLoader)
    try:
        starts = (event for event in events if isinstance(event, yaml.DocumentStartEvent))
        roots = (_build(next(events), events, file, {}, 0) for _ in starts)
        documents = (root for root in roots if root.value is not None)
        first, second = next(documents, Node(file, 1, None)), next(documents, None)
    except yaml.MarkedYAMLError as error:
        raise _bad_syntax(error, file) from None
    except yaml.reader.ReaderError as error:
        before = data[: error.position]
        line = 1 + (before.count("\n") if isinstance(before, str) else before.count(b"\n"))
        reason = f"This is not plain text ({error.reason}). Save it as UTF-8."
        raise Mistake(Node(file, line, None), reason) from None
    if second:
        raise Mistake(second, "A file holds one set-up, rule or board: a second starts at ---.")
    return first


def _bad_syntax(error: yaml.MarkedYAMLError, file: str) -> Mistake:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    reason = f"This is not valid YAML: {error.problem}"
    if error.context_mark and error.context_mark.line + 1 != line:
        reason += f" {error.context} that starts on line {error.context_mark.line + 1}"
    if "cannot start any token" in reason or "tab character" in reason:
        reason += ". Look for a tab, a pasted ``` line, or unquoted text that starts with a symbol"
    elif "mapping values" in reason:
        reason += ". Look for wrong indentation, a no-break space, or an unquoted colon in text"
    return Mistake(Node(file, line, None), f"{reason}.")


def _require_depth(depth: int, file: str, line: int) -> None:
    if depth > MAX_DEPTH:
        raise Mistake(Node(file, line, None), f"This is nested more than {MAX_DEPTH} deep.")


def _build(
    event: Any, events: Iterator[Any], file: str, anchors: dict[str, Node], depth: int
) -> Node:
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            raise Mistake(Node(file, line, None), f"No &{event.anchor} comes before this alias.")
        _require_depth(depth + anchors[event.anchor].height, file, line)
        return anchors[event.anchor]
    if event.tag not in _PLAIN_TAGS:
        raise Mistake(Node(file, line, None), "Only plain data is read: remove the ! tag.")
    if isinstance(event, yaml.ScalarEvent):
        node = Node(
            file, line, None if not event.style and event.value in _NOTHING else event.value
        )
    else:
        _require_depth(depth + 1, file, line)
        items, size = [], 1
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            items.append(_build(inner, events, file, anchors, depth + 1))
            size += items[-1].size
            if size > MAX_VALUES:
                reason = f"This holds more than {MAX_VALUES:,} values, counting aliases in full."
                raise Mistake(Node(file, line, None), reason)
        is_list = isinstance(event, yaml.SequenceStartEvent)
        height = 1 + max((item.height for item in items), default=0)
        node = Node(file, line, items if is_list else _pairs(items), size, height)
    if event.anchor:
        anchors[event.anchor] = node
    return node


def _pairs(items: list[Node]) -> tuple[tuple[Node, Node], ...]:
    """A mapping's entries, with YAML's `<<` merged in."""
    pairs = []
    merged: list[tuple[Node, Node]] = []
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key.value, str | None):
            raise Mistake(key, "A key must be a name, not a list or a mapping.")
        if key.value != "<<":
            pairs.append((key, value))
            continue
        for source in value.value if isinstance(value.value, list) else [value]:
            if not isinstance(source.value, tuple):
                raise Mistake(key, "Only mappings can be merged with <<.")
            merged += source.value
    if merged:
        own = {key.value for key, _ in pairs}
        inherited = {k.value: (k, v) for k, v in reversed(merged) if k.value not in own}
        pairs += reversed(inherited.values())
    return tuple(pairs)
