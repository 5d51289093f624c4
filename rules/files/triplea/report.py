"""What an import tells the player."""

from collections.abc import Iterator

from msgspec import Struct

from rules.engine.words import listed

REPORT = "import-report.txt"
RULES = "It plays under Bridgehead's Classic rules, whichever rules it was made for."
FAILURES = "Game files that were not imported"


class Notes:
    """Sentences, each with the things that it is true of."""

    def __init__(self) -> None:
        self._things: dict[str, dict[str, None]] = {}

    def add(self, what: str, *things: str) -> None:
        """A file's underscores stand for spaces, as they do in the names on the board."""
        what, *plain = (text.replace("_", " ") for text in (what, *things))
        self._things.setdefault(what, {}).update(dict.fromkeys(plain))

    def lines(self) -> list[str]:
        return [
            f"{what}: {listed(things)}".removesuffix(".") + "." if things else f"{what}."
            for what, things in self._things.items()
        ]


class Findings:
    def __init__(self) -> None:
        self.changed = Notes()  # to make a game that our rules can play
        self.left_out = Notes()


class Progress(Struct, frozen=True):
    doing: str
    done: int
    steps: int


class GameReport(Struct, frozen=True):
    title: str
    setup: str  # its file, from the board's folder
    carried: list[str]
    changed: list[str]
    left_out: list[str]
    remarks: list[str]  # on the board, as `check` makes them

    def sections(self) -> dict[str, list[str]]:
        found = {"Changed to fit our rules": self.changed, "Not carried over": self.left_out}
        found["Worth knowing"] = self.remarks
        return {title: lines for title, lines in found.items() if lines}


class Report(Struct, frozen=True):
    name: str
    games: list[GameReport]
    failures: list[str]  # game files that could not be imported, each with the cause

    def text(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"{self.name}, imported from TripleA. {RULES}"
        for game in self.games:
            yield f"\n{game.title} ({game.setup})"
            for title, lines in ({"Carried over": game.carried} | game.sections()).items():
                yield f"\n  {title}"
                yield from (f"  - {line}" for line in lines)
        if self.failures:
            yield f"\n{FAILURES}\n"
            yield from (f"  - {line}" for line in self.failures)
