"""Each power's cash, side and capital."""

from functools import partial

from msgspec.structs import replace

from desktop.designer.fields import Choice, Tick
from desktop.designer.pages.base import Page
from desktop.panels.widgets import Button, Part, card, emblem, label, note, row
from rules.design import review, terms
from rules.engine.purchase import purse_cash
from rules.engine.records import recorded
from rules.files.facts import MAX_CASH
from rules.files.setups import Design, sides_of


class PowersPage(Page):
    title, in_play = "Powers", True

    def shape(self) -> object:
        return [*self.design.board.powers, *self._counts()]

    def build(self) -> list[Part]:
        caption = "Cash" if self.draft.game else "Cash, side and capital"
        parts: list[Part] = [label(caption, 21, weight=500)]
        parts.append(Button("Set all cash to one turn's income", self._pay_everyone))
        parts += map(self._card, self.design.board.powers)
        if counts := self._counts():
            parts.append(card(*map(self._count, counts), gap=4))
        if not self.draft.game:
            fresh = Tick("Owners here are the original ones", self._start_afresh)
            why = "Freed land then goes back to them, and these factories build without limit."
            parts += [4, self.bind(fresh, lambda: self.design.fresh_start), note(why)]
        return parts

    def _pay_everyone(self) -> None:
        def paid(design: Design) -> Design:
            for power in design.board.powers:
                income = review.totals(self.draft.pos, [power]).income
                design = terms.set_cash(design, power, min(income, MAX_CASH))
            return design

        self.draft.change("set cash to income", paid)

    def _start_afresh(self, fresh: bool) -> None:
        self.draft.change("change the original owners", partial(replace, fresh_start=fresh))

    def _counts(self) -> list[str]:
        """The numbers that rules keep from turn to turn."""
        return [id for id, value in recorded(self.draft.pos).items() if isinstance(value, int)]

    def _count(self, id: str) -> Part:
        record = self.design.rules.records[id]
        count = self.dial(
            record.name,
            (record.least, record.most),
            lambda: int(recorded(self.draft.pos).get(id, record.least)),
            lambda design, value: terms.set_record(design, id, value),
        )
        return row(note(record.name), count, grow=0)

    def _purse(self, id: str) -> Part:
        cash = self.dial(
            f"Cash of {id.title()}",
            (0, MAX_CASH),
            lambda: purse_cash(self.draft.pos)[id],
            lambda design, cash: terms.set_purse(design, id, cash),
        )
        return row(note(f"Of which {id.title()}'s"), cash, grow=0)

    def _card(self, power: str) -> Part:
        board, change = self.design.board, self.draft.change
        name = board.powers[power].name
        cash = self.dial(
            f"Cash of {name}",
            (0, MAX_CASH),
            lambda: self.design.start.money.get(power, 0),
            lambda design, cash: terms.set_cash(design, power, cash),
        )
        head = row(emblem(power, 24), label(name, 16, weight=600), cash, grow=1)
        owners = self.design.rules.purse_owners
        purses = [self._purse(id) for id in owners if owners[id] == power]
        if self.draft.game:
            return card(head, *purses)
        side = Choice(
            f"Side of {name}",
            {side: side.title() for side in sides_of(board)},
            lambda side: change("change a side", lambda d: terms.set_side(d, power, side)),
        )
        side.setFixedWidth(84)
        land = ((id, space.name) for id, space in board.spaces.items() if not space.sea)
        capital = Choice(
            f"Capital of {name}",
            dict(sorted(land, key=lambda each: each[1])),
            lambda space: change("move a capital", lambda d: terms.set_capital(d, power, space)),
        )
        self.bind(side, lambda: self.design.board.powers[power].side)
        self.bind(capital, lambda: self.design.board.powers[power].capital)
        return card(head, *purses, row(side, capital, gap=6, grow=1), gap=4)
