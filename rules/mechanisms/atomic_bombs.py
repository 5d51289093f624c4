"""A stock of atomic bombs, and their delivery by bomber before a battle or raid."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from rules.engine.actions import Choose
from rules.engine.combat.aftermath import AFTERMATH
from rules.engine.combat.forces import current, revise, sides
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import counted

BOMB = "atomic-bomb"  # the decision's topic
UNITS, HOLD = "units", "hold"


class AtomicBombs(Rule):
    """It remembers each power's stock, and the round in which it last dropped a bomb."""

    bomb: ClassVar[str]  # what one is called
    one_a_turn: ClassVar[bool]
    priority = 20  # the bomb falls after whatever other rules add to the opening fire

    def _ways(self, pos: Position, victims: list[Unit]) -> list[Option]:
        """What the bomb can be dropped on in the open battle."""
        raise NotImplementedError

    def _explode(self, table: Table, bomber: Unit, victims: list[Unit]) -> None:
        """With no victims, it was dropped on something other than the units."""
        raise NotImplementedError

    def _record(self, pos: Position, power: str) -> dict[str, int]:
        return {"stock": 0, "dropped": 0, **pos.state.memory.get(self.id, {}).get(power, {})}

    def _restock(self, table: Table, power: str, bombs: int, **changes: int) -> None:
        record = self._record(table, power)
        record |= {"stock": record["stock"] + bombs, **changes}
        table.remember(self, table.state.memory.get(self.id, {}) | {power: record})

    def _armed(self, pos: Position, power: str) -> bool:
        record = self._record(pos, power)
        spent = self.one_a_turn and record["dropped"] == pos.state.round
        return bool(record["stock"]) and not spent

    def _ready(self, pos: Position, power: str, space: str) -> bool:
        return self._armed(pos, power) and not pos.spaces[space].sea

    def beyond_odds(self, pos: Position, power: str, kinds: Iterable[str]) -> Iterable[str]:
        past = pos.state.battle and pos.state.battle.round
        if self._armed(pos, power) and not past and any(pos.rules.kinds[k].raids for k in kinds):
            yield self.bomb

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if stock := self._record(pos, power)["stock"]:
            yield counted(stock, self.bomb)

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if self._ready(pos, units[0].owner, space) and any(pos.kind(u).raids for u in units):
            yield (
                f"A bomber may drop an {self.bomb} here: you choose after AA fire. "
                "The odds are for the battle without it."
            )

    @property
    def _step(self) -> str:
        return f"drop-{self.bomb.replace(' ', '-')}"

    def steps(self) -> Mapping[str, StepRunner]:
        return {self._step: self._drop}

    def battle_steps(self, pos: Position, steps: list[str]) -> list[str]:
        battle = current(pos)
        if not self._ready(pos, battle.attacker, battle.space):
            return steps
        at = next(i for i, step in enumerate(steps) if step in ("bombard", "round", "drop-bombs"))
        return [*steps[:at], self._step, *steps[at:]]

    def _drop(self, table: Table, step: Step) -> None:
        battle, attackers = current(table), sides(table)[0]
        power, space = battle.attacker, battle.space
        bombers = [unit for unit in attackers if table.kind(unit).raids and not table.cargo(unit)]
        enemies = (unit for unit in table.units(space) if unit.owner in table.enemies(power))
        victims = [unit for unit in enemies if not (table.kind(unit).fixture or table.hidden(unit))]
        options = self._ways(table, victims)
        if not (bombers and options and self._ready(table, power, space)):
            return
        if not step.answer:
            prompt = f"Drop an {self.bomb} on {table.name(space)}? Its bomber does nothing else."
            choices = (*options, Option(HOLD, "Keep the bomb"))
            table.ask(step, Decision(BOMB, (power,), prompt, choices, Choose(HOLD), rule=self.id))
        elif step.answer.option != HOLD:
            # The one with the least fuel left is the best spared from the fighting.
            bomber = min(bombers, key=table.moves_left)
            self._restock(table, power, -1, dropped=table.state.round)
            others = tuple(unit.id for unit in attackers if unit.id != bomber.id)
            revise(table, attackers=others, retreated=not others)
            if battle.mission and step.answer.option == UNITS:
                # The battle that was to follow the raid may have no defenders left.
                table.set(steps=(*table.state.steps, Step(AFTERMATH, power, space)))
            table.next(self._step)  # another bomber may have one
            self._explode(table, bomber, victims if step.answer.option == UNITS else [])
