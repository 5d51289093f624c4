"""Set-ups as players post them: `Karelia - 3inf, 1arm` under a power's name."""

import re
from collections.abc import Iterable

from rules.design.pieces import paint, set_forces
from rules.design.terms import set_cash
from rules.engine.actions import Forces
from rules.files.document import MAX_BYTES, Mistake, Node
from rules.files.errors import FileProblem
from rules.files.facts import MAX_CASH, MAX_COUNT
from rules.files.names import UNIT_FORMS, Vocabulary
from rules.files.reading import Reader, number
from rules.files.setups import Design

NAME = "The list"
MAX_LINE = 500

_DECORATION = re.compile(r"\[/?(?:[biu*]|list|color|size|quote|code)\b[^\]]*\]|[*•·#>\ufeff]", re.I)
_HEADING = re.compile(r"([^\d]*?)[\s:(–—-]*(?:(\d+) ?IPC[’']?s?\)?)?:?", re.I)
_ASIDE = re.compile(r"\([^)]*\)")
_DIVIDER = re.compile(r"\s*(?:[:=–—\t]|\s-|-\s|-(?=\d))\s*")
_BETWEEN = re.compile(r"\s*(?:[,;&+/]|\band\b)\s*|(?<=[a-z])(?<!\bx)\s+(?=\d+ ?[a-z])", re.I)
_COUNT_FIRST = re.compile(r"(\d+)\s*(?:[x×]\s)?\s*(\D+)", re.I)
_COUNT_LAST = re.compile(r"(\D+?)\s*(?:\s[x×]|×)?\s*(\d+)", re.I)
_NOTHING = ("", "none", "nothing", "empty")


def as_list(design: Design, spaces: Iterable[str] | None = None) -> str:
    """The whole set-up with each power's cash and empty land, or only the units of some spaces."""
    start, board, kinds = design.start, design.board, design.rules.kinds
    chosen = board.spaces.keys() if spaces is None else set(spaces)
    order = sorted(chosen, key=lambda id: (board.spaces[id].sea, board.spaces[id].name))
    blocks = []
    for id, power in board.powers.items():
        lines = []
        for space in order:
            held = start.units.get(space, {}).get(id, {})
            units = [_written(design, kind, held[kind]) for kind in kinds if kind in held]
            printed = board.spaces[space].sea and board.spaces[space].owner == id
            if units or (spaces is None and start.owners.get(space) == id and not printed):
                lines.append(f"{board.spaces[space].name} - {', '.join(units) or 'none'}")
        cash = f" ({start.money.get(id, 0)} IPCs)" if spaces is None else ""
        if lines or cash:
            blocks.append("\n".join([power.name + cash, *lines]))
    return "\n\n".join(blocks) + "\n"


def _written(design: Design, kind: str, count: int) -> str:
    facts = design.rules.kinds[kind]
    if kind in UNIT_FORMS:
        return f"{count}{UNIT_FORMS[kind][0]}"
    return f"{count} {facts.name if count == 1 else facts.plural}"


def paste_list(design: Design, text: str) -> Design:
    """Each space named gets just the units listed. Raises Mistakes, with every line's."""
    if len(text) > MAX_BYTES:
        raise FileProblem(f"{NAME} is too long: it may have {MAX_BYTES:,} characters.")
    reading = _Reading(Vocabulary(design.rules))
    for index, line in enumerate(text.splitlines(), 1):
        with reading.reader.noting():
            reading.read(Node(NAME, index, line))
    reading.reader.finish()
    if not reading.forces and not reading.cash:
        example = "Write a power's name, then lines such as: Karelia - 3inf, 1arm"
        raise FileProblem(f"{NAME} names no units. {example}")
    for power, cash in reading.cash.items():
        design = set_cash(design, power, cash)
    sides = {id: power.side for id, power in design.board.powers.items()}
    for space, forces in reading.forces.items():
        # Units may be guests in an ally's land, but a factory or a claim with no units is not.
        claims = (
            power
            for power, kinds in forces.items()
            if not kinds or any(design.rules.kinds[kind].factory for kind in kinds)
        )
        owner = next(claims, None) or design.start.owners.get(space)
        if not owner or not any(sides[power] == sides[owner] for power in forces):
            owner = next(iter(forces))
        # Ships in a convoy's zone claim nothing.
        if not design.board.spaces[space].sea or not all(forces.values()):
            design = paint(design, [space], owner)
    return set_forces(design, reading.forces)


class _Reading:
    def __init__(self, names: Vocabulary) -> None:
        self.names, self.reader = names, Reader()
        self.forces: dict[str, Forces] = {}
        self.cash: dict[str, int] = {}
        self._power: str | None = None
        self._lines: dict[tuple[str, str], int] = {}

    def read(self, line: Node) -> None:
        if len(str(line.value)) > MAX_LINE:
            raise Mistake(line, f"A line may have at most {MAX_LINE} characters.")
        text = _DECORATION.sub("", str(line.value)).replace("\xa0", " ").strip(" \t-_=")
        if not text or self._heading(line, text):
            return
        place, units = self._divided(line, _ASIDE.sub("", text).strip())
        if units is None:
            if self._power or self.names.powers.near(text):
                self._power = self._power or ""  # one mistake is enough for the lines below
                if not self.names.spaces.get(place):
                    self.names.powers.find(place)
                raise Mistake(line, f"What stands in {text}? Write: {text} - 3inf, 1arm")
            return  # a title above the list
        space = self.names.spaces.find(place)
        if self._power is None:
            self._power = ""
            raise Mistake(line, "Whose units are these? Put a power's name on a line above them.")
        if self._power and (first := self._lines.get((space, self._power))):
            raise Mistake(line, f"{place.value} is given twice: here and on line {first}.")
        self._lines[space, self._power] = line.line
        self.forces.setdefault(space, {})[self._power] = self._units(line, units)

    def _heading(self, line: Node, text: str) -> bool:
        found = _HEADING.fullmatch(text)
        power = found and self.names.powers.get(line._replace(value=found[1]))
        if found and power:
            self._power = power
            if found[2]:
                self.cash[power] = number(line._replace(value=found[2]), "The cash", 0, MAX_CASH)
        return bool(power)

    def _divided(self, line: Node, text: str) -> tuple[Node, str | None]:
        """The place and its units. Names hold dashes and digits, and the dash may be absent."""
        cuts = [*_DIVIDER.finditer(text), *reversed([*re.finditer(r"\s+(?=\d)", text)])]
        parts = [(line._replace(value=text[: cut.start()]), text[cut.end() :]) for cut in cuts]
        known = (part for part in parts if self.names.spaces.get(part[0]))
        counted = (part for part in parts if self._power or self._counts_units(line, part[1]))
        return next(known, None) or next(counted, (line._replace(value=text), None))

    def _counts_units(self, line: Node, text: str) -> bool:
        words = re.findall(r"\d ?([a-zA-Z]+)", text)
        return any(self.names.units.get(line._replace(value=word)) for word in words)

    def _units(self, line: Node, text: str) -> dict[str, int]:
        units: dict[str, int] = {}
        for item in _BETWEEN.split(text):
            if (item := item.strip(" .\t")).casefold() in _NOTHING:
                continue
            if found := _COUNT_FIRST.fullmatch(item):
                count, name = found.groups()
            else:
                name, count = (
                    found.groups() if (found := _COUNT_LAST.fullmatch(item)) else (item, "1")
                )
            with self.reader.noting():
                kind = self.names.units.find(line._replace(value=name.strip()))
                more = number(line._replace(value=count), f"The count of {kind}", 0, MAX_COUNT)
                units[kind] = units.get(kind, 0) + more
        return units
