"""A game file's variables: `$list$` in a value, and `foreach="$list$"` with `@list@`."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from xml.etree.ElementTree import Element

from maps.triplea.source import BadMap

MAX_GROWTH = 20_000_000  # characters that the variables may stand for in all
LEAST_COST = 20  # of an entry, so that empty ones add up too

_MENTION = re.compile(r"([$@])([^$@:\s]+)\1")


class Variables:
    def __init__(self, root: Element) -> None:
        self._lists: dict[str, list[str]] = {}
        self._spent = 0
        for variable in root.iterfind("variablelist/variable"):
            entries: list[str] = []
            for element in variable.iterfind("element"):
                name = element.get("name", "")
                nested = self._lists.get(name[1:-1]) if name[:1] == "$" else None
                entries += map(self._counted, [name] if nested is None else nested)
            self._lists[variable.get("name", "")] = entries

    def rounds(self, foreach: str) -> Iterator[Callable[[str], str]]:
        """For each copy of an attachment, what fills in its texts.

        Lists that `:` joins advance together, and `^` nests one loop in another.
        """
        loops = [self._loop(names) for names in foreach.split("^") if names]
        for picks in product(*loops):
            self._counted(foreach)
            yield partial(self._filled, {name: e for pick in picks for name, e in pick.items()})

    def _loop(self, written: str) -> list[dict[str, str]]:
        names = [name.strip().strip("$") for name in written.split(":")]
        if unknown := [name for name in names if name not in self._lists]:
            raise BadMap(f"It loops over the variable {unknown[0][:40]!r}, which it never defines.")
        if len({len(self._lists[name]) for name in names}) > 1:
            raise BadMap(f"The lists in foreach={written[:80]!r} differ in length.")
        rows = zip(*(self._lists[name] for name in names), strict=True)
        return [dict(zip(names, map(self._counted, row), strict=True)) for row in rows]

    def _filled(self, current: dict[str, str], text: str) -> str:
        def meaning(found: re.Match[str]) -> str:
            if found[1] == "@":
                return self._counted(current.get(found[2], found[0]))
            return self._counted(":".join(self._lists.get(found[2], [found[0]])))

        return _MENTION.sub(meaning, self._counted(text) if current else text)

    def _counted(self, text: str) -> str:
        self._spent += max(len(text), LEAST_COST)
        if self._spent > MAX_GROWTH:
            raise BadMap(f"Its variables stand for more than {MAX_GROWTH:,} characters.")
        return text
