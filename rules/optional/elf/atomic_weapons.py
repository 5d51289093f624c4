from collections.abc import Iterable, Mapping

from rules.engine.actions import Action, Refused, Research, Use
from rules.engine.combat.casualties import ERASED, take_hits
from rules.engine.decisions import Hits, Option, Step
from rules.engine.events import Die
from rules.engine.hooks import Offer, Setting, StepRunner
from rules.engine.position import Position
from rules.engine.state import RESEARCH, Unit
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.atomic_bombs import UNITS, AtomicBombs
from rules.mechanisms.outlays import cannot_pay

TRY = "atomic-research"  # the offer, and its step


class AtomicWeapons(AtomicBombs):
    id = "elf.atomic-weapons"
    title = "Atomic weapons"
    description = (
        "In place of a turn's research, pay 10 IPCs and try for an atomic weapon: a 6 on one die, "
        "then 12 on two. A bomber that gets past AA fire drops it on a territory, and the "
        "defender removes ten units, which don't fire back. Each success is one weapon."
    )
    assumes = ("research",)
    rulings = (
        "A power has one try a turn. A weapon may be used at once, or kept.",
        "Send the bomber to attack or to raid; you choose after AA fire. It carries one weapon "
        "and then does nothing else, and any other attackers go on with the battle.",
        "Factories and AA guns are never lost. A heavy unit is removed whole.",
        "These weapons and the bombs of technology B are separate stocks.",
    )
    options = (
        Setting("price", "Price of a try", 10, 1),
        Setting("first_roll", "The first die must show at least", 6, 1, 6),
        Setting("second_roll", "The two dice must total at least", 12, 2, 12),
        Setting("victims", "Units that a weapon removes", 10, 1),
    )
    conflicts = {"third.no-research": "Atomic weapons are developed in the research phase."}
    bomb = "atomic weapon"
    one_a_turn = False

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), TRY: self._try}

    def _refusal(self, pos: Position, power: str) -> Refused | None:
        if pos.state.phase != RESEARCH:
            return Refused("Atomic weapons are developed in the research phase.", self.id)
        if power in pos.state.researched:
            return Refused("A try for an atomic weapon is all of a turn's research.", self.id)
        return cannot_pay(pos, power, "research", self.option["price"], self.id)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        power = pos.state.turn[0]
        if (
            isinstance(action, Research)
            and self._record(pos, power).get("tried") == pos.state.round
        ):
            return self._refusal(pos, power)
        return (
            self._refusal(pos, power) if isinstance(action, Use) and action.offer == TRY else None
        )

    def offers(self, pos: Position) -> Iterable[Offer]:
        for power in pos.state.turn:
            if not self._refusal(pos, power):
                label = f"Try for an atomic weapon: {counted(self.option['price'], 'IPC')}"
                yield Offer(TRY, label, Step(TRY, power), icon="flask")

    def _try(self, table: Table, step: Step) -> None:
        power, price, total = step.power, self.option["price"], self.option["second_roll"]
        table.set(researched=(*table.state.researched, power))
        faces = table.roll(1)
        result, won = f"the first die had to show {self.option['first_roll']}", False
        if faces[0] >= self.option["first_roll"]:
            faces += table.roll(2)
            won = sum(faces[1:]) >= total
            result = "success" if won else f"the two dice had to total {total}"
        self._restock(table, power, int(won), tried=table.state.round)
        name = table.power_name(power)
        text = f"{name} pays {counted(price, 'IPC')} to try for an atomic weapon: {result}"
        table.earn(power, -price, "research", text, dice=tuple(map(Die, faces)))
        if won:
            table.tell("technology", f"{name} has an atomic weapon", power=power)

    def _ways(self, pos: Position, victims: list[Unit]) -> list[Option]:
        toll = counted(min(len(victims), self.option["victims"]), "unit")
        return [Option(UNITS, f"Drop it, and destroy {toll}")] if victims else []

    def _explode(self, table: Table, bomber: Unit, victims: list[Unit]) -> None:
        count, power = min(len(victims), self.option["victims"]), bomber.owner
        text = f"{table.board.powers[power].adjective} atomic weapon: {counted(count, 'hit')}"
        table.tell("note", text, power=power, space=bomber.space)
        hits = Hits(count, tuple(unit.id for unit in victims))
        take_hits(table, (hits,), True, bomber.space, ERASED)
