"""Editions: the units and printed rules of each boxed game."""

from collections.abc import Iterable
from importlib import import_module

from maps.topology import Board, load_board
from rules.editions.impassable import ImpassableLand
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet

JOINED_GAME = "europe-pacific"  # which never came in a box
EDITIONS = ("classic", "europe", "pacific", JOINED_GAME)
TITLES = {id: id.title().replace("-", " + ") for id in EDITIONS}


def printed_rules(edition: str) -> list[Rule]:
    """Only the edition in play is ever imported."""
    assert edition in EDITIONS
    rules: list[Rule] = import_module(f"rules.editions.{edition.replace('-', '_')}").rules()
    return rules


def rule_set(board: Board, edition: str, optional: Iterable[Rule] = ()) -> RuleSet:
    printed = printed_rules(edition)
    if board.own and "impassable" in board.groups:
        printed = [*printed, ImpassableLand()]
    return RuleSet(board, edition, printed, optional)


def board_for(edition: str, board: Board | None) -> Board:
    """Whose powers and spaces a rule for this edition names: a player's own, or the printed."""
    return board if board and board.own and board.edition == edition else load_board(edition)
