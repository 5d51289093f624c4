"""Britain's two economies: the land and the capital of each (P3, P7)."""

from collections.abc import Iterable, Mapping

from maps.topology import Board
from rules.engine.actions import Choose
from rules.engine.capture import restore
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Event
from rules.engine.hooks import Phase, Rule, Sign, StepRunner
from rules.engine.hooks.turn import Record, Records
from rules.engine.position import Position, remembered
from rules.engine.state import COMBAT
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.convoys import cut_off
from rules.mechanisms.phase_steps import closing

UK, INDIA, AUSTRALIA = "uk", "india", "australia"
ECONOMIES = (INDIA, AUSTRALIA)
PRINTED_CAPITALS = {INDIA: "india", AUSTRALIA: "new-south-wales"}
FOR_INDIA = ("siam", "french-indochina")
ASSIGN = "assign-economy"


def capitals(board: Board) -> dict[str, str]:
    """A British capital that a set-up moves is Australia's in its land, and India's elsewhere."""
    seat = board.powers[UK].capital
    return PRINTED_CAPITALS | {AUSTRALIA if seat in home_land(board, AUSTRALIA) else INDIA: seat}


@remembered
def standing(pos: Position) -> list[str]:
    """The economies that have their capitals."""
    seats = capitals(pos.board).items()
    return [id for id, at in seats if pos.state.owners.get(at) not in pos.enemies(UK)]


def home_land(board: Board, economy: str) -> tuple[str, ...]:
    return board.groups[f"{economy}-economy"]


def _fixed(board: Board) -> dict[str, str]:
    """The economy of each territory about which there is no choice."""
    printed = {space: id for id in ECONOMIES for space in home_land(board, id)}
    seats = {space: id for id, space in capitals(board).items()}
    return printed | dict.fromkeys(FOR_INDIA, INDIA) | seats


def _chosen(pos: Position) -> dict[str, str]:
    chosen: dict[str, str] = pos.state.memory.get(Economies.id, {})
    return chosen


@remembered
def _settled(pos: Position) -> dict[str, str]:
    return _chosen(pos) | _fixed(pos.board)


def economy_of(pos: Position, space: str) -> str:
    """The one that has a territory while it is British."""
    return _settled(pos).get(space) or next(iter(standing(pos)), INDIA)


def land_income(pos: Position, economy: str) -> int:
    """What its land would pay if it had its capital."""
    land = (space for space, owner in pos.land().items() if owner == UK)
    paying = (space for space in land if space not in cut_off(pos, UK))
    return sum(pos.worth(space) for space in paying if economy_of(pos, space) == economy)


class Economies(Rule):
    """It remembers the economy that was picked for each conquest."""

    id = "pacific.economies"
    title = "British economies (P3, P7)"
    description = (
        "British land belongs to India or to Australia, whose capital is New South Wales. Land "
        "that is freed goes back to its first economy. Siam and French Indo-China go to India, "
        "and for any other conquest the British player picks."
    )
    rulings = (
        "An economy without its capital collects nothing, and land that an ally frees is held "
        "for it until the capital is freed. The other economy carries on (unconfirmed).",
        "The player picks (unconfirmed) when the combat phase ends, for land with a value.",
    )
    priority = -5  # once convoys and routes are counted

    def needs_capital(self, pos: Position, power: str, needs: bool) -> bool:
        """While one economy stands, these rules see to the other."""
        return needs and not (power == UK and standing(pos))

    def income(self, pos: Position, power: str, income: int) -> int:
        if power != UK or not (able := standing(pos)):
            return income
        return income - sum(land_income(pos, id) for id in ECONOMIES if id not in able)

    def heir(self, pos: Position, power: str, space: str, heir: str | None) -> str | None:
        if pos.spaces[space].owner != UK or UK not in pos.allies(power):
            return heir
        seat = space in capitals(pos.board).values()
        return UK if seat or economy_of(pos, space) in standing(pos) else power

    def react(self, table: Table, event: Event) -> None:
        if event.kind != "captured":
            return
        if event.space in (chosen := _chosen(table)):
            table.remember(self, {s: id for s, id in chosen.items() if s != event.space})
        if event.space in capitals(table.board).values() and event.power == UK:
            restore(table, UK, home_land(table.board, economy_of(table, event.space)))

    def records(self, board: Board) -> Mapping[str, Record]:
        fixed = _fixed(board)
        land = ((id, s.name) for id, s in board.spaces.items() if not s.sea and id not in fixed)
        return {id: Record(f"Economy of {name}", words=ECONOMIES) for id, name in land}

    def recorded(self, pos: Position) -> Records:
        return {s: id for s, id in _chosen(pos).items() if pos.state.owners.get(s) == UK}

    def record(self, table: Table, stated: Records) -> None:
        if picked := {space: id for space, id in stated.items() if id in ECONOMIES}:
            table.remember(self, _chosen(table) | picked)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return closing(phases, COMBAT, ASSIGN) if UK in pos.state.turn else phases

    def steps(self) -> Mapping[str, StepRunner]:
        return {ASSIGN: self._assign}

    def _assign(self, table: Table, step: Step) -> None:
        land = (s for s, owner in table.land().items() if owner == UK and table.worth(s))
        if not (space := next((s for s in land if s not in _settled(table)), None)):
            return
        name, economy = table.name(space), economy_of(table, space)
        if len(standing(table)) > 1 and not step.answer:
            worth = counted(table.worth(space), "IPC")
            prompt = f"Britain has taken {name}, worth {worth}. Which economy gets it?"
            options = tuple(Option(id, id.title()) for id in ECONOMIES)
            table.ask(step, Decision(ASSIGN, (UK,), prompt, options, Choose(economy), rule=self.id))
            return
        economy = step.answer.option if step.answer else economy
        table.remember(self, _chosen(table) | {space: economy})
        table.tell("note", f"{name} joins the economy of {economy.title()}", power=UK, space=space)
        table.next(ASSIGN)

    def signs(self, pos: Position) -> Iterable[Sign]:
        for space, owner in pos.land().items():
            if owner == UK:
                id = economy_of(pos, space)
                part = "The capital" if space == capitals(pos.board)[id] else "Part"
                yield Sign(space, "", f"{part} of the economy of {id.title()}.")
