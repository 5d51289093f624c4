"""Editions: the units and printed rules of each boxed game."""

from collections.abc import Callable, Iterable

from maps.topology import Board
from rules.editions import classic
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet

EDITIONS: dict[str, Callable[[], list[Rule]]] = {"classic": classic.rules}


def rule_set(board: Board, edition: str, optional: Iterable[Rule] = ()) -> RuleSet:
    return RuleSet(board, edition, EDITIONS[edition](), optional)
