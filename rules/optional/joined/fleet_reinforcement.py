"""Units for the Pacific fleets as the second Allied turn begins (J59)."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from rules.editions.europe_pacific.turn.places import ALLIES, UK, USA, on_turn
from rules.engine.actions import Action, Buy, Choose, PutBack, Refused
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Setting, StepRunner
from rules.engine.placement import embark
from rules.engine.position import Position
from rules.engine.purchase import waiting
from rules.engine.state import PURCHASE
from rules.engine.table import Table
from rules.engine.words import listed
from rules.mechanisms.interludes import Interlude

ZONES = {UK: "sz-50", USA: "sz-11"}
ROUND = 2
REINFORCE, PASS = "reinforce", "pass"


class FleetReinforcement(Interlude):
    id = "joined.fleet-reinforcement"
    title = "Pacific Fleet Reinforcement"
    description = (
        "Just after they first collect, Britain and America may each spend some of that cash on "
        "units that appear at once: Britain's in sea zone 50, America's in sea zone 11."
    )
    rulings = (
        "It comes at the start of the second Allied turn, with either rule set.",
        "Fighters and land units need room on their owner's carriers and transports there.",
        "The new units may move and fight in that turn.",
    )
    options = (Setting("most", "IPCs that each may spend", 27, 1, 99),)
    sum_name = "the reinforcement"
    own_cash = True

    def _site_bar(self, pos: Position, power: str, kind: str, space: str) -> Refused | None:
        if space == ZONES[power]:
            return None
        return Refused(f"These go in {pos.name(ZONES[power])}.", self.id)

    def placed_aboard(self, pos: Position, power: str) -> bool:
        return self._spending(pos)

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        kinds = pos.rules.kinds
        holds = {cargo for ship in kinds.values() for load in ship.loads for cargo in load}
        floats = kinds[kind].domain == "sea" or kinds[kind].aboard_as(kind) in holds
        if self._spending(pos) and not floats:
            return Refused(f"No ship carries {kinds[kind].plural}.", self.id)
        return None

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not (isinstance(action, Buy | PutBack) and self._spending(pos)):
            return None
        power, change, kinds = pos.state.turn[0], Counter(action.units), pos.rules.kinds
        units = (
            waiting(pos, power) + change
            if isinstance(action, Buy)
            else waiting(pos, power) - change
        )
        trial, zone = Table(pos), ZONES[power]
        # No purchase is as large as this, and a mistyped one must not be laid out.
        counts = {kind: min(units[kind], self.option["most"]) for kind in kinds}
        try:
            embark(trial, [u for k, n in counts.items() for u in trial.recruit(power, k, zone, n)])
        except Refused:
            reason = f"Fighters and land units need room on your own ships in {pos.name(zone)}."
            return Refused(reason, self.id)
        return None

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        if pos.state.round == ROUND and on_turn(pos, ALLIES):
            phases = [
                replace(p, opening=(*p.opening, REINFORCE)) if p.id == PURCHASE else p
                for p in phases
            ]
        return super().phases(pos, phases)

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), REINFORCE: self._reinforce}

    def _reinforce(self, table: Table, step: Step) -> None:
        sums = {p: min(table.cash(p), self.option["most"]) for p in ZONES if table.cash(p) > 0}
        if not sums or table.state.bought:
            return
        if not step.answer:
            each = (
                f"{table.power_name(p)} up to {ipcs} IPCs in {table.name(ZONES[p])}"
                for p, ipcs in sums.items()
            )
            prompt = f"The Pacific fleets may be reinforced now, and only now: {listed(each)}."
            options = (Option(REINFORCE, "Reinforce them"), Option(PASS, "Keep the cash"))
            table.ask(
                step, Decision(REINFORCE, tuple(sums), prompt, options, Choose(PASS), rule=self.id)
            )
        elif step.answer.option == REINFORCE:
            self._grant(table, sums)
