"""Neutrals that are worth something, and that only troops can take."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.engine.capture import pay_to_enter
from rules.engine.events import Event
from rules.engine.hooks import Rule, Setting, Sign
from rules.engine.position import NEUTRAL_FEE, Position
from rules.engine.table import Table


class Neutral(NamedTuple):
    name: str
    worth: int
    cost: int
    garrison: dict[str, int]
    attested: tuple[str, ...] = ()  # the figures that the source gives


NEUTRALS = {
    "spain": Neutral("Spain", 4, 16, {"infantry": 5, "fighter": 1}, ("worth", "garrison")),
    "turkey": Neutral("Turkey", 3, 12, {"infantry": 5, "armor": 1}),
    "sweden": Neutral("Sweden", 3, 12, {"infantry": 3, "fighter": 1}),
    "argentina-chile": Neutral("Argentina", 3, 12, {"infantry": 3}),
    "switzerland": Neutral("Switzerland", 2, 20, {"infantry": 4}, ("worth", "cost")),
    "saudi-arabia": Neutral("Saudi Arabia", 2, 8, {"infantry": 1}),
    "venezuela-colombia": Neutral("Venezuela", 2, 8, {"infantry": 1}),
    "afghanistan": Neutral("Afghanistan", 1, 4, {"infantry": 2}),
    "mongolia": Neutral("Mongolia", 1, 4, {"infantry": 2}),
    "eire": Neutral("Eire", 1, 4, {"infantry": 1}),
    "peru": Neutral("Peru", 1, 4, {"infantry": 1}),
    "rio-de-oro": Neutral("Rio de Oro", 1, 4, {"infantry": 1}, ("worth", "garrison")),
    "angola": Neutral("Angola", 1, 4, {"infantry": 1}, ("worth", "garrison")),
    "mozambique": Neutral("Mozambique", 1, 4, {"infantry": 1}, ("worth", "garrison")),
}

RULINGS = (
    "An overflight costs the fee once a turn, and leaves the neutral as it is. It starts in the "
    "combat move; once it is paid for, aircraft may fly home that way too.",
    "A fee paid for aircraft counts towards an invasion in the same turn.",
    "A conquered neutral's worth counts for factory limits and for economic victory.",
    "The author's table is lost. Figures that his text does not give are reconstructed.",
)
FEE = Setting("fee", "Fee to enter or overfly", NEUTRAL_FEE)


def _option_id(space: str, figure: str) -> str:
    return f"{space.replace('-', '_')}_{figure}"


def setting(space: str, figure: str, default: int, least: int = 0) -> Setting:
    """The option for a neutral's worth, cost, or number of one kind of unit."""
    neutral = NEUTRALS[space]
    guessed = ("garrison" if figure in neutral.garrison else figure) not in neutral.attested
    label = f"{neutral.name}: {figure}"
    return Setting(_option_id(space, figure), label, default, least, reconstructed=guessed)


class ActiveNeutrals(Rule):
    """What the two rules for neutrals share. Its memory is what each was paid this turn."""

    def _figure(self, space: str, figure: str) -> int:
        return self.option[_option_id(space, figure)]

    def _paid(self, pos: Position) -> dict[str, int]:
        paid: dict[str, int] = pos.state.memory.get(self.id, {})
        return paid

    def _owed(self, pos: Position, space: str, extra: int = 0) -> int:
        return max(0, self.option["fee"] + extra - self._paid(pos).get(space, 0))

    def _pay(self, table: Table, power: str, space: str, troops: bool) -> None:
        paid, fee = self._paid(table), pay_to_enter(table, power, space, troops)
        table.remember(self, paid | {space: paid.get(space, 0) + fee})

    def _still_neutral(self, pos: Position) -> Iterator[str]:
        return filter(pos.neutral, NEUTRALS)

    def worth(self, pos: Position, space: str, worth: int) -> int:
        return self._figure(space, "worth") if space in NEUTRALS else worth

    def entry_fee(self, pos: Position, power: str, space: str, troops: bool, fee: int) -> int:
        return self._owed(pos, space)

    def open_skies(self, pos: Position, power: str, space: str) -> bool:
        return power in pos.state.turn and space in self._paid(pos)

    def signs(self, pos: Position) -> Iterable[Sign]:
        """The board prints no worth on them, even once they are conquered."""
        for space in NEUTRALS:
            if not pos.neutral(space):
                yield Sign(space, f"{pos.worth(space)} IPC", "Once neutral: no fee to attack it.")

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn" and self._paid(table):
            table.remember(self, {})
        elif event.kind == "paid" and event.money > 0 and event.space in self._paid(table):
            table.remember(self, {s: n for s, n in self._paid(table).items() if s != event.space})
