from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rules.editions.europe.combat.diversions import LAUNCHED
from rules.engine.actions import Choose, Fight
from rules.engine.combat.forces import attackers, current, matching, pending
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Sign, StepRunner
from rules.engine.position import Position
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe
from rules.mechanisms.air_combat import HOLD, AirCombat, air_combat_options, interceptors
from rules.mechanisms.phase_steps import opening

INTERCEPTING = "intercepting"
ALERT, DECLARE = "sound-the-alert", "declare-interceptors"


class Escorts(AirCombat):
    id = "europe.escorts"
    title = "Escorts and interceptors"
    description = (
        "Fighters may escort a raid, and do nothing else that turn. When the combat move is over "
        "the defender says which fighters in the target intercept. The AA gun fires at every "
        "raider, the interceptors hit on 2 or less, the escorts reply on 1, and the bombers that "
        "are left drop their bombs (E11)."
    )
    rulings = (
        "Interceptors miss any land battle in their territory (unconfirmed).",
        "If it falls they fly one space to land, as fighters without a carrier do.",
        "They meet each power's raid on their territory in turn.",
    )
    options = air_combat_options(2, 1, 0, gun_first=True)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening(phases, COMBAT, ALERT)

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), ALERT: _alert, DECLARE: self._declare}

    def hidden(self, pos: Position, unit: Unit) -> bool:
        if INTERCEPTING not in unit.marks or pos.state.phase != COMBAT:
            return False
        return not (pos.state.battle and unit.id in pos.state.battle.defenders)

    def signs(self, pos: Position) -> Iterable[Sign]:
        raided = (f.space for f in pending(pos) if f.mission) if pos.state.phase == COMBAT else ()
        for space in dict.fromkeys(raided):
            if risen := _risen(pos, space):
                detail = f"{describe(pos, risen)} will meet the raid, and miss any land battle."
                yield Sign(space, f"{len(risen)} intercepting", detail)

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if pos.state.phase != COMBAT:
            yield from super().briefing(pos, units, space)
        elif units[0].mission and (risen := _risen(pos, space)):
            yield f"{describe(pos, risen)} will intercept. {self._odds(pos, units, risen)}"

    def _declare(self, table: Table, step: Step) -> None:
        if step.answer:
            risen = table.find(step.answer.units)
            table.update(marked(unit, INTERCEPTING, LAUNCHED) for unit in risen)
            return
        raiders = table.find(step.units)
        fighters = interceptors(table, raiders, step.space)
        question = self._question(table, raiders, fighters)
        prompt = f"A raid by {describe(table, raiders)} is coming. {question.prompt}"
        if matching(table, Fight(step.space)):
            prompt += " Those that do will miss the land battle."
            question = replace(question, default=Choose(HOLD))
        table.ask(step, replace(question, prompt=prompt))

    def _scramble(self, table: Table, step: Step) -> None:
        space, raiders = current(table).space, table.find(current(table).attackers)
        able = interceptors(table, raiders, space)
        self._rise(table, [unit for unit in able if INTERCEPTING in unit.marks])

    def _regroup(self, table: Table, _: Step) -> None:
        """Nothing changes on the ground, where the interceptors never counted."""


def _risen(pos: Position, space: str) -> list[Unit]:
    return [unit for unit in pos.units(space) if INTERCEPTING in unit.marks]


def _alert(table: Table, _: Step) -> None:
    raids: dict[str, list[Unit]] = {}
    for raid in (fight for fight in pending(table) if fight.mission):
        if interceptors(table, raiders := attackers(table, raid), raid.space):
            raids.setdefault(raid.space, []).extend(raiders)
    table.next(*(Step(DECLARE, space=s, units=tuple(u.id for u in raids[s])) for s in raids))
