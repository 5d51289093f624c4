"""What a rule brings to the game, found by binding it to one."""

from typing import NamedTuple

from rules.editions import board_for, rule_set
from rules.engine.hooks import Rule
from rules.engine.purchase import purchase_bar
from rules.engine.ruleset import RuleSet
from rules.engine.start import Start, lay_out


class Additions(NamedTuple):
    rules: RuleSet  # the rule, with those that it needs
    units: dict[str, str]  # each with a power that may buy it, or else the first
    technologies: list[str]
    removed: set[str]  # printed technologies
    table: bool  # whether it lays out the research table


def added_by(rule: type[Rule], before: RuleSet) -> Additions:
    """`before` is its edition, under the rules that it needs."""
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
