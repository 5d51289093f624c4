"""Losing, regaining and switching factories (J31, J32, J36)."""

from collections.abc import Iterable, Mapping

from rules.editions.europe_pacific.turn.factory_states import OVERRUN, disabled, fragile, switch
from rules.engine.actions import Choose, Refused
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Event
from rules.engine.factories import has_factory
from rules.engine.hooks import Offer, Phase, Rule, StepRunner
from rules.engine.output import built, placeable
from rules.engine.position import Position
from rules.engine.state import PLACE, Unit
from rules.engine.table import Table, marked
from rules.engine.words import counted
from rules.mechanisms.interludes import in_interlude
from rules.mechanisms.phase_steps import opening

TIMES_ITS_VALUE = 4
ENABLE, DISABLE, REGAINED = "enable", "disable", "regained-factories"


def _forfeit(pos: Position, site: str) -> int:
    return TIMES_ITS_VALUE * pos.worth(site)


class FactoryForfeit(Rule):
    """Remembers this turn's forfeits, by site."""

    id = "joined.factory-forfeit"
    title = "Factory forfeits"
    description = (
        f"A power that loses an enabled factory pays the bank {TIMES_ITS_VALUE} times the "
        "territory's value at once. A factory that has just been taken is disabled (J31, J36)."
    )
    rulings = ("The United States pays for China.", "Ceding a factory to an ally costs nothing.")

    def _paid(self, pos: Position) -> dict[str, int]:
        return dict(pos.state.memory.get(self.id, {}))

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn" and self._paid(table):
            table.remember(self, {})
        elif event.kind == "captured":
            # The factory is still the loser's: it changes hands just after the land.
            site, friends = event.space, table.allies(event.power)
            for unit in table.units(site):
                if not table.kind(unit).factory or unit.owner in friends:
                    continue
                if site in self._paid(table):
                    self._refund(table, event.power, site)
                elif site not in disabled(table):
                    self._charge(table, unit)

    def _charge(self, table: Table, factory: Unit) -> None:
        site, payer = factory.space, table.treasury(factory.owner)
        ipcs, name = _forfeit(table, site), table.name(site)
        if not any(rule.may_owe(table, payer) for rule in table.rules.answering[Rule.may_owe]):
            ipcs = min(ipcs, table.cash(payer))
        lost = f"{counted(ipcs, 'IPC')} for the factory in {name}"
        table.earn(payer, -ipcs, "paid", f"{table.power_name(payer)} forfeits {lost}", space=site)
        table.remember(self, self._paid(table) | {site: ipcs})
        table.update([marked(factory, OVERRUN)])
        switch(table, site, False, f"The factory in {name} is disabled")

    def _refund(self, table: Table, owner: str, site: str) -> None:
        """Only a capture that is undone gives land back in the turn that it was taken."""
        paid, payer = self._paid(table), table.treasury(owner)
        ipcs = paid.pop(site)
        table.remember(self, paid)
        text = f"{table.power_name(payer)} gets back its forfeit of {counted(ipcs, 'IPC')}"
        table.earn(payer, ipcs, "paid", text, space=site)
        switch(table, site, True, f"The factory in {table.name(site)} works after all")


class FactorySwitch(Rule):
    """Remembers the factories that have been switched in this turn."""

    id = "joined.factory-switch"
    title = "Switching factories"
    description = (
        "While placing, a power may enable or disable a limited or captured factory at which it "
        "places nothing that turn (J36). One of its own that it has regained may be enabled, or "
        "left disabled and so free of the forfeit (J32)."
    )
    rulings = (
        "A captured factory may be enabled in the turn that it is taken.",
        "A regained factory that was left disabled may be enabled in any later turn.",
        "A factory is switched at most once a turn.",
    )

    def _switched(self, pos: Position) -> list[str]:
        return list(pos.state.memory.get(self.id, ()))

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn" and self._switched(table):
            table.remember(self, [])

    def idle_factory(self, pos: Position, power: str, site: str) -> Refused | None:
        if site in self._switched(pos) and site not in disabled(pos):
            return Refused(f"The factory in {pos.name(site)} builds from your next turn.", self.id)
        return None

    def _has_built(self, pos: Position, power: str, site: str) -> bool:
        """Whether what has been placed could not have been built without it."""
        if not any(site in batch.sites for batch in built(pos, power)):
            return False
        without = Table(pos)
        without.remember(self, [site])
        return placeable(without, power, {}) is None

    def offers(self, pos: Position) -> Iterable[Offer]:
        if pos.state.phase != PLACE or in_interlude(pos):
            return
        for unit in pos.active_units():
            site, power = unit.space, unit.owner
            if not pos.kind(unit).factory or site in self._switched(pos):
                continue
            name, risk = pos.name(site), counted(_forfeit(pos, site), "IPC")
            if site in disabled(pos):
                label = f"Enable {name}\nand risk a forfeit of {risk}"
                yield Offer(ENABLE, label, Step(ENABLE, power, site), site, "plus")
            elif fragile(pos, site) and not self._has_built(pos, power, site):
                label = f"Disable {name}\nand avoid a forfeit of {risk}"
                yield Offer(DISABLE, label, Step(DISABLE, power, site), site, "minus")

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening(phases, PLACE, REGAINED)

    def steps(self) -> Mapping[str, StepRunner]:
        return {ENABLE: self._switch, DISABLE: self._switch, REGAINED: self._regained}

    def _switch(self, table: Table, step: Step) -> None:
        table.remember(self, [*self._switched(table), step.space])
        did = f"{step.name}s the factory in {table.name(step.space)}"
        switch(table, step.space, step.name == ENABLE, f"{table.power_name(step.power)} {did}")

    def _regained(self, table: Table, step: Step) -> None:
        if not step.space:
            for site in disabled(table):
                owner = table.state.owners.get(site, "")
                own = table.spaces[site].owner == owner and has_factory(table, site)
                if own and owner in table.state.turn and not table.was_friendly(owner, site):
                    table.next(Step(REGAINED, owner, site))
        elif not step.answer:
            prompt = f"The factory in {table.name(step.space)} is yours again. Enable it?"
            risk = f"Losing it again forfeits {counted(_forfeit(table, step.space), 'IPC')}."
            options = (
                Option(ENABLE, "Enable it", detail=f"It builds from your next turn. {risk}"),
                Option(
                    DISABLE, "Leave it disabled", detail="It builds nothing, and risks nothing."
                ),
            )
            asked = Decision(REGAINED, (step.power,), prompt, options, Choose(ENABLE), rule=self.id)
            table.ask(step, asked)
        elif step.answer.option == ENABLE:
            table.next(Step(ENABLE, step.power, step.space))
