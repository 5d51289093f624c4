from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rules.engine import turn
from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Offer, Rule, Setting, Sign, StepRunner
from rules.engine.position import Position, remembered
from rules.engine.state import COMBAT_MOVE, PURCHASE, RESEARCH, Unit
from rules.engine.table import Table
from rules.engine.words import counted, describe, sentence, squads
from rules.mechanisms.soviet_soil import USSR

BREAK = "break-pact"
PARTNER = {USSR: "japan", "japan": USSR}
GUARANTORS = ("germany", USSR)  # the pact lasts while both have their capitals


@remembered
def _fallen(pos: Position) -> str | None:
    """As the turn began, so that the order of its attacks does not matter."""
    capitals = ((power, pos.board.powers[power].capital) for power in GUARANTORS)
    return next((space for power, space in capitals if not pos.was_friendly(power, space)), None)


def _refuge(pos: Position, unit: Unit) -> str | None:
    """The nearest territory of its own that can take it."""
    kind = pos.kind(unit)
    for space in pos.rules.distances(unit.space):
        if pos.state.owners.get(space) == unit.owner:
            guns = sum(pos.kind(other).gun for other in pos.units(space))
            if not kind.gun or guns < pos.fixture_limit(kind):
                return space
    return None


def _send_home(table: Table, guests: list[Unit]) -> None:
    gone: dict[tuple[str, str], list[Unit]] = {}
    for unit in guests:
        if refuge := _refuge(table, unit):
            table.update([replace(unit, space=refuge)])
            gone.setdefault((unit.owner, refuge), []).append(unit)
        else:
            table.destroy([unit], "for want of a territory to go home to")
    for (power, refuge), units in gone.items():
        text = f"Under the pact, {table.power_name(power)} takes {describe(table, units)} home"
        text += f" to {table.name(refuge)}"
        table.tell("note", text, power=power, space=refuge, units=squads(units))


class NonAggressionPact(Rule):
    id = "max.non-aggression-pact"
    title = "Soviet-Japanese pact"
    description = (
        "The U.S.S.R. and Japan may not attack each other or enter each other's territory until "
        "Germany or Russia falls. An option lets either of them end the pact for a price."
    )
    assumes = ("ussr", "japan", "soviet-japanese-war")
    reconstructed = True
    rulings = (
        "This stands for rule 5 of Max's first volume, which could not be found.",
        "Aircraft may not fly over the other's territory, and guns and rockets hold their fire.",
        "Their ships share sea zones in peace, and stay out of each other's battles with others. "
        "Cargo shares the fate of its ship.",
        "Units in an ally's territory neither defend it against the other nor shield it. If it "
        "falls, they go to the nearest territory of their own.",
        "The pact ends with the turn in which either capital falls, and never comes back.",
        "The price is paid before a power's first combat move, and frees both at once.",
    )
    options = (
        Setting("break_fee", "IPCs to end the pact (0: never)", 0, 0, 999, reconstructed=True),
    )

    def _holds(self, pos: Position) -> bool:
        return self.id not in pos.state.memory and not _fallen(pos)

    def at_war(self, pos: Position, power: str, other: str, war: bool) -> bool:
        return war and not (PARTNER.get(power) == other and self._holds(pos))

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        partner = PARTNER.get(unit.owner)
        if not partner or pos.state.owners.get(space) != partner or not self._holds(pos):
            return None
        whose = pos.board.powers[unit.owner].adjective
        return Refused(sentence(f"The pact keeps {whose} units out of {pos.name(space)}"), self.id)

    def set_up(self, table: Table) -> None:
        self._lapse(table)

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn":
            self._lapse(table)
        elif event.kind == "captured" and self._holds(table):
            partners = {PARTNER.get(power) for power in table.state.turn}
            if partners.isdisjoint(table.allies(event.power)):
                _send_home(table, [u for u in table.units(event.space) if u.owner in partners])

    def _lapse(self, table: Table) -> None:
        if self.id not in table.state.memory and (capital := _fallen(table)):
            table.remember(self, "lapsed")
            table.tell("note", f"{table.name(capital)} has fallen, which ends the {self.title}")

    def offers(self, pos: Position) -> Iterable[Offer]:
        fee, phase = self.option["break_fee"], pos.state.phase
        if not fee or phase not in (RESEARCH, PURCHASE, COMBAT_MOVE) or not self._holds(pos):
            return
        if COMBAT_MOVE not in turn.stages(pos) or any(u.route for u in pos.active_units()):
            return
        for power in pos.state.turn:
            if power in PARTNER and pos.cash(power) >= fee:
                label = f"End the pact for {counted(fee, 'IPC')}"
                yield Offer(BREAK, label, Step(BREAK, power), icon="coins")

    def steps(self) -> Mapping[str, StepRunner]:
        return {BREAK: self._break}

    def _break(self, table: Table, step: Step) -> None:
        fee = self.option["break_fee"]
        table.remember(self, "broken")
        text = f"{table.power_name(step.power)} pays {counted(fee, 'IPC')} to end the {self.title}"
        table.earn(step.power, -fee, "paid", text)

    def signs(self, pos: Position) -> Iterable[Sign]:
        owners = pos.state.owners
        for space, owner in owners.items() if self._holds(pos) else ():
            if partner := PARTNER.get(owner):
                faces = partner in map(owners.get, pos.spaces[space].borders)
                whose = pos.board.powers[partner].adjective
                detail = f"Closed to {whose} units by the pact, until Germany or Russia falls."
                yield Sign(space, "Pact" if faces else "", detail)

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if power in PARTNER and self._holds(pos):
            yield f"A non-aggression pact with {pos.power_name(PARTNER[power])}"

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        partner = PARTNER.get(units[0].owner)
        guests = any(unit.owner == partner for unit in pos.units(space))
        if partner and guests and self._holds(pos):
            yield f"Under the pact, the {pos.board.powers[partner].adjective} units stand aside."
