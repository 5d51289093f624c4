from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Gauge, Moment, Phase, Rule, Setting, Sign
from rules.engine.position import Position
from rules.engine.state import COMBAT, Victory
from rules.engine.table import Table
from rules.engine.turn import CHECK_VICTORY
from rules.engine.words import listed, sentence
from rules.optional.max.finland import Finland

GERMANY = "germany"
GOALS = (
    "karelia",
    "caucasus",
    "anglo-egypt-sudan",
    "persia",
    "italian-east-africa",
    "gibraltar",
    "syria-iraq",
)
CHECK = Step(CHECK_VICTORY, detail="conquest")


class Terms(NamedTuple):
    home: tuple[str, ...]  # all of these
    goals: tuple[str, ...]
    needed: int  # of the goals
    rule: str


def _held(pos: Position, spaces: Iterable[str]) -> list[str]:
    return [space for space in spaces if pos.state.owners.get(space) == GERMANY]


def _progress(pos: Position, terms: Terms) -> tuple[int, int]:
    """How far Germany is, and has to get. A spare goal makes up for no loss at home."""
    held = len(_held(pos, terms.home)) + min(len(_held(pos, terms.goals)), terms.needed)
    return held, len(terms.home) + terms.needed


class NegotiatedPeace(Rule):
    id = "max.negotiated-peace"
    title = "Negotiated peace"
    description = (
        "Germany wins at once when it holds all its original territories and four of seven "
        "goals: Karelia, the Caucasus, Egypt, Persia, Italian East Africa, Gibraltar and Syria."
    )
    assumes = ("germany", "anglo-egypt-sudan", "italian-east-africa")
    reconstructed = True
    rulings = (
        "This stands for rule 18 of Max's first volume, which could not be found.",
        "Germany itself must control them. What Japan holds does not count.",
        "It is judged after every battle. Land that is walked into counts once the combat move "
        "is over and the guns have fired.",
        "The Axis wins with Germany, and the other ways to win still apply.",
    )
    options = (Setting("goals", "Goals needed, of the seven", 4, 1, 7, reconstructed=True),)
    priority = 60  # its check follows the guns' fire

    def _terms(self, pos: Position) -> Terms:
        home = tuple(id for id, space in pos.spaces.items() if space.owner == GERMANY)
        if not (finland := pos.rules.by_id.get(Finland.id)):
            return Terms(home, GOALS, self.option["goals"], self.id)
        home = tuple(space for space in home if space != Finland.territory)
        return Terms(home, (*GOALS, Finland.territory), finland.option["goals"], finland.id)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [replace(p, opening=(*p.opening, CHECK)) if p.id == COMBAT else p for p in phases]

    def react(self, table: Table, event: Event) -> None:
        steps = table.state.steps
        if event.kind == "captured" and table.state.phase == COMBAT and CHECK not in steps:
            table.set(steps=(*steps, CHECK))  # last, so that the battle is wound up first

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        held, needed = _progress(pos, terms := self._terms(pos))
        if victory or held < needed:
            return victory
        goals = listed(map(pos.name, _held(pos, terms.goals)))
        reason = sentence(f"Germany negotiates a peace: besides its own lands it holds {goals}")
        return Victory(pos.side(GERMANY), reason, (GERMANY,), terms.rule)

    def gauges(self, pos: Position) -> Iterable[Gauge]:
        held, needed = _progress(pos, self._terms(pos))
        yield Gauge("German peace", {GERMANY: held}, needed, "lands")

    def signs(self, pos: Position) -> Iterable[Sign]:
        terms = self._terms(pos)
        won, kept = _held(pos, terms.goals), _held(pos, terms.home)
        detail = (
            f"One of {len(terms.goals)} goals for a negotiated peace. "
            f"Germany needs {terms.needed}, and holds {len(won)}."
        )
        for space in terms.goals:
            if space in won:
                yield Sign(space, f"Peace {len(won)} of {terms.needed}", detail, "good")
            else:
                yield Sign(space, "Peace goal", detail)
        detail = "Germany can't negotiate a peace without this territory."
        for space in terms.home:
            yield Sign(space, "" if space in kept else "Bars peace", detail, "bad")
