"""Reading a board.yaml, as forgivingly as a set-up."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from maps.shapes import MAX_SPACES
from maps.topology import MAX_POWERS, MAX_VALUE, Board, Canal, Link, Power, Space, load_board
from rules.editions import EDITIONS, TITLES
from rules.files.board_changes import board_flaws
from rules.files.boards.values import read_colour, read_name, read_size
from rules.files.document import Mistake, Node
from rules.files.names import NEUTRAL, Names, caseless, folded, shown
from rules.files.reading import Reader, items, number, pairs, text, yes_or_no

MAX_TOLERANCE = 20
MAX_WAYS = 500  # canals, and links

_KEYS = Names(
    "key",
    dict.fromkeys(("edition", "size", "tolerance", "powers", "borders", "canals", "links"), ())
    | {"name": ("title",), "wrap": ("wraps",), "groups": (), "degrees": ()}
    | {"land": ("territories",), "sea": ("sea zones", "seas")},
)
_CHANGES = Names("key", {"add": ("added",), "remove": ("removed",)})
_DOMAINS = Names("domain", ("land", "sea", "air"))
_OTHER_WORDS = {"colour": ("color",), "value": ("income", "IPCs"), "controlled_by": ("banks",)}

Pair = tuple[str, str]


class Written(NamedTuple):
    """A board.yaml. Its board has no borders yet, and no shapes."""

    board: Board
    edition: str
    size: tuple[int, int] | None
    wrap: bool | None
    tolerance: int | None
    degrees: bool  # the outlines are in longitude and latitude
    added: set[Pair]
    removed: set[Pair]
    names: Names  # of the spaces
    nodes: dict[str, Node]  # where each is written


def looks_like_board(root: Node) -> bool:
    keys = {_KEYS.get(key) for key, _ in root.value} if isinstance(root.value, tuple) else set()
    return bool(keys & {"land", "sea"})


def id_from(name: str) -> str:
    """An id for a space, a power or a board that has this name."""
    return re.sub(r"[\W_]+", "-", re.sub(r"[.'’]", "", caseless(name))).strip("-")


def read_facts(root: Node, id: str) -> Written:
    """Raises Mistakes."""
    reader = Reader()
    with reader.noting():
        written = _Facts(reader, root).written(id)
    reader.finish()
    return written


class _Facts:
    def __init__(self, reader: Reader, root: Node) -> None:
        self.reader, self.root = reader, root
        self.top = {k: node for k, node in reader.entries(root, _KEYS) if node.value is not None}
        for key in ("powers", "land"):
            if not (key in self.top and self.top[key].value):
                raise Mistake(root, f"A board needs `{key}`.")
        self.powers = self._section("powers", MAX_POWERS, {})
        taken: dict[str, str] = {}
        self.land = self._section("land", MAX_SPACES, taken)
        self.sea = self._section("sea", MAX_SPACES, taken)
        self.spaces = _names("space", self.land | self.sea)
        self.power_names = _names("power", self.powers)

    def _section(self, key: str, most: int, taken: dict[str, str]) -> dict[str, tuple[str, Node]]:
        """Each entry by id, with its key as it is written. `taken` gathers those keys."""
        found, node = {}, self.top.get(key, self.root._replace(value=None))
        listed = isinstance(node.value, list)
        entries = (
            [(n, n._replace(value=None)) for n in items(node)] if listed else pairs(node, "id")
        )
        if len(entries) + len(taken) > most:
            what = "spaces" if key in ("land", "sea") else key
            raise Mistake(node, f"A board may have at most {most:,} {what}.")
        for name, entry in entries:
            with self.reader.noting():
                id = id_from(written := text(name, "An id"))
                if not id or id.startswith("scenery-") or (folded(id), key) == (NEUTRAL, "powers"):
                    raise Mistake(name, f"{shown(name)} can't be used as an id.")
                if (first := taken.get(folded(id))) is not None:
                    alike = f": it reads the same as {first!r}" * (first != written)
                    raise Mistake(name, f"{shown(name)} is given twice{alike}.")
                taken[folded(id)] = written
                title = written.replace("-", " ").title() if written == id else written
                found[id] = title, entry._replace(line=name.line)
        return found

    def _fields(self, node: Node, *needed: str, **readers: Callable[[Node], Any]) -> dict[str, Any]:
        keys = Names("key", {key: _OTHER_WORDS.get(key, ()) for key in readers})
        before = len(self.reader.mistakes)
        found = self.reader.table(node, keys, lambda key, value: readers[key](value))
        if missing := [key for key in needed if key not in found]:
            if len(self.reader.mistakes) > before:  # its absence is no news
                raise self.reader.mistakes.pop()
            raise Mistake(node, f"This needs: {', '.join(missing)}.")
        return found

    def _of_kind(self, node: Node, sea: bool) -> str:
        if ((id := self.spaces.find(node)) in self.sea) != sea:
            raise Mistake(node, f"{shown(node)} is not a {'sea zone' if sea else 'territory'}.")
        return id

    def _pair(self, node: Node, find: Callable[[Node], str]) -> Pair:
        if len(ends := [find(end) for end in items(node)]) != 2 or ends[0] == ends[1]:
            raise Mistake(node, "Expected two spaces, such as [north-cape, north-sea].")
        return ends[0], ends[1]

    def _power(self, name: str, node: Node) -> Power:
        fields = self._fields(
            node,
            "capital",
            name=read_name,
            adjective=read_name,
            side=lambda node: id_from(read_name(node)) or read_name(node),
            capital=lambda node: self._of_kind(node, sea=False),
            colour=read_colour,
            sits_out=yes_or_no,
            plays_with=self.power_names.find,
        )
        name = fields.get("name", name)
        return Power(**{"name": name, "adjective": name, "side": id_from(name)} | fields)

    def _space(self, name: str, node: Node, sea: bool) -> Space:
        owners = Names("owner", {**self.power_names.ids, NEUTRAL: ("none", "nobody")})
        readers: dict[str, Callable[[Node], Any]] = {
            "name": read_name,
            "value": lambda node: number(node, "A value", 0, MAX_VALUE),
            "owner": lambda node: None if (id := owners.find(node)) == NEUTRAL else id,
            "borders": lambda node: tuple(map(self.spaces.find, items(node))),
        }
        if not sea:
            readers |= {"factory": yes_or_no, "route": lambda node: self._of_kind(node, sea=True)}
        return replace(Space(name, (), sea), **self._fields(node, **readers))

    def _canal(self, name: str, node: Node) -> Canal:
        fields = self._fields(
            node,
            "between",
            "controlled_by",
            name=read_name,
            between=lambda node: self._pair(node, lambda end: self._of_kind(end, sea=True)),
            controlled_by=lambda node: tuple(self._of_kind(n, sea=False) for n in items(node)),
        )
        return Canal(fields.get("name", name), fields["between"], fields["controlled_by"])

    def _link(self, node: Node, sides: Names) -> Link:
        fields = self._fields(
            node,
            "between",
            "cost",
            "domains",
            between=lambda node: self._pair(node, self.spaces.find),
            cost=lambda node: number(node, "A link's cost", 1, 99),
            domains=lambda node: tuple(map(_DOMAINS.find, items(node))),
            side=sides.find,
            combat=yes_or_no,
            clause=lambda node: text(node, "A clause"),
        )
        return Link(**fields)

    def _each(self, entries: dict[str, tuple[str, Node]], read: Callable[..., Any]) -> Any:
        found = {}
        for id, (name, node) in entries.items():
            with self.reader.noting():
                found[id] = read(name, node)
        return found

    def _optional(self, key: str, read: Callable[[Node], Any]) -> Any:
        with self.reader.noting():
            return read(self.top[key]) if key in self.top else None
        return None

    def _links(self, node: Node, sides: Names) -> tuple[Link, ...]:
        if len(items(node)) > MAX_WAYS:
            raise Mistake(node, f"A board may have at most {MAX_WAYS} links.")
        return tuple(self._link(link, sides) for link in items(node))

    def _pairs(self, _: str, node: Node) -> set[Pair]:
        found, listed = set(), items(node)
        for item in [node] if listed and isinstance(listed[0].value, str) else listed:
            with self.reader.noting():
                found.add(self._pair(item, self.spaces.find))
        return found

    def written(self, id: str) -> Written:
        powers: dict[str, Power] = self._each(self.powers, self._power)
        sides = Names("side", {power.side: () for power in powers.values()})
        board = Board(
            id=id,
            name=self._optional("name", read_name) or id.replace("-", " ").title(),
            powers=powers,
            spaces=self._each(self.land, lambda name, node: self._space(name, node, False))
            | self._each(self.sea, lambda name, node: self._space(name, node, True)),
            canals=self._each(self._section("canals", MAX_WAYS, {}), self._canal),
            links=self._optional("links", lambda node: self._links(node, sides)) or (),
            groups=self._each(
                self._section("groups", MAX_WAYS, {}),
                lambda _, node: tuple(map(self.spaces.find, items(node))),
            ),
        )
        changes = self._optional("borders", lambda n: self.reader.table(n, _CHANGES, self._pairs))
        added = {(a, b) for a, space in board.spaces.items() for b in space.borders if a != b}
        added |= {canal.between for canal in board.canals.values()}
        edition = self._optional("edition", Names("edition", EDITIONS).find) or EDITIONS[0]
        if not self.reader.mistakes:
            self._check_powers(board, edition)
        return Written(
            board,
            edition,
            self._optional("size", read_size),
            self._optional("wrap", yes_or_no),
            self._optional("tolerance", lambda n: number(n, "The tolerance", 0, MAX_TOLERANCE)),
            bool(self._optional("degrees", yes_or_no)),
            {(min(p), max(p)) for p in added | (changes or {}).get("add", set())},
            {(min(p), max(p)) for p in (changes or {}).get("remove", ())},
            self.spaces,
            {id: node for id, (_, node) in (self.land | self.sea).items()},
        )

    def _check_powers(self, board: Board, edition: str) -> None:
        reasons = [reason for *_, reason in board_flaws(board, ())]
        if len({power.side for power in board.powers.values() if not power.sits_out}) < 2:
            reasons.append("A game needs powers on at least two sides.")
        if edition != EDITIONS[0]:  # the later ones' rules name their powers and groups
            printed = load_board(edition)
            missing = [f"the power {id}" for id in printed.powers if id not in board.powers]
            missing += [f"the group {id}" for id in printed.groups if id not in board.groups]
            reasons += [f"The rules of {TITLES[edition]} need {lack}." for lack in missing[:1]]
        for reason in reasons:
            self.reader.note(Mistake(self.top["powers"], reason))
        for id, power in board.powers.items():
            lead = board.powers.get(power.plays_with or "")
            if lead and (lead.plays_with or lead.side != power.side):
                reason = "A power plays with another of its side, which has a turn of its own."
                self.reader.note(Mistake(self.powers[id][1], reason))


def _names(sort: str, entries: dict[str, tuple[str, Node]]) -> Names:
    def given(node: Node) -> list[str]:
        fields = node.value if isinstance(node.value, tuple) else ()
        return [str(value.value) for key, value in fields if folded(str(key.value)) == "name"]

    return Names(sort, {id: given(node) for id, (_, node) in entries.items()})
