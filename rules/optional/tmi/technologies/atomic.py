from collections.abc import Iterable, Mapping

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.actions import Action, Refused, Use
from rules.engine.combat.casualties import WRECKED
from rules.engine.combat.fire import volley
from rules.engine.combat.forces import current
from rules.engine.combat.raids import bomb_factory, enemy_factory
from rules.engine.decisions import Option, Step
from rules.engine.hooks import Offer, Setting, StepRunner
from rules.engine.position import Position
from rules.engine.state import PURCHASE, Unit
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.atomic_bombs import BOMB, UNITS, AtomicBombs
from rules.mechanisms.outlays import cannot_pay
from rules.optional.tmi.technologies.advanced_atomic import CHEAP_PRICE, AdvancedAtomic

FACTORY = "factory"
_BUY = "buy-atomic-bomb"

PRICE = Setting("bomb_price", "An atomic bomb's price", 15, 1)
DICE = Setting("bomb_dice", "Dice that an atomic bomb rolls", 6, 1, 20)
HITS_ON = Setting("bomb_hits_on", "An atomic bomb hits units on", 4, 1, 6)


class Atomic(AtomicBombs, TechnologyRule):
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
    bomb = "atomic bomb"
    one_a_turn = True

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), _BUY: self._buy}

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
        return cannot_pay(pos, power, "buy", self._price(pos, power), self.id)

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
        self._restock(table, power, 1)
        text = f"{table.power_name(power)} buys an atomic bomb for {counted(price, 'IPC')}"
        table.earn(power, -price, "bought", text)

    # Dropping.

    def _ways(self, pos: Position, victims: list[Unit]) -> list[Option]:
        battle = current(pos)
        factory = enemy_factory(pos, battle.attacker, battle.space)
        options = [Option(UNITS, "Drop it on the units")] * bool(victims)
        return options + [Option(FACTORY, "Drop it on the factory")] * factory

    def _explode(self, table: Table, bomber: Unit, victims: list[Unit]) -> None:
        dice, needs = self.option[DICE.id], self.option[HITS_ON.id]
        if not victims:
            bomb_factory(table, bomber.space, [bomber], self.bomb, dice)
            return
        bombs = [bomber] * dice
        volley(
            table, bombs, victims, "attack", self.bomb, needs=needs, real_dice=True, fate=WRECKED
        )
