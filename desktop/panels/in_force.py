"""The card that lists the rules of the open game."""

from desktop import theme
from desktop.panels.picker.card import option_label, rule_text
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Part, card, heading, label, note, row
from rules.engine.hooks import Rule, Setting
from rules.engine.position import Position
from rules.optional.catalogue import credit_of

FEW_OPTIONS = 8  # of more, only those that were changed are listed


def _setting(option: Setting, value: int) -> str:
    shown = ("yes" if value else "no") if isinstance(option.default, bool) else value
    return f"{option_label(option)}: {shown}"


def _house_rule(rule: Rule) -> Part:
    few = len(rule.options) <= FEW_OPTIONS
    options = [o for o in rule.options if few or rule.option[o.id] != o.default]
    values = " · ".join(_setting(option, rule.option[option.id]) for option in options)
    head = row(label(rule.title, 17, weight=600), note(credit_of(rule.id), wrap=False), grow=0)
    return card(head, *rule_text(rule), *([label(values, 14, theme.GOLD)] if values else []), gap=3)


def show_rules_in_force(sheets: Sheets, pos: Position) -> None:
    house = [_house_rule(rule) for rule in pos.rules.optional]
    body = [titled("Rules in force", "flag"), *(house or [label("No house rules are on.")])]
    body += [6, heading(f"{pos.board.name} rules")]
    printed = (rule for rule in pos.rules.printed if not list(rule.technologies()))
    body += [note(f"{rule.title}. {rule.description}") for rule in printed]
    known = [
        label(f"{pos.power_name(power)}: {technology.name}. {technology.effect}", 14)
        for power, ids in pos.state.technologies.items()
        for technology in map(pos.rules.technologies.__getitem__, ids)
    ]
    body += [6, heading("Technologies"), *known] if known else []
    sheets.show(body, [("OK", None)], 760)
