"""Names and ids for what a game file names. No two may read alike, whatever their punctuation."""

import re
from collections.abc import Iterable

from rules.files.names import folded
from rules.files.rule_fields import MAX_NAME
from rules.files.triplea.report import Findings


class Namer:
    def __init__(self, found: Findings, most: int = MAX_NAME, taken: Iterable[str] = ()) -> None:
        self._found, self._most = found, most
        self._taken = set(map(folded, taken))

    def has(self, name: str) -> bool:
        return folded(name) in self._taken

    def reserve(self, name: str) -> None:
        self._taken.add(folded(name))

    def name(self, written: str) -> str:
        plain = " ".join(
            "".join(c if c.isprintable() and c != "_" else " " for c in written).split()
        )
        name = plain[: self._most].strip() if folded(plain[: self._most - 5]) else "Unnamed"
        name = stem = re.sub(r"(?i)^\W*(scenery)\W+", r"\1", name)  # such ids are no spaces
        number = 1
        while self.has(name):
            name = f"{stem[: self._most - 5].strip()} {(number := number + 1)}"
        self.reserve(name)
        if name != plain:
            why = "Renamed, as the name was taken, too long or had no letter"
            self._found.changed.add(why, f"{written[:80]} as {name}")
        return name
