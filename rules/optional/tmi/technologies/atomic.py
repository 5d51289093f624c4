from collections.abc import Iterable, Mapping, Sequence

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.actions import Action, Choose, Refused, Use
from rules.engine.combat.aftermath import AFTERMATH
from rules.engine.combat.fire import volley
from rules.engine.combat.forces import current, revise, sides
from rules.engine.combat.raids import bomb_factory, enemy_factory
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Offer, Setting, StepRunner
from rules.engine.position import Position
from rules.engine.purchase import require_capital, require_cash
from rules.engine.state import PURCHASE, Unit
from rules.engine.table import Table
from rules.engine.words import counted
from rules.optional.tmi.technologies.advanced_atomic import CHEAP_PRICE, AdvancedAtomic

BOMB = "atomic-bomb"  # the offer, and the decision's topic
UNITS, FACTORY, HOLD = "units", "factory", "hold"
_BUY, _DROP = "buy-atomic-bomb", "drop-atomic-bomb"

PRICE = Setting("bomb_price", "An atomic bomb's price", 15, 1)
DICE = Setting("bomb_dice", "Dice that an atomic bomb rolls", 6, 1, 20)
HITS_ON = Setting("bomb_hits_on", "An atomic bomb hits units on", 4, 1, 6)


class Atomic(TechnologyRule):
    """It remembers each power's stock, and the round in which it last dropped a bomb."""

    id = "atomic"
    title = "Atomic Bombs"
    description = (
        "Bombs cost {bomb_price} IPCs. One bomber a turn drops one: {bomb_dice} dice "
        "at a factory, or at units, hitting on {bomb_hits_on}."
    )
    rulings = (
        "An atomic bomb may be dropped in the turn in which it is bought, or kept.",
        "It falls after AA fire, before a battle or raid. The defender picks the losses, which do "
        "not fire back.",
        "A bomber, heavy or not, carries one atomic bomb and does nothing else that turn.",
        "Atomic bombs roll real dice under Low Luck.",
    )
    category = "B"
    roll = 1
    options = (PRICE, DICE, HITS_ON)
    priority = 20  # the bomb falls after whatever other rules add to the opening fire

    def steps(self) -> Mapping[str, StepRunner]:
        return {_BUY: self._buy, _DROP: self._drop}

    def _record(self, pos: Position, power: str) -> dict[str, int]:
        return {"stock": 0, "dropped": 0, **pos.state.memory.get(self.id, {}).get(power, {})}

    def _write(self, table: Table, power: str, **changes: int) -> None:
        records = table.state.memory.get(self.id, {})
        table.remember(self, records | {power: self._record(table, power) | changes})

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if stock := self._record(pos, power)["stock"]:
            yield counted(stock, "atomic bomb")

    # Buying.

    def _price(self, pos: Position, power: str) -> int:
        prices = [self.option[PRICE.id]]
        if pos.knows(power, AdvancedAtomic.id):
            prices.append(pos.rules.by_id[AdvancedAtomic.id].option[CHEAP_PRICE.id])
        return min(prices)

    def _refusal(self, pos: Position, power: str) -> Refused | None:
        if not pos.knows(power, self.id):
            return Refused(f"{pos.power_name(power)} has not developed atomic bombs.", self.id)
        if pos.state.phase != PURCHASE:
            return Refused("Atomic bombs are bought with the turn's units.", self.id)
        try:
            require_capital(pos, power, "buy")
            require_cash(pos, power, self._price(pos, power), self.id)
        except Refused as refusal:
            return refusal
        return None

    def offers(self, pos: Position) -> Iterable[Offer]:
        for power in pos.state.turn:
            if not self._refusal(pos, power):
                label = f"Buy an atomic bomb: {counted(self._price(pos, power), 'IPC')}"
                yield Offer(BOMB, label, Step(_BUY, power), icon="raid")

    def veto(self, pos: Position, action: Action) -> Refused | None:
        buying = isinstance(action, Use) and action.offer == BOMB
        return self._refusal(pos, pos.state.turn[0]) if buying else None

    def _buy(self, table: Table, step: Step) -> None:
        power, price = step.power, self._price(table, step.power)
        self._write(table, power, stock=self._record(table, power)["stock"] + 1)
        text = f"{table.power_name(power)} buys an atomic bomb for {counted(price, 'IPC')}"
        table.earn(power, -price, "bought", text)

    # Dropping.

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        record = self._record(pos, units[0].owner)
        ready = record["stock"] and record["dropped"] != pos.state.round
        if ready and not pos.spaces[space].sea and any(pos.kind(unit).raids for unit in units):
            yield "A bomber may drop an atomic bomb here: you choose after AA fire."

    def battle_steps(self, pos: Position, steps: list[str]) -> list[str]:
        battle = current(pos)
        record = self._record(pos, battle.attacker)
        if (
            pos.spaces[battle.space].sea
            or not record["stock"]
            or record["dropped"] == pos.state.round
        ):
            return steps
        at = next(i for i, step in enumerate(steps) if step in ("bombard", "round", "drop-bombs"))
        return [*steps[:at], _DROP, *steps[at:]]

    def _drop(self, table: Table, step: Step) -> None:
        battle = current(table)
        power, space = battle.attacker, battle.space
        bombers = [u for u in sides(table)[0] if table.kind(u).raids and not table.cargo(u)]
        enemies = (unit for unit in table.units(space) if unit.owner in table.enemies(power))
        victims = [unit for unit in enemies if not (table.kind(unit).fixture or table.hidden(unit))]
        options = [Option(UNITS, "Drop it on the units")] * bool(victims)
        options += [Option(FACTORY, "Drop it on the factory")] * enemy_factory(table, power, space)
        if not (bombers and options):
            return
        if not step.answer:
            prompt = f"Drop an atomic bomb on {table.name(space)}? Its bomber does nothing else."
            choices = (*options, Option(HOLD, "Keep the bomb"))
            table.ask(step, Decision(BOMB, (power,), prompt, choices, Choose(HOLD), rule=self.id))
        elif step.answer.option != HOLD:
            # The one with the least fuel left is the best spared from the fighting.
            bomber = min(bombers, key=table.moves_left)
            self._explode(table, bomber, victims if step.answer.option == UNITS else [])

    def _explode(self, table: Table, bomber: Unit, victims: list[Unit]) -> None:
        battle, power, dice = current(table), bomber.owner, self.option[DICE.id]
        stock = self._record(table, power)["stock"]
        self._write(table, power, stock=stock - 1, dropped=table.state.round)
        others = tuple(unit.id for unit in sides(table)[0] if unit.id != bomber.id)
        revise(table, attackers=others, retreated=not others)
        if not victims:
            bomb_factory(table, battle.space, [bomber], "atomic bomb", dice)
            return
        if battle.mission:  # the battle that was to follow the raid may have no defenders left
            table.set(steps=(*table.state.steps, Step(AFTERMATH, power, battle.space)))
        needs, bombs = self.option[HITS_ON.id], [bomber] * dice
        volley(table, bombs, victims, "attack", "atomic bomb", True, needs=needs, real_dice=True)
