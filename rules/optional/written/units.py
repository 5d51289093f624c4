"""Written rules on units, their prices, and who may buy how many."""

from typing import Any

from msgspec.structs import replace

from rules.engine.actions import Action, Buy, Refused
from rules.engine.position import Position
from rules.engine.units import UnitKind
from rules.engine.words import counted, listed
from rules.optional.written.base import WrittenRule
from rules.optional.written.data import UnitData

VALUES = ("cost", "attack", "defense", "move")
_AS_WRITTEN = ("name", "plural", "kind_of", "blitzes", "bombards", "raids", "carried_as")


class _Units(WrittenRule):
    def _changed(self, kind: UnitKind, unit: UnitData) -> UnitKind:
        facts: dict[str, Any] = {
            v: self._number(getattr(unit, v), getattr(kind, v)) for v in VALUES
        }
        facts |= {f: getattr(unit, f) for f in _AS_WRITTEN if getattr(unit, f) is not None}
        if unit.name and not unit.plural:
            facts["plural"] = unit.name if unit.name.endswith("s") else f"{unit.name}s"
        if unit.loads is not None:
            facts["loads"] = self._loads(unit.loads)
        limits = ((unit.per_turn, "a turn"), (unit.in_play, "in play"))
        notes = [f"At most {self._number(n)} {per}" for n, per in limits if self._number(n)]
        return replace(kind, **facts, note=" · ".join(filter(None, [kind.note, *notes])))


class NewUnits(_Units):
    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        for id, unit in self.data.units.items():
            if not unit.new:
                continue
            blank = UnitKind(id, id, unit.domain or "land", cost=1, move=1)
            kind = self._changed(kinds[unit.kind_of] if unit.kind_of else blank, unit)
            # It is listed after the last that is like it.
            order = list(kinds.items())
            family = [n for n, (i, k) in enumerate(order) if unit.kind_of in (i, k.kind_of or i)]
            peers = [
                n for n, (_, k) in enumerate(order) if k.domain == kind.domain and not k.fixture
            ]
            order.insert((family or peers)[-1] + 1, (id, kind))
            kinds = dict(order) | {id: kind}
        return kinds


class ChangedUnits(_Units):
    """A part of its own, so that it comes after every rule that adds a unit."""

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        units = self.data.units.items()
        return kinds | {i: self._changed(kinds[i], u) for i, u in units if i in kinds and not u.new}


class Prices(WrittenRule):
    def price(self, pos: Position, power: str, kind: str, price: int) -> int:
        if (own := self.data.prices.get(power, {}).get(kind)) is None:
            return price
        return price + self._number(own) - pos.rules.kinds[kind].cost  # discounts still add up


class PurchaseLimits(WrittenRule):
    """A limit on a unit covers every kind of it."""

    def foreign(self, pos: Position, power: str, kind: str) -> bool:
        unit = self.data.units.get(kind)
        return bool(unit and unit.new and unit.only and power not in unit.only)

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        for id, unit in self.data.units.items():
            if id not in _family(pos, kind):
                continue
            units = pos.rules.kinds[id].plural
            if 0 in (self._number(unit.per_turn, 1), self._number(unit.in_play, 1)):
                return Refused(f"No new {units} may be bought.", self.id)
            if unit.only and power not in unit.only:
                buyers = listed(map(pos.power_name, unit.only))
                return Refused(f"Only {buyers} may buy {units}.", self.id)
            if unit.requires and not pos.knows(power, unit.requires):
                needed = pos.rules.technologies[unit.requires].name
                return Refused(f"It takes {needed} to buy {units}.", self.id)
        return None

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not isinstance(action, Buy):
            return None
        power = action.power or pos.state.turn[0]
        waiting = pos.state.bought.get(power, {})
        for id, unit in self.data.units.items():
            if not (count := sum(n for k, n in action.units.items() if id in _family(pos, k))):
                continue
            if bar := self.purchase_bar(pos, power, id):
                return bar
            count += sum(n for k, n in waiting.items() if id in _family(pos, k))
            owned = sum(pos.is_a(each, id) for each in pos.forces(power))
            for limit, used, verb, per in (
                (unit.per_turn, count, "buy", "a turn"),
                (unit.in_play, count + owned, "have", "in play"),
            ):
                if used > self._number(limit, used):
                    kind = pos.rules.kinds[id]
                    most = counted(self._number(limit), kind.name, kind.plural)
                    return Refused(f"{pos.power_name(power)} may {verb} {most} {per}.", self.id)
        return None


def _family(pos: Position, kind: str) -> tuple[str | None, ...]:
    return (kind, pos.rules.kinds[kind].kind_of) if kind in pos.rules.kinds else ()


def limited(unit: UnitData) -> bool:
    return bool(unit.only or unit.requires) or (unit.per_turn, unit.in_play) != (None, None)
