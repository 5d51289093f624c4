"""For a power with several treasuries: which of them is paying, and what each has bought."""

from functools import partial
from itertools import dropwhile

from desktop import theme
from desktop.panels.desk import Desk
from desktop.panels.page import Page, section
from desktop.panels.widgets import Button, Part, label, note, row
from rules.engine.actions import Use
from rules.engine.hooks.turn import Purse
from rules.engine.position import Position
from rules.engine.purchase import purses, till
from rules.engine.words import counted, tally


def name_the_purse(page: Page, pos: Position, power: str) -> None:
    cash = till(pos, power).cash
    page.title = f"{counted(abs(cash), 'IPC')} {'owed' if cash < 0 else 'left'}"
    if purses(pos, power):
        page.caption += f" for {till(pos, power).name}"


def _tab(desk: Desk, purse: Purse) -> Button:
    offer = purse.switch
    use = [Use(offer.id, offer.space, offer.detail)] if offer else []

    def choose() -> None:
        tab.setChecked(purse.paying)
        if use:
            desk.session.do(*use)

    tab = Button(f"{purse.name} · {purse.cash}", choose, "segment")
    tab.setAccessibleName(f"Buy for {purse.name}")
    tab.setCheckable(True)
    tab.setChecked(purse.paying)
    tab.setEnabled(purse.paying or bool(offer))
    tab.setToolTip(purse.note)
    return tab


def purse_tabs(desk: Desk, pos: Position, power: str) -> list[Part]:
    """They are pinned beside the main button, so that neither purse is forgotten."""
    if not (found := purses(pos, power)):
        return []
    lines = [
        f"{purse.name} has bought {tally(pos, purse.bought)}." if purse.switch else purse.note
        for purse in found
        if purse.bought or not purse.switch
    ]
    tabs = row(*map(partial(_tab, desk), found), gap=4)
    return [tabs, label(" ".join(lines), 13, theme.MUTED)]


def next_purse(desk: Desk, pos: Position, power: str) -> Button | None:
    """Leads on to a later purse that has cash and has bought nothing."""
    found = purses(pos, power)
    later = list(dropwhile(lambda purse: not purse.paying, found))[1:]
    for purse in later:
        if (offer := purse.switch) and purse.cash > 0 and not purse.bought:
            switch = partial(desk.session.do, Use(offer.id, offer.space, offer.detail))
            return Button(f"Next: {purse.name}", switch, "primary")
    return None


def purchases_by_purse(pos: Position) -> list[Part]:
    buyers = (purse for power in pos.state.bought for purse in purses(pos, power) if purse.bought)
    lines = [note(f"{p.name} bought {tally(pos, p.bought)}. {p.note}") for p in buyers]
    return section("Treasuries", lines)
