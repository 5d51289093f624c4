from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rules.engine.actions import Action, Move, Refused
from rules.engine.decisions import Step
from rules.engine.events import Notice
from rules.engine.hooks import Phase, Rule, Setting, Sign, StepRunner
from rules.engine.hooks.display import Line
from rules.engine.movement.airlifts import AIRLIFT
from rules.engine.position import Position, remembered
from rules.engine.state import COMBAT, COMBAT_MOVE, Unit
from rules.engine.table import Table
from rules.engine.words import counted, describe, listed, sentence
from rules.mechanisms.soviet_soil import foreign
from rules.optional.max import _supply_words as words
from rules.optional.max._chains import Supply, origin
from rules.optional.max._outlook import Outlook

DELIVER = "deliver-supply"


def _used(pos: Position, rule: Rule) -> list[str]:
    """The shared transports that have served in this round."""
    memory = pos.state.memory.get(rule.id, {})
    return list(memory.get("ships", ())) if memory.get("round") == pos.state.round else []


@remembered
def _supply(pos: Position, rule: Rule, power: str) -> Supply:
    return Supply(pos, power, rule.option, _used(pos, rule))


@remembered
def _outlook(pos: Position, rule: Rule, power: str) -> Outlook:
    return Outlook(_supply(pos, rule, power))


class SupplyLines(Rule):
    id = "max.supply-lines"
    title = "Transoceanic supply lines"
    description = (
        "A land unit with no land route to one of its power's original factories attacks overland "
        "only if it is supplied. Supply runs from such a factory along a chain of transports, one "
        "in each sea zone, and each passes on enough for one unit for every infantry place that it "
        "has free. Amphibious assaults, defence and non-combat moves need none, and nor does Japan "
        "on the Asian mainland."
    )
    assumes = ("classic-asia",)
    rulings = (
        "A land route counts whoever holds it, neutrals too, but the Suez Canal breaks it.",
        "Being on a coast is not enough. Supply runs inland from the chain's end, through "
        "territory that was friendly when the turn began.",
        "A blitz, or a walk into empty or neutral land, is an attack. Troops flown in need none.",
        "All attacks are judged together, where the ships stand when the combat move ends. "
        "A transport may make a combat move to join a chain that is used, so an attack may be "
        "ordered as long as the transports could still complete its chain.",
        "Troops that a transport lands in this turn still fill their places.",
        "A closed canal or strait breaks a chain. Enemy ships do not.",
        "A chain starts only at an original factory that its power held when the turn began.",
        "The Asian mainland is the Soviet territories, and all from Turkey and Syria to Manchuria.",
        "If aircraft need supply, those that take off from a carrier are exempt.",
        "If transports are shared, a power's own serve first, and one that serves is used up for "
        "the round.",
    )
    options = (
        Setting("aircraft", "Aircraft need supply too", False),
        Setting("allied_transports", "The U.K. and the U.S.A. share transports", False),
        Setting("coast_suffices", "A unit on a coast is always supplied", False),
    )

    def veto(self, pos: Position, action: Action) -> Refused | None:
        """Only what no later move could put right. The rest is judged when the phase ends."""
        if not (isinstance(action, Move) and pos.attacking) or action.mission == AIRLIFT:
            return None
        if not all(space in pos.spaces for space in action.path):
            return None
        by_sea = any(pos.spaces[space].sea for space in action.path)
        joining: Counter[tuple[str, str]] = Counter()
        for unit in pos.find(action.units):
            supply = _supply(pos, self, unit.owner)
            ships = by_sea and pos.kind(unit).domain == "land"
            if unit.owner in pos.state.turn and not ships and supply.needs(unit):
                starts = supply.attacks(unit, action.path) and not supply.attacks(unit, unit.route)
                joining[unit.owner, origin(unit)] += starts
        for (power, space), count in (+joining).items():
            supply = _supply(pos, self, power)
            if count > (spare := _outlook(pos, self, power).spare(space, count)):
                more = "more " * (space in supply.attackers)
                limit = f"only {counted(spare, more + 'unit')}" if spare else f"no {more}units"
                reason = f"Supply lets {limit} attack from {pos.name(space)}".removesuffix(".")
                return Refused(f"{reason}. {words.why_short(supply, space)}", self.id)
        return None

    def ration(self, pos: Position, unit: Unit) -> int | None:
        supply = _supply(pos, self, unit.owner)
        if not (pos.attacking and supply.needs(unit)):
            return None
        # The lights ask only whether one of each kind can go, and counting further is slow.
        kinds = {other.kind for other in supply.dependants if origin(other) == origin(unit)}
        return _outlook(pos, self, unit.owner).spare(origin(unit), len(kinds))

    def unfinished(self, pos: Position) -> Iterable[Notice]:
        for supply in self._on_turn(pos):
            for space, units in words.short(supply).items():
                enough = supply.supplied(space)
                state = f"supply for only {enough}" if enough else "out of supply"
                text = f"{describe(pos, units)} from {pos.name(space)}: {state}."
                ids = tuple(unit.id for unit in units)
                yield Notice(f"{text} {words.why_short(supply, space)}", self.id, space, ids)

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        if not pos.is_a(unit, "transport"):
            return False
        supply = _supply(pos, self, unit.owner)
        if unit in pos.units(unit.space):
            return unit in supply.ships and any(unit.space in c.zones for c in supply.chains)
        # The move is only being considered, and the attacks that need it may come later.
        outlook = _outlook(pos, self, unit.owner)
        if unit.space not in outlook.zones or all(s.id != unit.id for s in supply.ships):
            return False
        fronts = (space for space, at_the_front in supply.stations.items() if at_the_front)
        return any(s in supply.attackers or outlook.spare(s, 1) for s in fronts)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [
            replace(phase, closing=(DELIVER, *phase.closing)) if phase.id == COMBAT_MOVE else phase
            for phase in phases
        ]

    def steps(self) -> Mapping[str, StepRunner]:
        return {DELIVER: self._deliver}

    def _deliver(self, table: Table, _: Step) -> None:
        for supply in self._on_turn(table):
            if not (ships := supply.ships_in_use()):
                continue
            total = counted(sum(chain.amount for chain in supply.chains), "unit")
            places = listed(map(table.name, supply.attackers))
            text = f"Supply for {total} reaches {places} by {describe(table, ships)}"
            table.tell("note", text, power=supply.power)
            if self.option["allied_transports"] and foreign(table, supply.power):
                used = [*_used(table, self), *(ship.id for ship in ships)]
                table.remember(self, {"round": table.state.round, "ships": used})

    def _on_turn(self, pos: Position) -> list[Supply]:
        """Once battles open, supply has done its work."""
        powers = () if pos.state.phase == COMBAT else pos.state.turn
        return [_supply(pos, self, power) for power in powers]

    def signs(self, pos: Position) -> Iterable[Sign]:
        for supply in self._on_turn(pos):
            yield from words.signs(supply)
        for ship in pos.find(_used(pos, self)):
            yield Sign(ship.space, "", "A transport here has carried its supply for this round.")

    def lines(self, pos: Position) -> Iterable[Line]:
        return (line for supply in self._on_turn(pos) for line in words.lines(supply))

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if not pos.attacking:
            return
        supply = _supply(pos, self, units[0].owner)
        sent = (unit for unit in units if supply.needs(unit) and supply.attacks(unit, unit.route))
        for home in dict.fromkeys(map(origin, sent)):
            count, supplied = len(supply.attackers[home]), supply.supplied(home)
            yield sentence(f"In supply: {supplied} of {count} from {pos.name(home)}")
            if supplied < count:
                yield f"{words.why_short(supply, home)} Send a transport before combat begins."
