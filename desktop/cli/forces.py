"""Forces, orders of loss and technologies, as they are typed after an option."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from rules.files.errors import FileProblem

if TYPE_CHECKING:
    from rules.engine.position import Position
    from rules.files.names import Names
    from rules.odds import Force

CHEAPEST = "cheapest"
_NOBODY = ("none", "nothing", "nobody")
_LONGEST = 2000  # characters in a list of units
_COUNTED = re.compile(r"(\d+)\s*(?:[x×*]\s+|[×*])?(\D+)|(\D+?)(?:\s+x|\s*[×*:=])?\s*(\d*)")


def typed_name(names: "Names", text: str, option: str) -> str:
    from rules.files.document import Mistake, Node

    try:
        return names.find(Node(option, 1, text.strip()))
    except Mistake as mistake:
        raise FileProblem(f"{option}: {mistake.reason}") from None


def _items(text: str, option: str) -> list[str]:
    if len(text) > _LONGEST:
        raise FileProblem(f"{option}: the list is longer than {_LONGEST} characters.")
    text = text.replace("\ufeff", "").strip().strip("{}[]")
    items = re.split(r"[,;+&/]| and ", " ".join(text.lower().replace("\n", ",").split()))
    return [item.strip() for item in items if item.strip()]


def _run_on(item: str) -> list[str]:
    """Units with no commas between them, where every one of them has its count."""
    if re.fullmatch(r"(\d+[^\d.]*[^\W\d] )+\d+\D+", item):
        return re.split(r" (?=\d)", item)
    if re.fullmatch(r"([^\W\d]\D*\d+ )+\D+\d+", item):
        return re.split(r"(?<=\d) ", item)
    return [re.sub(r"^(an?|one) ", "", item)]


def typed_force(names: "Names", text: str, option: str) -> "Force":
    """As in "3 infantry, 2 tanks, bomber". A count may also follow its unit."""
    force = Counter[str]()
    for item in (part for each in _items(text, option) for part in _run_on(each)):
        if item in _NOBODY:
            continue
        if not (found := _COUNTED.fullmatch(item)) or re.search(r"[-−]\s*\d", item):
            raise FileProblem(
                f'{option}: write units as in "3 infantry, 2 armor", not "{item[:60]}".'
            )
        force[typed_name(names, found[2] or found[3], option)] += int(found[1] or found[4] or 1)
    return dict(+force)


def typed_order(
    pos: "Position", names: "Names", text: str, option: str, role: str
) -> tuple[str, ...]:
    if text.strip().lower() != CHEAPEST:
        return tuple(typed_name(names, item, option) for item in _items(text, option))
    kinds = pos.rules.kinds
    return tuple(sorted(kinds, key=lambda id: (kinds[id].cost, getattr(kinds[id], role))))


def typed_technologies(
    pos: "Position", names: "Names", power: str, given: tuple[str, ...], option: str
) -> tuple[str, ...]:
    """A power that is named also has those with which the rules start it."""
    typed = (typed_name(names, item, option) for text in given for item in _items(text, option))
    return tuple(dict.fromkeys((*pos.state.technologies.get(power, ()), *typed)))
