"""From what people write to ids: any letter case, any punctuation, names and short forms."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from unicodedata import normalize

from maps.topology import Board
from rules.engine.ruleset import RuleSet
from rules.engine.turn import PHASES
from rules.files.document import Mistake, Node

NEUTRAL = "neutral"

UNIT_FORMS = {  # the first of each is the one that forums use most
    "infantry": ("inf", "infs", "infantries"),
    "armor": ("arm", "arms", "armors", "armour", "armours", "tank", "tanks", "tnk"),
    "fighter": ("ftr", "ftrs", "fig", "figs", "fgt"),
    "bomber": ("bmr", "bmrs", "bmb", "bmbr", "bom"),
    "transport": ("trn", "trns", "trans", "tran", "tp", "tpt"),
    "submarine": ("sub", "subs"),
    "carrier": ("ac", "acs", "cv", "aircraft carrier", "aircraft carriers"),
    "battleship": ("bb", "bbs", "bshp", "bshps", "bs"),
    "aa_gun": ("AA", "aaa", "gun", "guns", "anti-aircraft gun", "anti-aircraft guns"),
    "factory": ("IC", "ics", "industrial complex", "industrial complexes"),
    "artillery": ("rtl", "art", "arty", "artilleries"),
    "destroyer": ("dd", "dds", "dstr", "dstrs", "des", "dest"),
}
_POWERS = {
    "ussr": ("Soviet Union", "Soviets", "Russia", "Russians"),
    "germany": ("Germans",),
    "uk": ("Britain", "Great Britain"),
    "usa": ("US", "America", "Americans", "United States of America"),
}
_SPACES = {
    "united-kingdom": ("UK",),
    "eastern-usa": ("Eastern US",),
    "western-usa": ("Western US",),
}
_PHASES = {
    "purchase": ("buy", "purchase units"),
    "combat-move": ("combat movement",),
    "noncombat-move": ("non-combat", "non-combat movement"),
    "place": ("placement",),
}
_TECHNOLOGIES = {
    "jet-power": ("jets", "jet fighters"),
    "rockets": ("rocket",),
    "super-submarines": ("super subs",),
    "long-range-aircraft": ("long range",),
    "industrial-technology": ("industrial tech",),
    "heavy-bombers": ("heavy bomber",),
}
_FEW = 24  # so few names are worth listing in full


def caseless(text: str) -> str:
    """Alike however its accents are stored, as macOS has its own way."""
    return normalize("NFKC", text).casefold()


def folded(text: str) -> str:
    return "".join(filter(str.isalnum, caseless(text)))


def shown(node: Node) -> str:
    """A value, short enough to quote in a message."""
    if isinstance(node.value, str):
        return repr(node.value if len(node.value) <= 60 else node.value[:60] + "...")
    if node.value is None:
        return "nothing"
    return "a list" if isinstance(node.value, list) else "a mapping"


class Names:
    """The ids of one sort of thing, each with the other ways to write it."""

    def __init__(self, sort: str, ids: Mapping[str, Iterable[str]] | Iterable[str]) -> None:
        self.sort = sort
        self.ids = ids if isinstance(ids, Mapping) else dict.fromkeys(ids, ())

    @cached_property
    def _index(self) -> dict[str, str]:
        others = {folded(name): id for id, names in self.ids.items() for name in names}
        return others | {folded(id): id for id in self.ids}

    def get(self, node: Node) -> str | None:
        if not isinstance(node.value, str):
            return None
        return node.value if node.value in self.ids else self._index.get(folded(node.value))

    def find(self, node: Node) -> str:
        if found := self.get(node):
            return found
        if not isinstance(node.value, str):
            raise Mistake(node, f"Expected the name of one {self.sort}, not {shown(node)}.")
        raise Mistake(node, f"Unknown {self.sort} {shown(node)}.{self.hint(node.value)}")

    def near(self, text: str) -> str | None:
        """The id that a misspelling is closest to."""
        from difflib import get_close_matches  # only mistakes pay for the import

        found = get_close_matches(folded(text[:60]), self._index, 1)
        return self._index[found[0]] if found else None

    def hint(self, text: str) -> str:
        if ":" in text:
            return " Put a space after the colon."
        if near := self.near(text):
            return f" Did you mean {near}?"
        return f" Choose from: {', '.join(self.ids)}." if len(self.ids) <= _FEW else ""


class BoardNames:
    """Everything that has a name on a board."""

    def __init__(self, board: Board) -> None:
        powers = {id: (p.name, p.adjective, *_POWERS.get(id, ())) for id, p in board.powers.items()}
        sides = {p.side: ("Allied",) if p.side == "allies" else () for p in board.powers.values()}
        self.powers = Names("power", powers)
        self.owners = Names("owner", powers | {NEUTRAL: ("none", "nobody")})
        self.sides = Names("side", sides)
        self.spaces = Names("space", {id: _spellings(id, s.name) for id, s in board.spaces.items()})


class Vocabulary(BoardNames):
    """Everything that has a name under one set of rules."""

    def __init__(self, rules: RuleSet) -> None:
        super().__init__(rules.board)
        kinds = {id: (k.name, k.plural, *UNIT_FORMS.get(id, ())) for id, k in rules.kinds.items()}
        known = {id: (t.name, *_TECHNOLOGIES.get(id, ())) for id, t in rules.technologies.items()}
        self.units = Names("unit", kinds)
        self.technologies = Names("technology", known)
        self.phases = Names("phase", {p.id: (p.name, *_PHASES.get(p.id, ())) for p in PHASES})


def _spellings(id: str, name: str) -> tuple[str, ...]:
    if id.endswith("-sz"):
        short = (name.removesuffix(" Zone"), name.replace("Sea Zone", "sz"))
        return (name, *short, name.replace("Zone", "sz"), id.removesuffix("sz") + "sea zone")
    return (name, *_SPACES.get(id, ()))
