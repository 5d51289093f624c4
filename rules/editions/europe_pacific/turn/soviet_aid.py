"""Aircraft and lend-lease for the USSR (J25, J28)."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rules.editions.europe_pacific.turn.places import (
    ALLIES,
    INFANTRY,
    MIDDLE_EAST,
    UK,
    USA,
    USSR,
    holdings,
)
from rules.engine.actions import Action, Choose, PutBack, Refused
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Event, Notice
from rules.engine.factories import builders_of
from rules.engine.hooks import Offer, Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.purchase import cost_of, purchase_bar, set_waiting, waiting
from rules.engine.state import PURCHASE
from rules.engine.table import Table
from rules.engine.words import counted, listed
from rules.mechanisms.convoys import ALASKAN_CONVOY, SOVIET_CONVOY, why_closed
from rules.mechanisms.interludes import in_interlude
from rules.mechanisms.phase_steps import closing

CONVOYS = (SOVIET_CONVOY, ALASKAN_CONVOY)
GIVERS = (UK, USA)
PLANES = ("fighter", "bomber")
SEND, KEEP, LEND, RETURN = "soviet-aircraft", "cancel-aircraft", "lend-lease", "return-lend-lease"


def _shopping(pos: Position) -> bool:
    return pos.state.phase == PURCHASE and USSR in pos.state.turn and not in_interlude(pos)


def _closures(pos: Position) -> list[str]:
    return [why for zone in CONVOYS if (why := why_closed(pos, zone))]


def _sent(pos: Position) -> dict[str, str]:
    """The plane that an ally has bought in this turn, by its buyer."""
    return dict(pos.state.memory.get(SovietAircraft.id, {}))


class SovietAircraft(Rule):
    id = "europe-pacific.soviet-aircraft"
    title = "Aircraft for the USSR"
    description = (
        "While the Soviet or the Alaskan convoy is open, Britain or America may buy one fighter "
        "or bomber a turn for the USSR, which places it at one of its factories (J25)."
    )
    rulings = (
        "A convoy is open if the Allies control it in the purchase phase. The Soviet one needs "
        "Archangel too. The Alaskan one is sea zone 6.",
    )

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn" and _sent(table):
            table.remember(self, {})

    def offers(self, pos: Position) -> Iterable[Offer]:
        if not _shopping(pos):
            return
        for payer, kind in _sent(pos).items():
            label = f"Cancel the {kind} for the USSR"
            yield Offer(KEEP, label, Step(KEEP, payer, detail=kind), icon="minus")
        if _sent(pos) or len(_closures(pos)) == len(CONVOYS):
            return
        for payer, kind in ((payer, kind) for payer in GIVERS for kind in PLANES):
            price = pos.price(payer, kind)
            able = price <= pos.cash(payer) and not purchase_bar(pos, payer, kind)
            if able and builders_of(pos, USSR, kind):
                label, step = (
                    f"{kind.title()} for the USSR: {price} IPCs",
                    Step(SEND, payer, detail=kind),
                )
                yield Offer(SEND, label, step, icon="plus", detail=f"{payer} {kind}")

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if isinstance(action, PutBack) and action.power == USSR:
            for payer, kind in _sent(pos).items():
                if action.units.get(kind, 0) >= waiting(pos, USSR)[kind]:
                    who = pos.power_name(payer)
                    return Refused(f"{who} bought that {kind}, and only it can cancel it.", self.id)
        return None

    def steps(self) -> Mapping[str, StepRunner]:
        return {SEND: self._trade, KEEP: self._trade}

    def _trade(self, table: Table, step: Step) -> None:
        payer, kind, more = step.power, step.detail, 1 if step.name == SEND else -1
        table.remember(self, {payer: kind} if more > 0 else {})
        set_waiting(table, USSR, waiting(table, USSR) + Counter({kind: more}))
        price, verb = table.price(payer, kind), "buys" if more > 0 else "cancels"
        text = f"{table.power_name(payer)} {verb} a {kind} for the USSR, at {price} IPCs"
        table.earn(payer, -more * price, "bought", text)


class LendLease(Rule):
    """Remembers this phase's gifts, by giver. They come off the price of what they may buy."""

    id = "joined.lend-lease"
    title = "Lend-lease"
    description = (
        "While both the Soviet and the Alaskan convoy are open, Britain and America may between "
        "them give the USSR up to the value of those convoys and of the Allied Middle East: at "
        "most 17 IPCs a turn. It must be spent at once, on infantry or aircraft (J28)."
    )
    rulings = (
        "The USSR may add its own cash. What it does not spend goes back, to America first.",
        "The gift pays off no debt, and may be spent by a USSR that is in debt.",
    )

    def _gifts(self, pos: Position) -> dict[str, int]:
        return dict(pos.state.memory.get(self.id, {}))

    def _limit(self, pos: Position) -> int:
        if _closures(pos):
            return 0
        return holdings(pos, ALLIES, MIDDLE_EAST) + sum(map(pos.worth, CONVOYS))

    def _unspent(self, pos: Position) -> int:
        return sum(self._gifts(pos).values()) - self.rebate(pos, USSR, waiting(pos, USSR))

    def rebate(self, pos: Position, power: str, units: Mapping[str, int]) -> int:
        if power != USSR or not (given := sum(self._gifts(pos).values())):
            return 0
        own = Counter(units) - Counter(_sent(pos).values())
        return min(given, sum(pos.price(USSR, kind) * own[kind] for kind in (INFANTRY, *PLANES)))

    def _range(self, pos: Position, giver: str) -> range:
        """What a gift may be changed to. It can't shrink by more than the USSR can make good."""
        gifts = self._gifts(pos)
        given = gifts.pop(giver, 0)
        least = given - self._unspent(pos) - max(pos.cash(USSR), 0)
        most = min(self._limit(pos) - sum(gifts.values()), given + max(pos.cash(giver), 0))
        return range(max(least, 0), most + 1)

    def offers(self, pos: Position) -> Iterable[Offer]:
        for giver in GIVERS if _shopping(pos) else ():
            if len(self._range(pos, giver)) > 1 and not purchase_bar(pos, giver, INFANTRY):
                given = f"{sum(self._gifts(pos).values())} of {self._limit(pos)} IPCs"
                yield Offer(
                    LEND, f"Lend-lease: {given}", Step(LEND, giver), icon="coins", detail=giver
                )

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if power == USSR and _shopping(pos):
            if closures := _closures(pos):
                yield f"No lend-lease: {listed(closures)}"
            elif given := sum(self._gifts(pos).values()):
                yield f"Lend-lease: {self._unspent(pos)} of {given} left, for infantry or aircraft"

    def warnings(self, pos: Position) -> Iterable[Notice]:
        if left := self._unspent(pos):
            yield Notice(
                f"The USSR has not spent {left} of its lend-lease, which goes back.", self.id
            )

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return closing(phases, PURCHASE, RETURN)

    def steps(self) -> Mapping[str, StepRunner]:
        return {LEND: self._lend, RETURN: self._return}

    def _lend(self, table: Table, step: Step) -> None:
        giver, name, gifts = step.power, table.power_name(step.power), self._gifts(table)
        if not step.answer:
            span = self._range(table, giver)
            prompt = f"How many IPCs does {name} give the USSR in all, for infantry or aircraft?"
            options = (Option("give", "Give", takes_number=True),)
            usual = Choose("give", number=gifts.get(giver, 0))
            asked = Decision(
                LEND, (giver,), prompt, options, usual, (), span[0], span[-1], rule=self.id
            )
            table.ask(step, asked)
            return
        bought, gift = waiting(table, USSR), step.answer.number
        before = cost_of(table, USSR, bought)
        table.remember(self, gifts | {giver: gift})
        text = f"{name} gives the USSR {counted(gift, 'IPC')} of lend-lease"
        table.earn(giver, gifts.get(giver, 0) - gift, "paid", text)
        if saved := before - cost_of(table, USSR, bought):
            text = f"The Soviet purchase now costs {abs(saved)} {'less' if saved > 0 else 'more'}"
            table.earn(USSR, saved, "paid", text)

    def _return(self, table: Table, _: Step) -> None:
        left, gifts = self._unspent(table), self._gifts(table)
        for giver in reversed(GIVERS):
            if back := min(left, gifts.get(giver, 0)):
                left -= back
                text = f"{table.power_name(giver)} takes back {back} of its lend-lease, unspent"
                table.earn(giver, back, "paid", text)
        if gifts:
            table.remember(self, {})
