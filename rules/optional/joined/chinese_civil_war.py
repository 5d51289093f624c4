"""A second Chinese force (J50-J58)."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from maps.topology import Board, Power
from rules.editions.europe_pacific import combat
from rules.editions.europe_pacific.movement.communist_range import CommunistRange
from rules.editions.europe_pacific.turn.china_levy import raise_infantry
from rules.editions.europe_pacific.turn.places import (
    ALLIES,
    AXIS,
    CHINA,
    CHINESE_FACTORIES,
    COMMUNISTS,
    INFANTRY,
    JAPAN,
    USA,
    has_communists,
    held_by,
    on_turn,
)
from rules.editions.europe_pacific.turn.victory import Points, Scoring
from rules.engine.actions import Choose, Refused
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Rule, Setting, Sign, StepRunner
from rules.engine.position import Position
from rules.engine.state import PLACE, PURCHASE, Unit
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.convoys import cut_off
from rules.mechanisms.phase_steps import opening

BASES = ("kweichow", "suiyuan", "shansi")
STRIFE, COUNT, GROW = "civil-strife", "count-communists", "communist-growth"


def _camps(pos: Position) -> list[str]:
    return sorted({unit.space for unit in pos.forces(COMMUNISTS)})


def _troops(pos: Position, space: str) -> list[Unit]:
    return [unit for unit in pos.units(space) if not pos.kind(unit).fixture]


class ChineseCivilWar(Scoring):
    """Remembers how many communists are due in this turn."""

    id = "joined.chinese-civil-war"
    title = "Chinese Civil War"
    description = (
        "Communist infantry in Kweichow, Suiyuan and Shansi are a second Chinese force. They can "
        "hide from battle, capture nothing, and grow by one for every two spaces that they have "
        "to themselves. Their land pays Japan nothing and raises nothing for China, and wherever "
        "the two forces meet one infantry is lost each turn. Once they are wiped out, Szechwan "
        "and Sikang are each worth another victory point."
    )
    rulings = (
        "America's player runs them from round 1, with either rule set. Like China, they are "
        "not at war with Germany.",
        "Strife comes before the count of their spaces, in which guns and factories are ignored.",
        "New communists join any that are not hiding, and are lost if there are none.",
        "America is not charged for a levy that communists prevent.",
        "A set-up that starts after round 1, or has communists of its own, gets no more.",
    )
    options = (Setting("most", "Most new communists a turn", 3, 0, 9),)

    def parts(self) -> Iterable[Rule]:
        return [*combat.civil_war(), CommunistRange()]

    def board(self, board: Board) -> Board:
        capital = board.powers[CHINA].capital
        force = Power("Communists", "Communist", ALLIES, capital, plays_with=USA)
        return replace(board, powers=board.powers | {COMMUNISTS: force})

    def set_up(self, table: Table) -> None:
        if table.state.round == 1 and not table.forces(COMMUNISTS):
            for base in BASES:
                table.recruit(COMMUNISTS, INFANTRY, base, 1)

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        return Refused("The communists buy nothing.", self.id) if power == COMMUNISTS else None

    def idle_factory(self, pos: Position, power: str, site: str) -> Refused | None:
        if power == CHINA and has_communists(pos, site):
            return Refused(f"{pos.name(site)} places nothing while communists are there.", self.id)
        return None

    def _denied(self, pos: Position) -> list[str]:
        held = (space for space in _camps(pos) if pos.state.owners.get(space) == JAPAN)
        return [space for space in held if pos.worth(space) and space not in cut_off(pos, JAPAN)]

    def income(self, pos: Position, power: str, income: int) -> int:
        return income - sum(map(pos.worth, self._denied(pos))) if power == JAPAN else income

    def signs(self, pos: Position) -> Iterable[Sign]:
        for space in self._denied(pos):
            yield Sign(space, "unpaid", "Japan collects nothing here, among communists.", "bad")

    def _points(self, pos: Position) -> Points:
        for site in () if pos.forces(COMMUNISTS) else CHINESE_FACTORIES:
            if held_by(pos, AXIS, site):
                yield f"{pos.name(site)}, with the communists defeated", 1

    def _due(self, pos: Position) -> int:
        return int(pos.state.memory.get(self.id, 0))

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if power == COMMUNISTS and self._due(pos):
            yield f"{self._due(pos)} infantry to come in this turn"

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        if not on_turn(pos, ALLIES):
            return phases
        return opening(opening(opening(phases, PLACE, GROW), PURCHASE, COUNT), PURCHASE, STRIFE)

    def steps(self) -> Mapping[str, StepRunner]:
        return {STRIFE: self._strife, COUNT: self._count, GROW: self._grow}

    def _strife(self, table: Table, step: Step) -> None:
        if not step.space:
            shared = (s for s in _camps(table) if any(u.owner == CHINA for u in _troops(table, s)))
            table.next(*(Step(STRIFE, space=space) for space in shared))
        elif not step.answer:
            prompt = f"Civil strife in {table.name(step.space)}: which force loses an infantry?"
            options = (Option(CHINA, "China's"), Option(COMMUNISTS, "The communists"))
            table.ask(step, Decision(STRIFE, (USA,), prompt, options, Choose(CHINA), rule=self.id))
        else:
            losers = [u for u in _troops(table, step.space) if u.owner == step.answer.option]
            table.destroy(losers[:1], f"to civil strife in {table.name(step.space)}")

    def _count(self, table: Table, _: Step) -> None:
        alone = sum(all(u.owner == COMMUNISTS for u in _troops(table, s)) for s in _camps(table))
        table.remember(self, due := min((alone + 1) // 2, self.option["most"]))
        if due:
            text = (
                f"The communists have {counted(alone, 'space')} to themselves, and will gain {due}"
            )
            table.tell("note", text, power=COMMUNISTS)

    def _grow(self, table: Table, step: Step) -> None:
        if not (due := self._due(table)):
            return
        camps = sorted({u.space for u in table.forces(COMMUNISTS) if not table.hidden(u)})
        if not camps:
            table.remember(self, 0)
            table.tell("note", "No communists are in the open, so their recruits are lost")
        elif step.answer or len(camps) == 1:
            table.remember(self, due - 1)
            raise_infantry(table, COMMUNISTS, step.answer.option if step.answer else camps[0])
            table.next(GROW)
        else:
            prompt = f"Where does a new communist infantry go? {due} still to place."
            options = tuple(Option(camp, table.name(camp), camp) for camp in camps)
            asked = Decision(GROW, (COMMUNISTS,), prompt, options, Choose(camps[0]), rule=self.id)
            table.ask(step, asked)
