from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from rules.engine.capture import hand_over
from rules.engine.combat.forces import pending
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Phase, Role, Setting, Sign, StepRunner
from rules.engine.position import Position
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table
from rules.engine.words import describe, listed, sentence, squads, tally
from rules.mechanisms.neutrals import FEE, NEUTRALS, RULINGS, ActiveNeutrals, setting

MUSTER = "muster-garrisons"
GARRISON = "garrison"  # a mark: it is a neutral's unit, whoever commands it
COLONIES = {"spain": ("rio-de-oro", "angola", "mozambique")}


def _figures() -> Iterator[Setting]:
    for space, neutral in NEUTRALS.items():
        yield setting(space, "worth", neutral.worth)
        for kind, count in neutral.garrison.items():
            yield setting(space, kind, count, least=int(kind == "infantry"))


def _protector(pos: Position, attacker: str) -> str:
    """The next enemy to play."""
    order = list(pos.board.powers)
    index = order.index(attacker)
    return next(p for p in order[index:] + order[:index] if p not in pos.allies(attacker))


class MilitaryNeutrals(ActiveNeutrals):
    id = "tmi.neutrals-military"
    title = "Neutrals that fight"
    description = (
        "Each neutral has a worth, which it pays to its conqueror every turn, and a garrison "
        "that an invader must beat after paying 3 IPCs. If the attack fails, the next enemy "
        "power to play gets the territory with its garrison at full strength. Any attack on "
        "Spain gives that power Rio de Oro, Angola and Mozambique."
    )
    assumes = ("open-neutrals",)
    rulings = (
        "The garrison appears when the combat move is over, or when troops get ashore. The next "
        "enemy power commands it, and holds the territory while the battle lasts.",
        "A garrison has no technology until the turn is over.",
        "The attack has failed if it retreats, if both sides die, or if only aircraft are left.",
        "Aircraft that end their combat move over a neutral attack it, even alone. "
        "A landing that is stopped at sea is no attack, and costs nothing.",
        "Spain's colonies join with their garrisons whoever wins, if they are still neutral.",
        *RULINGS,
    )
    options = (FEE, *_figures())
    priority = 40  # after technologies, and after the guns that planes pass on their way

    def steps(self) -> Mapping[str, StepRunner]:
        return {MUSTER: self._muster}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [replace(p, opening=(*p.opening, MUSTER)) if p.id == COMBAT else p for p in phases]

    def defended(self, pos: Position, power: str, space: str, defended: bool) -> bool:
        return defended or (space in NEUTRALS and pos.neutral(space))

    def neutral_entered(self, table: Table, power: str, space: str, troops: bool) -> bool:
        if space not in NEUTRALS:
            return False
        self._pay(table, power, space, troops)
        # Until the muster, a plane may yet fly on, and a gun stop troops on their way.
        if table.state.phase == COMBAT and all(step.name != MUSTER for step in table.state.steps):
            self._resist(table, power, space)
        return True

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        return pos.printed_hits_on(unit, role) if GARRISON in unit.marks else number

    def react(self, table: Table, event: Event) -> None:
        super().react(table, event)
        if event.kind == "outcome" and self._held_out(table, event.space):
            self._fill_ranks(table, event.space, "is brought back to strength with")

    def signs(self, pos: Position) -> Iterable[Sign]:
        yield from super().signs(pos)
        for space in self._still_neutral(pos):
            worth, garrison = pos.worth(space), self._garrison(space)
            detail = f"Defended by {tally(pos, garrison)}. Pays its conqueror {worth} a turn."
            size = garrison.total()
            yield Sign(space, f"{worth} IPC · {size} def.", detail)

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if space in NEUTRALS and pos.neutral(space):
            protector = pos.power_name(_protector(pos, units[0].owner))
            yield f"A garrison of {tally(pos, self._garrison(space))} defends it."
            yield sentence(f"If the attack fails, it joins {protector}")
            if colonies := [pos.name(s) for s in COLONIES.get(space, ()) if pos.neutral(s)]:
                yield f"{listed(colonies)} will join {protector} either way."

    def _garrison(self, space: str) -> Counter[str]:
        return Counter({kind: self._figure(space, kind) for kind in NEUTRALS[space].garrison})

    def _muster(self, table: Table, _: Step) -> None:
        for space in self._still_neutral(table):
            if invaders := table.units(space):
                self._resist(table, invaders[0].owner, space)

    def _resist(self, table: Table, attacker: str, attacked: str) -> None:
        protector = _protector(table, attacker)
        for space in filter(table.neutral, (attacked, *COLONIES.get(attacked, ()))):
            deed = "resists, under" if space == attacked else "joins"
            text = f"{table.name(space)} {deed} {table.power_name(protector)}"
            hand_over(table, space, protector, text)
            self._fill_ranks(table, space, "is defended by")

    def _held_out(self, pos: Position, space: str) -> bool:
        """Whether it was neutral when the turn began, and the attack on it is over and failed."""
        if space not in NEUTRALS or space in pos.state.held or pos.neutral(space):
            return False
        attacker = pos.state.turn[0]
        invaded = any(u.owner == attacker and pos.kind(u).troops for u in pos.units(space))
        fighting = any(fight.space == space for fight in pending(pos))
        return not (pos.friendly(attacker, space) or invaded or fighting)

    def _fill_ranks(self, table: Table, space: str, verb: str) -> None:
        owner = table.state.owners[space]
        present = Counter(unit.kind for unit in table.units(space) if unit.owner == owner)
        missing = (self._garrison(space) - present).items()
        if new := [
            u for kind, n in missing for u in table.recruit(owner, kind, space, n, GARRISON)
        ]:
            text = f"{table.name(space)} {verb} {describe(table, new)}"
            table.tell("placed", text, power=owner, space=space, units=squads(new))
