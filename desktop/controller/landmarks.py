"""What the hover card says of the things that a board itself marks on a space."""

from collections.abc import Iterator

from desktop.controller.signs import disabled_factories
from rules.engine.position import Position
from rules.engine.words import listed

_GROUPS = {
    "air-bases": "Air base",
    "naval-bases": "Naval base",
    "kamikaze": "Kamikaze zone",
    "burma-road": "On the Burma Road",
}


def landmark_facts(pos: Position, space: str) -> Iterator[str]:
    board, owners = pos.board, pos.state.owners
    place = board.spaces[space]
    if place.sea and space in owners:
        held = f"held by {pos.power_name(owners[space])}"
        if place.value:
            yield f"Convoy centre worth {place.value}, {held}"
        if served := [other.name for other in board.spaces.values() if other.route == space]:
            yield f"Convoy route of {listed(served)}, {held}"
    if place.route and place.route in owners:
        holder = pos.power_name(owners[place.route])
        yield f"Its income needs the convoy route in {pos.name(place.route)}, held by {holder}"
    if marked := [name for group, name in _GROUPS.items() if space in board.groups.get(group, ())]:
        yield " · ".join(marked)
    if space in disabled_factories(pos):
        yield "Its factory is disabled"
    ends: dict[str, list[str]] = {}
    for link in board.links:
        if space in link.between:
            terms = [f"{link.cost} movement"]
            terms += [f"{link.side.title()} only"] if link.side else []
            terms += [] if link.combat else ["non-combat"]
            words = f"{listed(link.domains).capitalize()} link ({', '.join(terms)})"
            ends.setdefault(words, []).extend(pos.name(end) for end in link.between if end != space)
    for words, names in ends.items():
        yield f"{words} to {listed(names)}"
