"""What the enemy could bring against each space in its next turns. A guess, made to be quick."""

from collections.abc import Set
from typing import NamedTuple

from rules.computer.clash import Army
from rules.computer.gear import Gear, Stack, attacking
from rules.computer.survey import Survey
from rules.engine.turn import turns

THIN = 8  # units


class Threat(NamedTuple):
    army: Army
    planes: float  # their strength alone
    downed: float  # what our gun costs it
    troops: float


class Threats:
    def __init__(self, survey: Survey, won: Set[str] = frozenset()) -> None:
        """The spaces in `won` are taken as ours, and their defenders as dead."""
        self._survey, self._won = survey, won
        self._found: dict[str, Threat | None] = {}
        self._surface: dict[str, list[tuple[Gear, float, str]]] = {}
        self._planes: list[tuple[Gear, float, str]] = []
        self._landings: dict[str, list[tuple[str, str, int, Set[str]]]] = {}
        self._bases = {s for s, owner in survey.owners.items() if owner in survey.foes} - won
        self._bases -= {s for s in self._bases if survey.spaces[s].sea}
        self._decks: set[str] = set()
        self._voyages: dict[tuple[str, int, str], dict[str, set[str]]] = {}
        order = [power for powers in turns(survey.pos) for power in powers]
        coming = order[order.index(survey.power) :] if survey.power in order else []
        self._first = next((power for power in coming + order if power in survey.foes), None)
        for space, stack in survey.theirs.items():
            for gear, count in () if space in won else stack:
                if gear.owner not in survey.feared:
                    continue
                if gear.domain == "air":
                    self._planes.append((gear, count, space))
                elif gear.domain == "sea":
                    self._sail(gear, count, space)
                elif not survey.spaces[space].sea:
                    self._march(gear, count, space)

    def _march(self, gear: Gear, count: float, origin: str) -> None:
        survey, reached, ring = self._survey, {origin}, [origin]
        for _ in range(gear.move):
            ring = [to for at in ring for to in survey.lands[at] if to not in reached]
            reached.update(ring)
            ring = [at for at in ring if at in self._bases or self._blitzed(gear, at)]
        for space in reached - {origin}:
            self._surface.setdefault(space, []).append((gear, count, origin))
        # An ally that moves first can clear a picket out of the way, and a capital can't risk that.
        if gear.move > 1 and gear.owner != self._first:
            for gate in survey.lands[origin]:
                if sum(n for _, n in survey.ours.get(gate, ())) < THIN and gate in survey.owners:
                    for seat in sorted((survey.capitals.keys() & survey.lands[gate]) - reached):
                        reached.add(seat)
                        self._surface.setdefault(seat, []).append((gear, count, origin))

    def _blitzed(self, gear: Gear, space: str) -> bool:
        return gear.kind.blitzes and space in self._survey.owners and not self._blocked(space)

    def _blocked(self, space: str) -> bool:
        return space in self._survey.ours or space in self._won

    def _sail(self, gear: Gear, count: float, origin: str) -> None:
        if (key := (gear.owner, gear.move, origin)) not in self._voyages:
            self._voyages[key] = self._calls(*key)
        for zone, ports in self._voyages[key].items():
            self._surface.setdefault(zone, []).append((gear, count, origin))
            if gear.decks:
                self._decks.add(zone)
            if gear.berths:
                lift = (gear.owner, origin, int(gear.berths * count), ports)
                self._landings.setdefault(zone, []).append(lift)

    def _calls(self, owner: str, move: int, origin: str) -> dict[str, set[str]]:
        """The zones that a ship can reach, and where it can load on its way to each."""
        ways, calls, ring = self._survey.sea_lanes(owner), {origin: {origin}}, [origin]
        for _ in range(move):
            steps = [(at, to) for at in ring for to in ways[at]]
            passed = {at: set(calls[at]) for at in ring}
            for at, to in steps:
                calls.setdefault(to, {to}).update(passed[at])
            ring = [to for to in dict.fromkeys(to for _, to in steps) if not self._blocked(to)]
        return calls

    def against(self, space: str) -> Threat | None:
        if space not in self._found:
            self._found[space] = self._muster(space)
        return self._found[space]

    def _muster(self, space: str) -> Threat | None:
        survey, sea = self._survey, self._survey.spaces[space].sea
        stack = [(gear, n) for gear, n, origin in self._surface.get(space, ()) if origin != space]
        if not sea:
            stack += self._landed(space)
        away = survey.flights(space)
        home = deck = None
        for gear, count, origin in self._planes:
            if origin != space and (left := gear.move - away.get(origin, 99)) >= 0:
                if home is None or deck is None:
                    home = next((d for s, d in away.items() if s in self._bases and d), 99)
                    deck = min((away.get(zone, 99) for zone in self._decks), default=99)
                if left >= home or (left >= deck and not gear.kind.raids):
                    stack.append((gear, count))
        if not stack:
            return None
        might: dict[str, float] = {}
        for gear, count in stack:
            might[gear.owner] = might.get(gear.owner, 0) + count * (gear.attack + 0.3)
        chief = max(might, key=might.__getitem__)
        # Elsewhere the enemy has other uses for some of its units, but never against a capital.
        margin = 1.0 if space in survey.capitals else survey.level.margin
        second = 0.75 if space in survey.capitals else survey.level.second_wave
        stack = [(g, n * margin * (1 if g.owner == chief else second)) for g, n in stack]
        troops = sum(count for gear, count in stack if gear.domain == "land")
        return Threat(*attacking(stack, survey.flak.get(space, 0.0)), troops)

    def _landed(self, space: str) -> Stack:
        """The troops that transports could put ashore, besides those that could walk."""
        survey, found = self._survey, Stack()
        lifts: dict[str, dict[str, int]] = {}
        shores: dict[str, set[str]] = {}
        for zone in survey.zones[space]:
            for owner, origin, berths, ports in self._landings.get(zone, ()):
                lifts.setdefault(owner, {})[origin] = berths
                near = (land for port in ports for land in survey.lands[port])
                shores.setdefault(owner, set()).update(near, [origin])
        for owner, berths_by_zone in lifts.items():
            room = float(sum(berths_by_zone.values()))
            places = sorted(shores[owner] - self._won - {space, *survey.lands[space]})
            waiting = (entry for at in places for entry in survey.theirs.get(at, ()))
            troops = [(g, n) for g, n in waiting if g.owner == owner and g.domain == "land"]
            for gear, count in sorted(troops, key=lambda entry: entry[0].worth):
                size = 2 if gear.kind.blitzes else 1
                if (taken := min(count, room // size)) > 0:
                    found.append((gear, taken))
                    room -= taken * size
        return found
