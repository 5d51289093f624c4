"""What a rule brings to the game, found by binding it to one."""

from functools import cache
from typing import NamedTuple

from maps.topology import Board, load_board
from rules.editions import rule_set
from rules.engine.hooks import Rule
from rules.engine.purchase import purchase_bar
from rules.engine.ruleset import RuleSet
from rules.engine.start import Start, lay_out
from rules.optional.catalogue import choose, home_of


class Additions(NamedTuple):
    rules: RuleSet  # the rule, with those that it needs
    units: dict[str, str]  # each with a power that may buy it, or else the first
    technologies: list[str]
    removed: set[str]  # printed technologies
    table: bool  # whether it lays out the research table


@cache
def game_with(needs: tuple[str, ...] = (), edition: str = "classic") -> RuleSet:
    """An edition on its printed board, under these of our rules."""
    return rule_set(load_board(edition), edition, choose({id: {} for id in needs}, edition=edition))


def board_for(edition: str, board: Board | None) -> Board:
    """Whose powers and spaces a rule for this edition names: a player's own, or the printed."""
    return board if board and board.own and board.edition == edition else load_board(edition)


_found: dict[type[Rule], Additions] = {}


def additions(rule: type[Rule]) -> Additions:
    if rule not in _found:
        _found[rule] = _bind(rule)
    return _found[rule]


def _bind(rule: type[Rule]) -> Additions:
    before = game_with(tuple(rule.needs), home_of(rule))
    board = board_for(before.edition, getattr(rule, "read_for", None))
    after = rule_set(board, before.edition, [*before.optional, rule()])
    setters = (each for each in after.answering[Rule.discoveries] if each.id not in before.by_id)
    return Additions(
        after,
        {id: _buyer(after, id) for id in after.kinds if id not in before.kinds},
        [id for id in after.technologies if id not in before.technologies],
        before.technologies.keys() - after.technologies.keys(),
        # Written rules also answer that hook to find rolls for their new technologies.
        any(getattr(each, "lays_out_table", True) for each in setters),
    )


def _buyer(rules: RuleSet, kind: str) -> str:
    powers, known = rules.board.powers, tuple(rules.technologies)
    owners = {id: space.owner for id, space in rules.board.spaces.items() if space.owner}
    start = Start(owners=owners, money={}, units={}, technologies=dict.fromkeys(powers, known))
    pos = lay_out(rules, start)
    return min(powers, key=lambda power: bool(purchase_bar(pos, power, kind)))


def overlap(one: type[Rule], other: type[Rule]) -> str | None:
    """Why two rules clash, though their authors never heard of each other."""
    if one.id in other.needs or other.id in one.needs:
        return None
    ours, theirs = additions(one), additions(other)
    for id in ours.units:
        if id in theirs.units:
            return f"Each adds a unit called {ours.rules.kinds[id].name}."
    for id in ours.technologies:
        if id in theirs.technologies:
            return f"Each adds a technology called {ours.rules.technologies[id].name}."
    for rule, rival in ((one, theirs), (other, ours)):
        if gone := rival.removed.intersection(getattr(rule, "technologies_named", ())):
            name = game_with().technologies[min(gone)].name
            return f"One does away with {name}, which the other uses."
    return "Each has its own research table." if ours.table and theirs.table else None
