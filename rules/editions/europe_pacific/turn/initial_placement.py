"""Units bought with a share of the victory bid, before round 1 (J27)."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from maps.topology import Board
from rules.editions.europe_pacific.turn.places import ALLIES, GERMANY, JAPAN, UK, USA, USSR
from rules.editions.europe_pacific.turn.victory_bid import target
from rules.engine.actions import Choose, Refused
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Notice, Squad
from rules.engine.hooks import Offer, Phase, Rule, StepRunner
from rules.engine.hooks.turn import Record, Records
from rules.engine.position import Position
from rules.engine.state import PURCHASE, Unit
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.interludes import Interlude
from rules.mechanisms.shares import Party, divide

GERMAN_EXTRA, JAPANESE_BONUS = 3, 2
BEGIN, SHARE, UPGRADE, CANCEL = "initial-placement", "share-placement", "upgrade", "cancel"
DUE, MADE = "due", "made"


class BothBoards(Rule):
    """A rule that opens the Pacific board to the Allies' placement."""


class InitialPlacement(Interlude):
    id = "joined.initial-placement"
    title = "Initial placement"
    description = (
        f"Before round 1 Germany spends half the bid, rounded up, and {GERMAN_EXTRA} more. Then "
        "the Allies share the other half. The sums buy land and air units, or turn a ship into a "
        f"dearer one for the difference. The rest is lost. An even bid gives Japan "
        f"{JAPANESE_BONUS} IPCs (J27)."
    )
    rulings = (
        "Units go on the Europe board, in territories where the buyer has units. Ships are "
        "changed on that board too, and only while they carry nothing.",
        "The sums buy no factory, and Japan's bonus is cash.",
        "There is no placement in a game that starts after the very beginning of round 1.",
    )
    sum_name = "the allowance"
    opening = Phase(BEGIN, "Initial placement", opening=(BEGIN,))
    keeps_change = False

    def records(self, board: Board) -> Mapping[str, Record]:
        return {BEGIN: Record("The initial placement", words=(DUE, MADE))}

    def recorded(self, pos: Position) -> Records:
        return {BEGIN: MADE} if self._memory(pos).get(MADE) and pos.state.round == 1 else {}

    def record(self, table: Table, stated: Records) -> None:
        if BEGIN in stated:
            self._note(table, made=stated[BEGIN] == MADE)

    def set_up(self, table: Table) -> None:
        if not self._memory(table).get(MADE):
            super().set_up(table)

    def _in_reach(self, pos: Position, power: str, space: str) -> bool:
        anywhere = pos.side(power) == ALLIES and any(
            isinstance(rule, BothBoards) for rule in pos.rules.optional
        )
        return anywhere or space in pos.board.groups["europe"]

    def _site_bar(self, pos: Position, power: str, kind: str, space: str) -> Refused | None:
        if not self._in_reach(pos, power, space):
            return Refused("The initial placement is made on the Europe board.", self.id)
        if all(unit.owner != power for unit in pos.units(space)):
            whose = pos.board.powers[power].adjective
            return Refused(f"These go where there are {whose} units already.", self.id)
        return None

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        facts = pos.rules.kinds[kind]
        if self._spending(pos) and (facts.domain == "sea" or facts.factory):
            return Refused("The initial placement buys no new ship or factory.", self.id)
        return None

    def _upgrades(self, pos: Position) -> list[tuple[Unit, str, int]]:
        """Each ship that may be changed, what to, and the price."""
        power, kinds = pos.state.turn[0], pos.rules.kinds
        ships = {
            (unit.space, unit.kind): unit
            for unit in pos.forces(power)
            if pos.kind(unit).domain == "sea"
            and not pos.cargo(unit)
            and self._in_reach(pos, power, unit.space)
        }
        return [
            (ship, id, extra)
            for ship in ships.values()
            for id, kind in kinds.items()
            if kind.domain == "sea"
            and 0 < (extra := kind.cost - pos.kind(ship).cost) <= pos.cash(power)
        ]

    def offers(self, pos: Position) -> Iterable[Offer]:
        if self._spending(pos) and pos.state.phase == PURCHASE and self._upgrades(pos):
            yield Offer(UPGRADE, "Upgrade a ship", Step(UPGRADE, pos.state.turn[0]), icon="plus")

    def warnings(self, pos: Position) -> Iterable[Notice]:
        if self._spending(pos) and pos.state.phase == PURCHASE:
            cheapest = min(kind.cost for kind in pos.rules.kinds.values())
            if (left := pos.cash(pos.state.turn[0])) >= cheapest:
                yield Notice(f"{counted(left, 'IPC')} are unspent, and will be lost.", self.id)

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), BEGIN: self._begin, SHARE: self._share, UPGRADE: self._upgrade}

    def _begin(self, table: Table, _: Step) -> None:
        bid = target(table)
        self._note(table, made=True)
        if bid % 2 == 0:
            table.earn(
                JAPAN, JAPANESE_BONUS, "paid", f"Japan gets {JAPANESE_BONUS} IPCs for an even bid"
            )
        self._grant(table, {GERMANY: bid - bid // 2 + GERMAN_EXTRA}, then=SHARE)

    def _share(self, table: Table, step: Step) -> None:
        ipcs, allies = target(table) // 2, (USSR, UK, USA)
        parties = {power: Party(table.power_name(power), ipcs, ipcs) for power in allies}
        lead = f"The Allies share an initial placement of {ipcs} IPCs."
        if (shares := divide(table, step, ipcs, parties, allies, lead)) is not None:
            self._grant(table, shares)

    def _upgrade(self, table: Table, step: Step) -> None:
        """Asks for the zone, and then for the change."""
        upgrades, answer = self._upgrades(table), step.answer.option if step.answer else ""
        if answer == CANCEL:
            return
        zone = step.space or answer
        here = {f"{u[0].kind}-to-{u[1]}": u for u in upgrades if u[0].space == zone}
        if answer in here:
            self._swap(table, *here[answer])
            return
        zones = dict.fromkeys(ship.space for ship, _, _ in upgrades)
        prompt, options = "Where is the ship?", [Option(z, table.name(z), z) for z in zones]
        if zone:
            kinds = table.rules.kinds
            prompt = f"Which ship in {table.name(zone)} is changed?"
            options = [
                Option(
                    id,
                    f"{kinds[ship.kind].name.title()} to {kinds[kind].name}: {extra} IPCs",
                )
                for id, (ship, kind, extra) in here.items()
            ]
        choices = (*options, Option(CANCEL, "Cancel"))
        asked = Decision(UPGRADE, (step.power,), prompt, choices, Choose(CANCEL), rule=self.id)
        table.ask(replace(step, space=zone), asked)

    def _swap(self, table: Table, ship: Unit, kind: str, extra: int) -> None:
        power, was, now = ship.owner, table.kind(ship).name, table.rules.kinds[kind].name
        table.update([replace(ship, kind=kind)])
        change = f"a {was} in {table.name(ship.space)} into a {now} for {extra} IPCs"
        units = (Squad(power, ship.kind, 1), Squad(power, kind, 1))
        text = f"{table.power_name(power)} turns {change}"
        table.earn(power, -extra, "reduced", text, space=ship.space, units=units)
