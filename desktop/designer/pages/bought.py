"""The Turn page's list of units that have been bought and wait to be placed."""

from functools import partial

from msgspec.structs import replace

from desktop.controller.counters import sample_counter, title_of
from desktop.controller.signs import foreign
from desktop.designer.fields import Choice
from desktop.designer.pages.base import Page
from desktop.panels.page import counter_icon
from desktop.panels.widgets import Part, heading, label, note, row
from rules.files.facts import MAX_COUNT
from rules.files.setups import Design


def _with(design: Design, count: int, power: str, kind: str) -> Design:
    kinds = design.start.bought.get(power, {}) | {kind: count}
    bought = design.start.bought | {power: {id: n for id, n in kinds.items() if n}}
    bought = {id: kinds for id, kinds in bought.items() if kinds}
    return replace(design, start=replace(design.start, bought=bought))


def bought_parts(page: Page) -> list[Part]:
    # A typed file may give some to a power that is not on turn: they must be in reach too.
    powers = dict.fromkeys([*page.draft.pos.state.turn, *page.design.start.bought])
    parts: list[Part] = [heading("Bought, and waiting to be placed")]
    for power in powers:
        parts += _of(page, power)
    return [*parts, note("They count as paid for: the cash stays as it is.")]


def _of(page: Page, power: str) -> list[Part]:
    pos, waiting = page.draft.pos, page.design.start.bought.get(power, {})
    adjective = pos.board.powers[power].adjective

    def count(kind: str) -> int:
        return page.design.start.bought.get(power, {}).get(kind, 0)

    def add(kind: str) -> None:
        page.draft.change("add a bought unit", partial(_with, count=1, power=power, kind=kind))

    parts: list[Part] = []
    for kind in waiting:
        counter = sample_counter(pos, power, kind, 0)
        name = f"Bought {adjective} {pos.rules.kinds[kind].plural}"
        edit = partial(_with, power=power, kind=kind)
        dial = page.dial(name, (0, MAX_COUNT), partial(count, kind), edit)
        parts.append(row(counter_icon(counter), label(counter.name), dial, grow=1))
    own = (kind for kind in pos.rules.kinds if not foreign(pos, power, kind))
    others = {kind: title_of(pos, kind) for kind in own if kind not in waiting}
    words = f"Add {adjective} units"
    return [*parts, page.bind(Choice(words, others, add, f"{words}…"), lambda: None)]
