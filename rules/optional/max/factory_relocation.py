from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Rule, Setting, Sign, StepRunner
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import describe, sentence, squads
from rules.mechanisms.soviet_soil import USSR, first_soviet_turn, soviet

BEGIN, FACTORY, GUN = "relocation", "relocate-factory", "relocate-gun"
STAY, YES, NO = "stay", "yes", "no"


def _factories(pos: Position, space: str) -> list[Unit]:
    return [unit for unit in pos.units(space) if unit.owner == USSR and pos.kind(unit).factory]


def _guns(pos: Position, space: str) -> list[Unit]:
    return [unit for unit in pos.units(space) if pos.kind(unit).gun]


def _sites(pos: Position) -> list[str]:
    """Where a factory may go, farthest from the enemy first."""
    owners = pos.state.owners
    hostile = [space for space in owners if owners[space] not in pos.allies(USSR)]
    own = (space for space in pos.spaces if soviet(pos, space) and owners.get(space) == USSR)
    sites = (space for space in own if not pos.spaces[space].factory and not _factories(pos, space))
    return sorted(
        sites, key=lambda s: -min(map(pos.rules.distances(s).__getitem__, hostile), default=0)
    )


def _carry(table: Table, units: list[Unit], end: str) -> None:
    start = table.name(units[0].space)
    text = f"{table.power_name(USSR)} moves {describe(table, units)} from {start}"
    table.update(replace(unit, space=end) for unit in units)
    table.tell("moved", f"{text} to {table.name(end)}", power=USSR, space=end, units=squads(units))


class FactoryRelocation(Rule):
    id = "max.factory-relocation"
    title = "Soviet factory relocation"
    description = (
        "Before play the U.S.S.R. may move one or both of its factories to Soviet territories "
        "that had none. After that they never move again."
    )
    assumes = ("ussr", "soviets-first")
    rulings = (
        "A relocated factory is still an original one, with no limit. One built later on the "
        "site that it left is a new factory.",
        "The AA gun may go along.",
        "It follows any bid. A game that starts after the very beginning of round 1 has none.",
    )
    options = (Setting("must", "At least one factory must move", False),)
    priority = 30  # once it is known which phase comes first

    def _moved(self, pos: Position) -> dict[str, str]:
        """The new sites, by the old."""
        moved: dict[str, str] = pos.state.memory.get(self.id, {})
        return moved

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        if not first_soviet_turn(pos):
            return phases
        return [replace(phases[0], opening=(BEGIN, *phases[0].opening)), *phases[1:]]

    def steps(self) -> Mapping[str, StepRunner]:
        return {BEGIN: self._begin, FACTORY: self._move_factory, GUN: self._move_gun}

    def original_factories(self, pos: Position, power: str, sites: list[str]) -> list[str]:
        return [self._moved(pos).get(site, site) for site in sites]

    def signs(self, pos: Position) -> Iterable[Sign]:
        for old, new in self._moved(pos).items():
            if _factories(pos, new):
                detail = f"The original factory of {pos.name(old)} was moved here"
                yield Sign(new, "Relocated", sentence(detail))

    def _begin(self, table: Table, _: Step) -> None:
        homes = (id for id, space in table.spaces.items() if space.factory and soviet(table, id))
        table.next(*(Step(FACTORY, USSR, home) for home in homes if _factories(table, home)))

    def _move_factory(self, table: Table, step: Step) -> None:
        if not step.answer:
            if sites := _sites(table):
                table.ask(step, self._where(table, step.space, sites))
        elif (site := step.answer.option) != STAY:
            table.remember(self, self._moved(table) | {step.space: site})
            _carry(table, _factories(table, step.space), site)
            table.next(Step(GUN, USSR, step.space))

    def _where(self, pos: Position, home: str, sites: list[str]) -> Decision:
        owed = self.option["must"] and not self._moved(pos)
        last = not any(step.name == FACTORY for step in pos.state.steps)
        options = [Option(site, pos.name(site), site) for site in sites]
        if not (owed and last):
            options.append(Option(STAY, "Leave it where it is"))
        prompt = f"Before play: where does the factory in {pos.name(home)} go?"
        prompt += " At least one factory must move." if owed else ""
        default = Choose(sites[0] if owed else STAY)
        return Decision(FACTORY, (USSR,), prompt, tuple(options), default, rule=self.id)

    def _move_gun(self, table: Table, step: Step) -> None:
        site = self._moved(table)[step.space]
        guns = [gun for gun in _guns(table, step.space) if gun.owner == USSR][:1]
        if not guns or len(_guns(table, site)) >= table.fixture_limit(table.kind(guns[0])):
            return
        if not step.answer:
            prompt = f"Does the {table.kind(guns[0]).name} go along to {table.name(site)}?"
            options = (Option(YES, "Take it along"), Option(NO, "Leave it behind"))
            table.ask(step, Decision(GUN, (USSR,), prompt, options, Choose(NO), rule=self.id))
        elif step.answer.option == YES:
            _carry(table, guns, site)
