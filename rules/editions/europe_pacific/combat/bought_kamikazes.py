from collections.abc import Iterable, Mapping

from rules.editions.pacific.combat.kamikazes import (
    JAPAN,
    MOST,
    Kamikazes,
    kamikazes_left,
    set_kamikazes,
)
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Offer, Rule, StepRunner
from rules.engine.hooks.turn import Records
from rules.engine.position import Position
from rules.engine.state import PURCHASE
from rules.engine.table import Table

PRICE = 4
BUY, PUT_BACK = "buy-kamikaze", "put-back-kamikaze"


class BoughtKamikazes(Rule):
    """Remembers how many were bought in this turn, since those may be put back."""

    id = "joined.bought-kamikazes"
    title = "Bought kamikazes"
    description = (
        "Japan starts with no kamikazes, and buys them for 4 IPCs each, holding at most six. "
        "They need no factory, and may be used at once (J45)."
    )

    def record(self, table: Table, stated: Records) -> None:
        if Kamikazes.id not in table.state.memory:
            set_kamikazes(table, 0)

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn" and self._new(table):
            table.remember(self, 0)

    def offers(self, pos: Position) -> Iterable[Offer]:
        if pos.state.phase != PURCHASE or JAPAN not in pos.state.turn:
            return
        held = kamikazes_left(pos)
        if held < MOST and pos.cash(JAPAN) >= PRICE:
            label = f"Buy a kamikaze: {PRICE} IPCs\nJapan holds {held} of {MOST}"
            yield Offer(BUY, label, Step(BUY, JAPAN), icon="plus")
        if self._new(pos):
            yield Offer(PUT_BACK, "Put a kamikaze back", Step(PUT_BACK, JAPAN), icon="minus")

    def steps(self) -> Mapping[str, StepRunner]:
        return {BUY: self._trade, PUT_BACK: self._trade}

    def _new(self, pos: Position) -> int:
        new: int = pos.state.memory.get(self.id, 0)
        return new

    def _trade(self, table: Table, step: Step) -> None:
        more, verb = (1, "buys") if step.name == BUY else (-1, "puts back")
        set_kamikazes(table, kamikazes_left(table) + more)
        table.remember(self, self._new(table) + more)
        table.earn(JAPAN, -more * PRICE, "paid", f"Japan {verb} a kamikaze for {PRICE} IPCs")
