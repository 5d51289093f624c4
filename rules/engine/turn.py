"""The run of phases, turns and rounds; income and victory (C1, C14)."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import cast

from msgspec.structs import replace

from rules.engine import placement
from rules.engine.actions import Concede, EndPhase, Refused
from rules.engine.combat.forces import unfought
from rules.engine.decisions import Step
from rules.engine.events import Notice
from rules.engine.hooks import Gauge, Moment, Offer, Phase, Rule
from rules.engine.movement import flights
from rules.engine.movement.purpose import unfinished_moves
from rules.engine.position import Position, remembered
from rules.engine.state import (
    COMBAT,
    COMBAT_MOVE,
    NONCOMBAT_MOVE,
    PLACE,
    PURCHASE,
    RESEARCH,
    Unit,
    Victory,
)
from rules.engine.table import Table, step
from rules.engine.words import counted, listed, sentence, side_name

INCOME = "collect-income"
CHECK_VICTORY = "check-victory"

PHASES = (
    Phase(RESEARCH, "Research"),
    Phase(PURCHASE, "Purchase"),
    Phase(COMBAT_MOVE, "Combat move", closing=("commit-moves",)),
    Phase(COMBAT, "Combat", opening=("occupy", "overflights", "call-off-landings")),
    Phase(NONCOMBAT_MOVE, "Non-combat move", ("seat-planes",), ("seat-planes", "lose-planes")),
    Phase(PLACE, "Place units", closing=("forfeit", INCOME)),
)

Checks = dict[str, tuple[Callable[[Position], Iterable[Notice]], ...]]
_UNFINISHED: Checks = {
    COMBAT_MOVE: (unfinished_moves, flights.suicide_flights),
    COMBAT: (unfought,),
    NONCOMBAT_MOVE: (flights.carriers_due,),
    PLACE: (placement.still_to_place,),
}
_WARNINGS: Checks = {
    PURCHASE: (placement.unplaceable,),
    NONCOMBAT_MOVE: (flights.planes_at_risk,),
    PLACE: (placement.unplaceable,),
}


def phases(pos: Position) -> list[Phase]:
    found = list(PHASES)
    for rule in pos.rules.answering[Rule.phases]:
        found = rule.phases(pos, found)
    return found


def current_phase(pos: Position) -> Phase:
    return next(phase for phase in phases(pos) if phase.id == pos.state.phase)


def skip_missing_phase(table: Table) -> None:
    """A set-up may name a phase that this turn lacks: play begins with the next that it has."""
    ids, printed = [phase.id for phase in phases(table)], [phase.id for phase in PHASES]
    if table.state.phase not in ids:
        later = printed[printed.index(table.state.phase) :]
        table.set(phase=next((id for id in ids if id in later), ids[-1]))


def _is_income(step: Step | str) -> bool:
    return (step if isinstance(step, str) else step.name) == INCOME


def opens_with_income(phase: Phase) -> bool:
    return any(map(_is_income, phase.opening))


def without_income(phase: Phase) -> Phase:
    opening = tuple(step for step in phase.opening if not _is_income(step))
    closing = tuple(step for step in phase.closing if not _is_income(step))
    return replace(phase, opening=opening, closing=closing)


def stages(pos: Position) -> dict[str, str]:
    """The names of this turn's phases by id, in order, with INCOME where it falls."""
    names = {}
    for phase in phases(pos):
        if opens_with_income(phase):
            names[INCOME] = "Collect income"
        names[phase.id] = phase.name
        if any(map(_is_income, phase.closing)):
            names[INCOME] = "Collect income"
    return names


def turns(pos: Position) -> list[tuple[str, ...]]:
    playing = {id: power for id, power in pos.board.powers.items() if not power.sits_out}
    leaders = (id for id, power in playing.items() if power.plays_with not in playing)
    found = [(id, *(p for p in playing if playing[p].plays_with == id)) for id in leaders]
    for rule in pos.rules.answering[Rule.turns]:
        found = rule.turns(pos, found)
    return found


def turn_of(pos: Position, powers: Iterable[str]) -> tuple[str, ...]:
    """The whole turn in which these powers play, or just these if there is no such turn."""
    named = tuple(powers)
    return next((whole for whole in turns(pos) if set(named) <= set(whole)), named)


def turn_name(pos: Position, powers: tuple[str, ...]) -> str:
    """As in "Germany", "United States and China", or "Allies" for a whole side."""
    if len(powers) > 1 and set(powers) == pos.allies(powers[0]):
        return pos.side(powers[0]).title()
    return listed(map(pos.power_name, powers))


@remembered
def unfinished(pos: Position) -> list[Notice]:
    """What must be put right before the phase can end."""
    checks = [*_UNFINISHED.get(pos.state.phase, ())]
    checks += [rule.unfinished for rule in pos.rules.answering[Rule.unfinished]]
    return [notice for check in checks for notice in check(pos)]


@remembered
def warnings(pos: Position) -> list[Notice]:
    """What will be lost if the phase ends now."""
    checks = [*_WARNINGS.get(pos.state.phase, ())]
    checks += [rule.warnings for rule in pos.rules.answering[Rule.warnings]]
    return [notice for check in checks for notice in check(pos)]


def offers(pos: Position) -> list[Offer]:
    if pos.state.decision or pos.state.victory:
        return []
    return [offer for rule in pos.rules.answering[Rule.offers] for offer in rule.offers(pos)]


def gauges(pos: Position) -> list[Gauge]:
    return [gauge for rule in pos.rules.answering[Rule.gauges] for gauge in rule.gauges(pos)]


def income(pos: Position, power: str) -> int:
    amount = pos.printed_income(power)
    for rule in pos.rules.answering[Rule.income]:
        amount = rule.income(pos, power, amount)
    return amount


def starting_production(pos: Position, power: str) -> int:
    return sum(s.value for s in pos.spaces.values() if s.owner == power and not s.sea)


def end_phase(table: Table, _: EndPhase) -> None:
    if notices := unfinished(table):
        raise Refused(notices[0].text, notices[0].rule)
    phase = current_phase(table)
    table.next(*phase.closing, phase.then)


def open_phase(table: Table, phase: Phase) -> None:
    table.set(phase=phase.id)
    table.tell("phase", phase.name)
    table.next(*phase.opening)


def hand_over(table: Table, powers: tuple[str, ...], heading: str = "") -> None:
    """Forget the last turn's doings and announce the next. No phase is opened."""
    used = (u for u in table.all_units() if u.route or u.marks or u.unloaded or u.landing)
    table.update([Unit(u.id, u.kind, u.owner, u.space, u.aboard, u.damage) for u in used])
    table.set(turn=powers, held=table.state.owners, researched=(), placed=(), battlefields=())
    table.set(loot={})
    heading = heading or f"Round {table.state.round}"
    table.tell("turn", f"{heading}: {turn_name(table, powers)}", power=powers[0])


@step("next-phase")
def _next_phase(table: Table, _: Step) -> None:
    order = phases(table)
    if following := order[order.index(current_phase(table)) + 1 :]:
        open_phase(table, following[0])
    else:
        moments = (
            ["turn-end", "round-end"] if table.state.turn == turns(table)[-1] else ["turn-end"]
        )
        table.next(*(Step(CHECK_VICTORY, detail=moment) for moment in moments), "next-turn")


@step("next-turn")
def _next_turn(table: Table, _: Step) -> None:
    state, order = table.state, turns(table)
    laps, index = divmod(order.index(state.turn) + 1, len(order))
    table.set(round=state.round + laps)
    hand_over(table, order[index])
    open_phase(table, phases(table)[0])
    table.next(Step(CHECK_VICTORY, detail="turn-start"))


@step(INCOME)
def _collect_income(table: Table, step: Step) -> None:
    """For the step's power, if it names one."""
    for power in [step.power] if step.power else table.state.turn:
        amount = income(table, power)
        text = f"{table.power_name(power)} collects {counted(amount, 'IPC')}"
        if not table.has_capital(power):
            text += " without its capital"
        if amount or not table.board.powers[power].plays_with:  # China never has an income
            table.earn(power, amount, "income", text)
        for rule in table.rules.answering[Rule.collected]:
            with table.acting(rule.id):
                rule.collected(table, power)


@step(CHECK_VICTORY)
def _check_victory(table: Table, step: Step) -> None:
    victory = None
    for rule in table.rules.answering[Rule.victory]:
        victory = rule.victory(table, cast(Moment, step.detail), victory)
    if victory:
        _declare(table, victory)


def concede(table: Table, action: Concede) -> None:
    sides = dict.fromkeys(power.side for power in table.board.powers.values())
    if action.side not in sides:
        raise Refused(f"The sides are {listed(sides)}.")
    production = dict.fromkeys((side for side in sides if side != action.side), 0)
    for power, facts in table.board.powers.items():
        if facts.side in production:
            production[facts.side] += table.production(power)
    winner = max(production, key=production.__getitem__)  # of three sides or more
    _declare(table, Victory(winner, sentence(f"{side_name(action.side)} conceded")))


def _declare(table: Table, victory: Victory) -> None:
    """End the game. The winner, unless a rule names one, has grown production most (C14.4)."""
    growth = {
        power: Fraction(table.production(power), starting_production(table, power) or 1)
        for power, facts in table.board.powers.items()
        if facts.side == victory.side and not facts.plays_with
    }
    best = tuple(power for power in growth if growth[power] == max(growth.values()))
    champions = victory.champions or best
    table.set(victory=replace(victory, champions=champions), steps=(), decision=None, battle=None)
    table.tell(
        "victory", f"Victory for {side_name(victory.side)}. {victory.reason}", rule=victory.rule
    )
