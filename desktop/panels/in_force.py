"""The card that lists the rules of the open game."""

from functools import partial

from desktop import theme
from desktop.panels.fold import Fold
from desktop.panels.picker.card import bullets, reconstruction, small_print
from desktop.panels.picker.options import option_label
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Part, column, heading, label, note
from rules.engine.hooks import Rule, Setting
from rules.engine.position import Position
from rules.engine.research import effect_of
from rules.optional.packs import credit_of

FEW_OPTIONS = 8  # of more, only those that were changed are listed


def _setting(option: Setting, value: int) -> str:
    shown = ("yes" if value else "no") if isinstance(option.default, bool) else value
    return f"{option_label(option)}: {shown}"


def _text(rule: Rule) -> list[Part]:
    few = len(rule.options) <= FEW_OPTIONS
    options = [o for o in rule.options if few or rule.option[o.id] != o.default]
    values = " · ".join(_setting(option, rule.option[option.id]) for option in options)
    parts: list[Part] = [label(rule.description)]
    parts += [label(values, 14, theme.GOLD)] if values else []
    for title, lines in small_print(rule).items():
        parts += [heading(title, theme.FAINT), *bullets(lines)]
    return [*parts, 4]


def _house_rule(rule: Rule) -> Part:
    changed = any(rule.option[option.id] != option.default for option in rule.options)
    beside = [label("options changed", 13, theme.GOLD, wrap=False)] if changed else []
    beside += reconstruction(rule)
    beside.append(label(credit_of(rule), 13, theme.FAINT, wrap=False))
    return Fold(rule.title, partial(_text, rule), *beside, strong=True)


def show_rules_in_force(sheets: Sheets, pos: Position, notes: str = "") -> None:
    house = [_house_rule(rule) for rule in pos.rules.optional]
    body = [titled("Rules in force", "flag")]
    body += [heading("About this set-up"), label(notes), 4] if notes else []
    body.append(column(*house, gap=1) if house else label("No house rules are on."))
    printed = [rule for rule in pos.rules.printed if not list(rule.technologies())]
    lines = [f"{rule.title}. {rule.description}" for rule in printed]
    body.append(own := Fold(f"{pos.board.name} rules", lambda: [*map(note, lines)], strong=True))
    own.set_open(not house)
    known = [
        label(f"{pos.power_name(power)}: {technology.name}. {effect_of(technology)}", 14)
        for power, ids in pos.state.technologies.items()
        for technology in map(pos.rules.technologies.__getitem__, ids)
    ]
    body += [6, heading("Technologies"), *known] if known else []
    sheets.show(body, [("OK", None)], 760)
