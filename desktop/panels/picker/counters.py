"""A rule's new units, shown as the counters that they will be."""

from desktop import theme
from desktop.board.sprites import counter_pixmap
from desktop.controller.counters import sample_counter, title_of
from desktop.panels.widgets import Part, column, label, picture, pixel_ratio, row
from rules.editions import board_for, rule_set
from rules.engine.hooks import Rule
from rules.engine.start import Start, lay_out
from rules.optional.catalogue import additions, game_with
from rules.optional.packs import home_of


def unit_previews(rule: Rule, height: int) -> list[Part]:
    """With the values that the rule's options give them."""
    silent = all(type(part).unit_kinds is Rule.unit_kinds for part in (rule, *rule.parts()))
    if silent or not (new := additions(type(rule)).units):
        return []
    base = game_with(tuple(rule.needs), home_of(rule))
    board = board_for(base.edition, getattr(rule, "read_for", None))
    rules = rule_set(board, base.edition, [*base.optional, rule])
    pos = lay_out(rules, Start(owners={}, money={}, units={}))
    parts: list[Part] = []
    for id, power in new.items():
        kind = rules.kinds[id]
        counter = counter_pixmap(sample_counter(pos, power, id, 0), height, pixel_ratio())
        values = f"{kind.cost} IPCs · {kind.attack}/{kind.defense}/{kind.move}"
        name = label(title_of(pos, id), 14, weight=600)
        words = column(None, name, label(values, 13, theme.MUTED, wrap=False), None, gap=0)
        parts.append(row(picture(counter), words, gap=6, grow=1))
    return parts
