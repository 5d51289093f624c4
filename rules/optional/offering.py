"""Where a rule is offered: in which editions, and on which boards."""

from collections.abc import Iterable

from maps.topology import Board
from rules.editions import TITLES
from rules.engine.hooks import Rule
from rules.optional.catalogue import needs_of, rule_named
from rules.optional.packs import JOINED, BadRules, home_of


def why_not(rule: type[Rule], edition: str) -> str | None:
    """Why a rule is not offered in an edition, as a sentence. None if it is."""
    if home_of(rule) == edition:
        return None
    if rule.id.startswith(f"{JOINED}."):
        return f"It belongs to {TITLES[home_of(rule)]} alone."
    from rules.optional.fit import lacks  # most games never need it

    if lack := next(lacks(rule, edition), None):
        return f"{TITLES[edition]} {lack}."
    for need in map(rule_named, needs_of(rule, edition)):
        if why := why_not(need, edition):
            return f"It builds on “{need.title}”, and {why}"
    return None


def require_fit(rules: Iterable[Rule], edition: str, board: Board | None = None) -> None:
    for rule in rules:
        if why := why_not(type(rule), edition):
            raise BadRules(f"{rule.id} can't be played in {TITLES[edition]}. {why}")
        if board and board.own:
            from rules.optional.fit import lacks

            if lack := next(lacks(type(rule), edition, board), None):
                raise BadRules(f"{rule.id} can't be played on this board, which {lack}.")
