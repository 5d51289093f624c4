"""Set-ups as players post them: `Karelia - 3inf, 1arm` under a power's name."""

import re
from collections.abc import Iterable

from rules.design.loose_names import spaces_like
from rules.design.pieces import joined, paint, set_forces
from rules.design.terms import set_cash
from rules.engine.actions import Forces
from rules.files.document import Mistake, Node
from rules.files.errors import FileProblem
from rules.files.facts import MAX_CASH, MAX_COUNT
from rules.files.names import UNIT_FORMS, Vocabulary, shown
from rules.files.reading import Reader, number
from rules.files.setups import Design

NAME = "The list"
MAX_LENGTH = 30_000  # a whole board takes under 10,000, and lists are read as they are typed
MAX_LINE = 500
MOST_OFFERED = 5

_DECORATION = re.compile(r"\[/?(?:[biu*]|list|color|size|quote|code)\b[^\]]*\]|[*•·#>\ufeff]", re.I)
_NUMBERING = re.compile(r"^\d+[.)]\s+")
_SECTION = re.compile(r"(?:axis|allie[sd]|land|sea|air|navy|naval|territories)(?: \w+s)?:?", re.I)
_HEADING = re.compile(r"(\D*?)(?: set[- ]?up)?[\s:(–—-]*(?:\$?(\d+)(?: ?IPC[’']?s?)?\)?)?:?", re.I)
_CASH = re.compile(
    r"(?:starting )?(?:IPCs?|cash|money|income)[\s:=$-]*(\d+)(?: ?IPCs?)?|(\d+) ?IPCs?", re.I
)
_ASIDE = re.compile(r"\(([^)]*)\)")
_PLACE_LAST = re.compile(r"(\+?\d.*?) (?:in|on|at|to) (.+)", re.I)
_DIVIDER = re.compile(r"\s*(?:[:=–—\t…]|\.\.+|\s-|-\s|-(?=\d))\s*")
_BETWEEN = re.compile(
    r"\s*(?:[,;&+/]|\b(?:and|with|carrying)\b|\bw/)\s*|(?<=[a-z])(?<!\bx)\s+(?=\d+ ?[a-z])", re.I
)
_NUMBERS = {"a": 1, "an": 1} | {
    word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)
}
_COUNT_FIRST = re.compile(r"(\d+)\s*(?:[x×]\s)?\s*(\D+)", re.I)
_COUNT_LAST = re.compile(r"(\D+?)\s*(?:\s[x×]|×)?\s*(\d+)", re.I)
_NOTHING = ("", "none", "nothing", "empty")


def as_list(design: Design, spaces: Iterable[str] | None = None) -> str:
    """The whole set-up with each power's cash and empty land, or only the units of some spaces."""
    start, board, kinds = design.start, design.rules.board, design.rules.kinds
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
    """A space gets just the units listed, or with `+` more. Raises Mistakes, with every line's."""
    if len(text) > MAX_LENGTH:
        raise FileProblem(f"{NAME} is too long: it may have {MAX_LENGTH:,} characters.")
    reading = _Reading(design)
    for index, line in enumerate(text.splitlines(), 1):
        with reading.reader.noting():
            reading.read(Node(NAME, index, line))
    reading.reader.finish()
    if not reading.forces and not reading.cash:
        example = "Write a power's name, then lines such as: Karelia - 3inf, 1arm"
        raise FileProblem(f"{NAME} names no units. {example}")
    for power, cash in reading.cash.items():
        design = set_cash(design, power, cash)
    sides = {id: power.side for id, power in design.rules.board.powers.items()}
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
    kept = {s: forces for s, forces in design.start.units.items() if s not in reading.replaced}
    return set_forces(design, {s: joined(kept.get(s, {}), f) for s, f in reading.forces.items()})


class _Reading:
    def __init__(self, design: Design) -> None:
        self._design = design
        self.names, self.reader = Vocabulary(design.rules), Reader()
        self.forces: dict[str, Forces] = {}
        self.replaced: set[str] = set()  # the other spaces keep what they had, as after a bid
        self.cash: dict[str, int] = {}
        self._power: str | None = None
        self._lines: dict[tuple[str, str], int] = {}

    def read(self, line: Node) -> None:
        if len(str(line.value)) > MAX_LINE:
            raise Mistake(line, f"A line may have at most {MAX_LINE} characters.")
        text = _DECORATION.sub("", str(line.value)).replace("\xa0", " ").strip(" \t-_=")
        text = _NUMBERING.sub("", text)
        if not text or _SECTION.fullmatch(text) or self._heading(line, text):
            return
        # Cargo and guests are often in brackets. Any other remark there is passed over.
        text = _ASIDE.sub(lambda aside: f", {aside[1]}" * self._counts_units(aside[1]), text)
        place, units = self._divided(line, text.strip())
        if units is None:
            self._pass_over(place, text)
            return
        forces = self._units(line, units)
        for space in self._spaces(place, forces):
            if self._power is None:
                self._power = ""
                why = "Whose units are these? Put a power's name on a line above them."
                raise Mistake(line, why)
            if self._power and (first := self._lines.get((space, self._power))):
                raise Mistake(line, f"{place.value} is given twice: here and on line {first}.")
            self._lines[space, self._power] = line.line
            self.forces[space] = joined(self.forces.get(space, {}), forces)
            if not units.lstrip(", ").startswith("+"):
                self.replaced.add(space)

    def _pass_over(self, place: Node, text: str) -> None:
        """A title or a remark ends the list above it, as it may be another power's heading."""
        power, self._power = self._power, self._power or ""  # one mistake does for the lines below
        if power and self.names.spaces.get(place):
            raise Mistake(place, f"What stands in {text}? Write: {text} - 3inf, 1arm")
        if power and self._names_units(text):
            raise Mistake(place, f"Where do these stand? Write the space first: Name - {text}")
        if self.names.powers.near(text):
            self.names.powers.find(place)
        self._power = "" if power == "" else None

    def _heading(self, line: Node, text: str) -> bool:
        """A power's name, its cash, or both."""
        if found := _CASH.fullmatch(text):
            power, cash = self._power, found[1] or found[2]
        elif found := _HEADING.fullmatch(text):
            power, cash = self.names.powers.get(line._replace(value=found[1])), found[2]
        if not (found and power):
            return False
        self._power = power
        if cash:
            self.cash[power] = number(line._replace(value=cash), "The cash", 0, MAX_CASH)
        return True

    def _divided(self, line: Node, text: str) -> tuple[Node, str | None]:
        """The place and its units. Names hold dashes and digits, and the dash may be absent."""
        if (found := _PLACE_LAST.fullmatch(text)) and self._counts_units(found[1]):
            return line._replace(value=found[2]), found[1]
        cuts = [*_DIVIDER.finditer(text), *re.finditer(r"\s+(?=\+?\d)", text)]
        parts = [(line._replace(value=text[: cut.start()]), text[cut.end() :]) for cut in cuts]
        known = (part for part in parts if self.names.spaces.get(part[0]))
        counted = (part for part in parts if self._power or self._counts_units(part[1]))
        return next(known, None) or next(counted, (line._replace(value=text), None))

    def _spaces(self, place: Node, forces: Forces) -> list[str]:
        if space := self.names.spaces.get(place):
            return [space]
        if "," in (text := str(place.value)):
            several = (place._replace(value=name.strip()) for name in text.split(","))
            return [space for each in several for space in self._spaces(each, forces)]
        board, kinds = self._design.board, self._design.rules.kinds
        ships = any(kinds[kind].domain == "sea" for held in forces.values() for kind in held)
        like = spaces_like(board, text, ships)
        if like[1:]:
            names = ", ".join(board.spaces[id].name for id in like[:MOST_OFFERED])
            raise Mistake(place, f"Which space is {shown(place)}? Write one such as: {names}")
        return like or [self.names.spaces.find(place)]

    def _counts_units(self, text: str) -> bool:
        return any(map(self._names_units, re.findall(r"\d.*", text)))

    def _names_units(self, text: str) -> bool:
        words = re.findall(r"[a-zA-Z]+", text)
        return any(self.names.units.get(Node(NAME, 0, word)) for word in words)

    def _units(self, line: Node, text: str) -> Forces:
        own = self._power or ""
        forces: Forces = {}
        for item in _BETWEEN.split(text):
            if (item := item.strip(" .\t|").removesuffix(" each")).casefold() in _NOTHING:
                continue
            word, _, rest = item.casefold().partition(" ")
            if rest and word in _NUMBERS:
                count, name = str(_NUMBERS[word]), rest
            elif found := _COUNT_FIRST.fullmatch(item):
                count, name = found.groups()
            else:
                name, count = (
                    found.groups() if (found := _COUNT_LAST.fullmatch(item)) else (item, "1")
                )
            with self.reader.noting():
                power, kind = self._stack(line._replace(value=name.strip()))
                more = number(line._replace(value=count), f"The count of {kind}", 0, MAX_COUNT)
                forces = joined(forces, {power or own: {kind: more}})
        return forces or {own: {}}

    def _stack(self, name: Node) -> tuple[str | None, str]:
        """A kind of unit, and its power if it names one, as `UK ftr` does."""
        first, _, rest = str(name.value).partition(" ")
        power = self.names.powers.get(name._replace(value=first))
        if power and rest and not self.names.units.get(name):
            return power, self.names.units.find(name._replace(value=rest))
        return None, self.names.units.find(name)
