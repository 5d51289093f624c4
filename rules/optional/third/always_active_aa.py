from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.combat.gun_jobs import AIRCRAFT
from rules.engine.combat.guns import gun_against, in_route_order, overflight
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Notice
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.hooks.gun import Job
from rules.engine.position import Position
from rules.engine.state import COMBAT, NONCOMBAT_MOVE, Unit
from rules.engine.table import Table
from rules.engine.words import counted, describe, listed, sentence

_NOTE, _WATCH = "note-flights", "watch-flights"
_FIRE, _SHOW = "fire-at-homebound", "show-fire"


def _planes(pos: Position) -> list[Unit]:
    return [unit for unit in pos.active_units() if pos.kind(unit).domain == "air"]


class AlwaysActiveGuns(Rule):
    id = "third.always-active-aa"
    title = "Always active AA guns"
    description = "AA guns also fire at the planes that fly over them in the non-combat move."
    rulings = (
        "They fire when that move ends, so it can be changed until then.",
        "A gun fires again at a plane that it fired at on the way out, but not at one that only "
        "leaves its territory.",
        "A gun that has been captured, or has done another job this turn, does not fire.",
    )
    priority = 110  # it looks at the flights before any other rule has them shot at

    def guns_awake(self, pos: Position) -> bool:
        return True

    def gun_jobs(self, pos: Position, gun: Unit, power: str) -> Iterable[Job]:
        away = pos.rules.distances(gun.space)
        near = (p for p in _planes(pos) if away[p.space] < pos.moves_left(p))
        if pos.state.phase == COMBAT and any(near):
            yield Job(AIRCRAFT, "later flights", self.id, certain=False)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        def changed(phase: Phase) -> Phase:
            at = phase.closing.index("seat-planes")
            closing = (_WATCH, *phase.closing[:at], _FIRE, *phase.closing[at:])
            return replace(phase, opening=(*phase.opening, _NOTE), closing=closing)

        return [changed(phase) if phase.id == NONCOMBAT_MOVE else phase for phase in phases]

    def steps(self) -> Mapping[str, StepRunner]:
        return {_NOTE: self._note, _WATCH: self._watch, _FIRE: self._fire, _SHOW: self._show}

    def _note(self, table: Table, _: Step) -> None:
        """How much of each route was flown before this phase."""
        table.remember(
            self, {plane.id: len(plane.route) for plane in _planes(table) if plane.route}
        )

    def _volleys(self, pos: Position) -> list[tuple[str, tuple[str, ...]]]:
        flown, ahead = pos.state.memory.get(self.id, {}), {}
        for plane in _planes(pos):
            spaces = dict.fromkeys(plane.route[flown.get(plane.id, 1) :])
            ahead[plane.id] = [space for space in spaces if gun_against(pos, plane.owner, space)]
        return list(in_route_order(ahead))

    def warnings(self, pos: Position) -> Iterable[Notice]:
        for space, ids in self._volleys(pos) if pos.state.phase == NONCOMBAT_MOVE else ():
            text = f"The gun in {pos.name(space)} will fire at {describe(pos, pos.find(ids))}"
            yield Notice(sentence(text), self.id, space, ids)

    def _watch(self, table: Table, _: Step) -> None:
        """Have the result shown after all the fire, that at loaded bombers included."""
        if volleys := self._volleys(table):
            planes = tuple(dict.fromkeys(id for _, ids in volleys for id in ids))
            guns = listed(dict.fromkeys(table.name(space) for space, _ in volleys))
            steps = table.state.steps
            at = [step.name for step in steps].index(_FIRE) + 1
            table.set(steps=(*steps[:at], Step(_SHOW, detail=guns, units=planes), *steps[at:]))

    def _fire(self, table: Table, _: Step) -> None:
        table.next(*(overflight(space, ids, self.id) for space, ids in self._volleys(table)))

    def _show(self, table: Table, step: Step) -> None:
        """The turn may end straight after this, so it waits for the player to see the result."""
        if not step.answer:
            lost = len(step.units) - len(table.find(step.units))
            result = f"shoots down {counted(lost, 'plane')}" if lost else "misses"
            prompt, go_on = f"AA fire over {step.detail} {result}.", Option("go-on", "Go on")
            turn, default = table.state.turn, Choose(go_on.id)
            table.ask(step, Decision(_SHOW, turn, prompt, (go_on,), default, rule=self.id))
