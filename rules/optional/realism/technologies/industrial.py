from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.actions import Action, Choose, Refused, Use
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Offer, Phase, Setting, Sign, StepRunner
from rules.engine.position import Position
from rules.engine.state import NEW, PLACE, PURCHASE, Unit
from rules.engine.table import Table, regrouped
from rules.engine.units import UnitKind
from rules.engine.words import counted, describe, squads, tally
from rules.mechanisms.outlays import cannot_pay
from rules.optional.realism.technologies import RULE

CONVERT = "convert"  # the offer, and its decision
_SEND, _RETURN = "send-for-refit", "return-from-refit"
ORDINARY = {"heavy_infantry": "infantry", "heavy_tank": "armor"}
HEAVY = {ordinary: heavy for heavy, ordinary in ORDINARY.items()}
NAMES = {"heavy_infantry": ("heavy infantry",) * 2, "heavy_tank": ("heavy tank", "heavy tanks")}


class Industrial(TechnologyRule):
    """It remembers the units at the factories, each as its power, territory and heavy kind."""

    id = "industrial-technology"
    title = "Industrial"
    description = (
        "Build heavy infantry and heavy tanks, which a hit only reduces to ordinary units, or "
        "convert ordinary ones at a factory for {conversion_price} IPCs."
    )
    rulings = (
        "A heavy unit fires at full value in the round in which it is hit. A second hit kills it, "
        "in the same volley too.",
        "Only ordinary infantry and armor are converted, in the purchase phase, at any friendly "
        "factory. They come back when units are placed, outside the factory's limit.",
        "Heavy infantry never flies. Both heavy units take the usual room on a transport.",
    )
    roll = 4
    options = (
        Setting("heavy_infantry_price", "Price of heavy infantry", 5, 1),
        Setting("heavy_infantry_attack", "Heavy infantry attacks at", 2, 1, 6),
        Setting("heavy_infantry_defense", "Heavy infantry defends at", 3, 1, 6),
        Setting("heavy_tank_price", "Price of a heavy tank", 7, 1),
        Setting("heavy_tank_attack", "A heavy tank attacks at", 4, 1, 6),
        Setting("heavy_tank_defense", "A heavy tank defends at", 3, 1, 6),
        Setting("conversion_price", "Price of making a unit heavy", 2, 1),
    )

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        return kinds | {
            heavy: replace(
                kinds[ordinary],
                name=NAMES[heavy][0],
                plural=NAMES[heavy][1],
                cost=self.option[f"{heavy}_price"],
                attack=self.option[f"{heavy}_attack"],
                defense=self.option[f"{heavy}_defense"],
                kind_of=ordinary,
                note=f"A hit reduces it to {kinds[ordinary].name}",
            )
            for heavy, ordinary in ORDINARY.items()
        }

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        return self._unknown(pos, power) if kind in ORDINARY else None

    def _unknown(self, pos: Position, power: str) -> Refused | None:
        if pos.knows(power, self.id):
            return None
        return Refused(f"{pos.power_name(power)} has not developed heavy land units.", RULE)

    def hit_points(self, pos: Position, unit: Unit, hits: int) -> int:
        return max(hits, 2) if unit.kind in ORDINARY else hits

    def reduced_to(self, pos: Position, unit: Unit, kind: str | None) -> str | None:
        return ORDINARY.get(unit.kind, kind)

    def set_up(self, table: Table) -> None:
        hit = [unit for unit in table.all_units() if unit.damage and unit.kind in ORDINARY]
        table.update(replace(unit, kind=ORDINARY[unit.kind], damage=0) for unit in hit)

    def grounded(self, pos: Position, unit: Unit) -> Refused | None:
        if unit.kind == "heavy_infantry":
            return Refused("Heavy infantry never flies.", RULE)
        return None

    # Converting.

    def steps(self) -> Mapping[str, StepRunner]:
        return {_SEND: self._send, _RETURN: self._return}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [replace(p, opening=(*p.opening, _RETURN)) if p.id == PLACE else p for p in phases]

    def _refusal(self, pos: Position, power: str) -> Refused | None:
        if pos.state.phase != PURCHASE:
            return Refused("Units are made heavy in the purchase phase.", RULE)
        price = self.option["conversion_price"]
        return self._unknown(pos, power) or cannot_pay(pos, power, "buy", price, RULE)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        converting = isinstance(action, Use) and action.offer == CONVERT
        return self._refusal(pos, pos.state.turn[0]) if converting else None

    def offers(self, pos: Position) -> Iterable[Offer]:
        for power in pos.state.turn:
            if self._refusal(pos, power):
                continue
            for space in dict.fromkeys(u.space for u in pos.all_units() if pos.kind(u).factory):
                if pos.friendly(power, space) and self._ready(pos, power, space):
                    label = f"Make units heavy: {pos.name(space)}"
                    yield Offer(CONVERT, label, Step(_SEND, power, space), space, "plus")

    def _ready(self, pos: Position, power: str, space: str) -> tuple[str, ...]:
        units = sorted(pos.units(space), key=lambda unit: pos.kind(unit).cost)
        return tuple(unit.id for unit in units if unit.owner == power and unit.kind in HEAVY)

    def _away(self, pos: Position) -> dict[tuple[str, str], Counter[str]]:
        away: dict[tuple[str, str], Counter[str]] = {}
        for power, space, kind in pos.state.memory.get(self.id, ()):
            away.setdefault((power, space), Counter())[kind] += 1
        return away

    def _send(self, table: Table, step: Step) -> None:
        power, space, price = step.power, step.space, self.option["conversion_price"]
        if not step.answer:
            ids = self._ready(table, power, space)
            options = (
                Option(CONVERT, "Make them heavy", takes_units=True),
                Option("no", "Not now"),
            )
            prompt = (
                f"Which units in {table.name(space)} become heavy, at {counted(price, 'IPC')} "
                "each? They are away until units are placed."
            )
            most, default = min(len(ids), table.cash(power) // price), Choose(CONVERT, ids[:1])
            decision = Decision(CONVERT, (power,), prompt, options, default, ids, 1, most)
            table.ask(step, replace(decision, rule=RULE))
        elif units := table.find(step.answer.units):
            away = [[power, space, HEAVY[unit.kind]] for unit in units]
            table.remember(self, [*table.state.memory.get(self.id, ()), *away])
            table.set(units=regrouped(table.state.units, units, ()))
            cost, what = price * len(units), f"{describe(table, units)} in {table.name(space)}"
            text = f"{table.power_name(power)} pays {counted(cost, 'IPC')} to make {what} heavy"
            table.earn(power, -cost, "recalled", text, space=space, units=squads(units))

    def _return(self, table: Table, _: Step) -> None:
        for (power, space), kinds in self._away(table).items():
            table.remember(self, [])
            units = [
                u for kind, n in kinds.items() for u in table.recruit(power, kind, space, n, NEW)
            ]
            text = (
                f"{table.power_name(power)} gets back {tally(table, kinds)} in {table.name(space)}"
            )
            table.tell("placed", text, power=power, space=space, units=squads(units))

    def signs(self, pos: Position) -> Iterable[Sign]:
        for (_, space), kinds in self._away(pos).items():
            detail = f"Back here when units are placed: {tally(pos, kinds)}."
            yield Sign(space, f"Refitting {kinds.total()}", detail, "good")

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        for (owner, space), kinds in self._away(pos).items():
            if owner == power:
                yield f"{tally(pos, kinds)} being made in {pos.name(space)}"
