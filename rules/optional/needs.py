"""The spaces and canals that rules can't do without, on a board that may have lost some."""

from collections.abc import Iterable, Iterator

from maps.topology import Board, load_board
from rules.editions import printed_rules
from rules.engine.hooks import Rule
from rules.optional.fit import named
from rules.optional.places import places_of
from rules.optional.written.base import WrittenRule


def needs(edition: str, optional: Iterable[Rule]) -> Iterator[tuple[Rule, str]]:
    """Each rule with each id that it names: some are those of powers, units or premises."""
    optional = list(optional)
    replaced = {id for rule in optional for id in rule.replaces}
    for rule in (*(r for r in printed_rules(edition) if r.id not in replaced), *optional):
        written = named(rule.data) if isinstance(rule, WrittenRule) else ()
        yield from ((rule, id) for id in dict.fromkeys((*rule.assumes, *written, *places_of(rule))))


def first_lack(board: Board, optional: Iterable[Rule], before: Board | None = None) -> str | None:
    """Why the rules can't be played here. `before` has the places, or else their edition has."""
    if not board.own:
        return None
    before = before or load_board(board.edition)
    for rule, id in needs(board.edition, optional):
        if id in before.canals and id not in board.canals:
            return f"The rule “{rule.title}” needs the {before.canals[id].name}."
        # Panama is a canal as well as a territory, and Germany a power.
        gone = id in before.spaces and id not in board.spaces
        if gone and id not in board.powers and id not in board.canals:
            return f"The rule “{rule.title}” needs {before.spaces[id].name}."
    return None
