"""Written rules on technologies and the table on which they are found."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import ClassVar

from msgspec.structs import replace

from rules.engine.hooks import Role, Technology
from rules.engine.hooks.turn import Discovery
from rules.engine.position import Position
from rules.engine.research import TWO_DICE, effect_of
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.units import Load
from rules.engine.words import listed
from rules.optional.written.base import WrittenRule
from rules.optional.written.data import Improvement
from rules.optional.written.prose import Prose

UNPLACED = 99  # the roll of a new technology, until the table is made


class _Effects(WrittenRule):
    """One technology's effects: a part of its own, so that the window names it as the cause."""

    technology: ClassVar[str]

    def _gains(self, pos: Position, power: str, kind: str) -> Iterator[Improvement]:
        if pos.knows(power, self.technology):
            family = (kind, pos.rules.kinds[kind].kind_of)
            units = self.data.technologies[self.technology].units
            yield from (gain for id, gain in units.items() if id in family)

    def _best(self, pos: Position, unit: Unit, value: str, number: int) -> int:
        gains = self._gains(pos, unit.owner, unit.kind)
        return max([number, *(self._number(getattr(gain, value)) for gain in gains)])


class _Strength(_Effects):
    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        value = "defense" if role in ("defend", "anti-aircraft") else "attack"
        return self._best(pos, unit, value, number)


class _Dice(_Effects):
    def dice(self, pos: Position, unit: Unit, role: Role, dice: int) -> int:
        return self._best(pos, unit, "dice", dice) if role in ("attack", "raid") else dice


class _Range(_Effects):
    def movement(self, pos: Position, unit: Unit, movement: int) -> int:
        # As a gain on the printed move, so that it adds to long range in either order.
        printed = pos.kind(unit).move
        return movement + self._best(pos, unit, "move", printed) - printed


class _Discount(_Effects):
    def price(self, pos: Position, power: str, kind: str, price: int) -> int:
        return price - sum(self._number(gain.discount) for gain in self._gains(pos, power, kind))


class _Holds(_Effects):
    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        for gain in self._gains(pos, ship.owner, ship.kind):
            loads += self._loads(gain.loads or ())
        return loads


class _Earnings(_Effects):
    def income(self, pos: Position, power: str, income: int) -> int:
        earns = pos.knows(power, self.technology) and pos.has_capital(power)
        return income + earns * self._number(self.data.technologies[self.technology].income)


_EFFECTS = {
    "attack": _Strength,
    "defense": _Strength,
    "dice": _Dice,
    "move": _Range,
    "discount": _Discount,
    "loads": _Holds,
}


def effects(rule: WrittenRule, technology: str) -> list[type[WrittenRule]]:
    facts = rule.data.technologies[technology]
    found = [
        part
        for value, part in _EFFECTS.items()
        if any(getattr(gain, value) is not None for gain in facts.units.values())
    ]
    return list(dict.fromkeys([*found, *([_Earnings] if facts.income else [])]))


class NewTechnologies(WrittenRule):
    lays_out_table = False

    def technologies(self) -> Iterable[Technology]:
        for id, facts in self.data.technologies.items():
            if facts.name:
                effect = facts.effect or Prose(self).effect(id)
                yield Technology(
                    id, facts.name, effect, facts.roll or UNPLACED, requires=facts.requires
                )

    def discoveries(self, pos: Position, entries: list[Discovery]) -> list[Discovery]:
        """One with no roll, or whose roll is taken, gets the first that is free."""
        new = {(id,) for id, facts in self.data.technologies.items() if facts.name}
        for index, entry in enumerate(entries := list(entries)):
            if entry.choices in new:
                taken = {e.roll for e in entries if e.category == entry.category and e is not entry}
                if entry.roll in (UNPLACED, *taken):
                    entries[index] = replace(
                        entry, roll=next(n for n in count(1) if n not in taken)
                    )
        return entries


class ResearchTable(WrittenRule):
    """It replaces the printed list. What other rules add comes after its entries."""

    def discoveries(self, pos: Position, entries: list[Discovery]) -> list[Discovery]:
        printed = {t.id for rule in pos.rules.printed for t in rule.technologies()}
        placed = printed.union(*self.data.research_table)
        others = [entry for entry in entries if not placed.issuperset(entry.choices)]
        first = self.data.research_dice
        category = TWO_DICE if first == 2 else "A"
        own = [
            replace(self._entry(pos, choices), category=category, roll=roll)
            for roll, choices in enumerate(self.data.research_table, first)
        ]
        added = [entry for entry in others if entry.category in ("A", TWO_DICE)]
        for roll, entry in enumerate(added, 1 if category == TWO_DICE else len(own) + 1):
            own.append(replace(entry, category="A", roll=roll))
        return own + [entry for entry in others if entry not in added]

    def _entry(self, pos: Position, choices: tuple[str, ...]) -> Discovery:
        found = [pos.rules.technologies[id] for id in choices]
        effect = " Or: ".join(map(effect_of, found))
        return Discovery("A", 0, listed((t.name for t in found), "or"), effect, choices, self.id)


class HeadStart(WrittenRule):
    def set_up(self, table: Table) -> None:
        for power, gifts in self.data.starting_technologies.items():
            known = table.state.technologies
            table.set(technologies=known | {power: (*dict.fromkeys(known.get(power, ()) + gifts),)})
