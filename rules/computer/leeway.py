"""What every unit's choices are drawn from: where it may go, and what getting there is worth."""

from collections.abc import Container

from rules.computer.appraisal import Appraisal
from rules.computer.fronts import Fronts
from rules.computer.survey import Survey
from rules.engine.factories import factories
from rules.engine.hooks import Rule
from rules.engine.movement.tolls import tolls
from rules.engine.movement.travel import Path, paths
from rules.engine.state import Unit

WARSHIP_HASTE = 0.12  # shares of the troops' haste
PLANE_HASTE = 0.18

Banned = Container[tuple[str, str]]  # a unit's id, and where the referee would not let it go


class Leeway:
    def __init__(self, survey: Survey, banned: Banned = ()) -> None:
        self.survey, self.pos, self.banned = survey, survey.pos, banned
        self.fronts = Fronts(survey)
        self.scores = Appraisal(survey, self.fronts, {}, factories(self.pos, survey.power))
        self.pace = survey.level.haste
        self._cash = max(self.pos.kept_back(survey.power), 0)

    def paths(self, unit: Unit) -> list[Path]:
        closed = self.survey.neutrals
        found = [p for p in paths(self.pos, unit) if self.toll(unit, p) <= self._cash]
        found = [p for p in found if not any(self.survey.cautioned(unit, at) for at in p[1:])]
        return [p for p in found if closed.isdisjoint(p) and (unit.id, p[-1]) not in self.banned]

    def toll(self, unit: Unit, path: Path) -> int:
        if not self.pos.rules.answering[Rule.toll]:
            return 0
        return sum(toll.price for toll in tolls(self.pos, [unit], path))
