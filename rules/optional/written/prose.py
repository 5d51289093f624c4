"""A written rule's changes in sentences, so that what a player reads is what it does."""

from collections.abc import Iterable, Iterator, Mapping

from rules.editions import board_for
from rules.engine.words import counted, listed, sentence, side_name
from rules.optional.written.base import WrittenRule
from rules.optional.written.data import Bonus, Figure, Goal, Improvement, StraitData, UnitData

_VALUES = {"attack": "attack {}", "defense": "defence {}", "move": "move {}"}
_ABILITIES = {"blitzes": "blitz", "bombards": "bombard", "raids": "raid"}


def spelt_out(id: str) -> str:
    return id.rpartition(".")[2].replace("_", " ").replace("-", " ")


class Prose:
    def __init__(self, rule: WrittenRule) -> None:
        self._data, self._number = rule.data, rule._number
        self._printed = rule._game_with(rule.data.needs, rule.data.edition)
        self._board = board_for(rule.data.edition, rule.read_for)

    def lines(self) -> list[str]:
        return list(map(sentence, self._lines()))

    def _lines(self) -> Iterator[str]:
        data = self._data
        for id, unit in data.units.items():
            facts = ", ".join(self._unit_facts(unit)) or "no change"
            yield f"{'New unit, ' * unit.new}{self._unit(id)}: {facts}"
        for power, prices in data.prices.items():
            each = (f"{self._number(n)} for each {self._unit(id)}" for id, n in prices.items())
            yield f"{self._power(power)} pays {listed(each)}"
        for id, technology in data.technologies.items():
            new = "New technology, " * bool(technology.name)
            yield f"{new}{self._technology(id)}: {self.effect(id)}"
        if data.research_table:
            entries = (listed(map(self._technology, e), "or") for e in data.research_table)
            rows = (f"{roll} {entry}" for roll, entry in enumerate(entries, data.research_dice))
            yield f"Research table: {'; '.join(rows)}"
        for power, gifts in data.starting_technologies.items():
            yield f"{self._power(power)} starts with {listed(map(self._technology, gifts))}"
        yield from map(self._strait, data.straits)
        for space, value in data.territory_values.items():
            yield f"{self._spaces([space])} is worth {self._number(value)}"
        yield from map(self.bonus, data.income)
        yield from map(self.goal, data.victory.goals)
        if last := self._number(data.victory.last_round):
            then = data.victory.then
            winner = f"{side_name(then)} win" if then else "the side with more production wins"
            yield f"When round {last} ends, {winner}"
        if not data.victory.printed:
            yield "The printed ways to win don't count"

    def _unit(self, id: str) -> str:
        found = self._printed.kinds.get(id) or self._data.units.get(id)
        return (found and found.name) or spelt_out(id)

    def _technology(self, id: str) -> str:
        found = self._printed.technologies.get(id) or self._data.technologies.get(id)
        return (found and found.name) or spelt_out(id).title()

    def _power(self, id: str) -> str:
        return self._board.powers[id].name

    def _spaces(self, ids: Iterable[str], at_least: Figure | None = None) -> str:
        names = listed(self._board.spaces[id].name for id in ids)
        return names if at_least is None else f"{self._number(at_least)} of {names}"

    def _figures(self, facts: UnitData | Improvement, wording: Mapping[str, str]) -> Iterator[str]:
        for value, words in wording.items():
            if (figure := getattr(facts, value)) is not None:
                yield words.format(self._number(figure))

    def _holds(self, facts: UnitData | Improvement) -> Iterator[str]:
        if facts.loads is not None:
            loads = (
                listed(f"{self._number(n)} {self._unit(id)}" for id, n in load.items())
                for load in facts.loads
            )
            yield f"holds {' or '.join(loads) or 'nothing'}"

    def _unit_facts(self, unit: UnitData) -> Iterator[str]:
        if unit.new:
            yield f"a kind of {self._unit(unit.kind_of)}" if unit.kind_of else f"{unit.domain}"
        elif unit.name:
            yield f"called {unit.name}"
        yield from self._figures(unit, {"cost": "costs {}"} | _VALUES)
        for ability, verb in _ABILITIES.items():
            if (able := getattr(unit, ability)) is not None:
                yield f"may {verb}" if able else f"can't {verb}"
        if unit.carried_as:
            yield f"carried as one {self._unit(unit.carried_as)}"
        yield from self._holds(unit)
        others = [id for id in self._board.powers if id not in unit.only]
        if len(unit.only) > 4 and 0 < len(others) < len(unit.only):
            yield f"not for {listed(map(self._power, others), 'or')}"
        elif unit.only:
            yield f"{listed(map(self._power, unit.only))} only"
        yield from self._figures(unit, {"per_turn": "{} a turn", "in_play": "{} in play at most"})
        if unit.requires:
            yield f"needs {self._technology(unit.requires)}"

    def effect(self, id: str) -> str:
        technology = self._data.technologies[id]
        wording = _VALUES | {"dice": "{} dice in attack", "discount": "a discount of {}"}
        parts = [
            f"{self._unit(kind)} {', '.join([*self._figures(gain, wording), *self._holds(gain)])}"
            for kind, gain in technology.units.items()
            if gain != Improvement()
        ]
        if technology.income:
            parts.append(f"{counted(self._number(technology.income), 'IPC')} more a turn")
        units = self._data.units.items()
        parts += [f"you may buy the {self._unit(kind)}" for kind, u in units if u.requires == id]
        return sentence("; ".join(parts) or "no effect of its own")

    def _strait(self, strait: StraitData) -> str:
        zone, shores = self._spaces([strait.zone]), self._spaces(strait.shores)
        if strait.effect == "stop":
            return f"Ships must stop in {zone} unless their side holds {shores}"
        return f"Ships enter or leave {zone} only if their side holds {shores}"

    def bonus(self, bonus: Bonus) -> str:
        ipcs = self._number(bonus.ipcs)
        amount = f"{counted(abs(ipcs), 'IPC')} {'less' if ipcs < 0 else 'more'}"
        terms = f" while its side holds {self._spaces(bonus.hold, bonus.at_least)}"
        return sentence(f"{self._power(bonus.power)} collects {amount}{terms * bool(bonus.hold)}")

    def goal(self, goal: Goal) -> str:
        parts = []
        if goal.capitals is not None:
            parts.append(counted(self._number(goal.capitals), "enemy capital"))
        if goal.income is not None:
            parts.append(f"a production of {self._number(goal.income)}")
        if goal.hold:
            parts.append(self._spaces(goal.hold, goal.at_least))
        who = f"{side_name(goal.side)} win" if goal.side else "a side wins"
        when = "a round" if goal.moment == "round-end" else "any turn"
        return sentence(f"{who} with {', and '.join(parts)} at the end of {when}")
