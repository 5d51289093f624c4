"""Where the war is: how many turns each space lies from the fighting that matters."""

from collections.abc import Iterable
from functools import cached_property
from heapq import heappop, heappush

from rules.computer.survey import Survey

EMBARK = 1.2  # turns; more than it takes, since a ship must be found
WAIT = 0.7  # more turns for each zone that a ship must come to fetch them
HOMEWARD = 0.08
SAIL = 0.5
LAND = 3.0  # so that landing anywhere near beats waiting at sea for the best beach
FAR = 30.0
NEARNESS = ((0, 1), (1, 0.7), (0.8, 0), (0.4, 0))  # shares of theirs and ours, by distance
HOMING = -0.3  # turns: a capital that is beset counts as nearer than any front
BESET = 6.0  # units, roughly, by which the attackers lead
FADE = 0.6  # the share of a lure that is felt one territory further off


class Fronts:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._ways = survey.sea_lanes(survey.power)
        self._works = sorted(s for s in survey.factories if survey.owners.get(s) == survey.power)

    @cached_property
    def turns(self) -> dict[str, float]:
        """Of two places as near the front, the one that is nearer home is no dead end."""
        survey = self._survey
        home = survey.flights(survey.pos.board.powers[survey.power].capital)
        return {at: t + HOMEWARD * home.get(at, 9) for at, t in self._by_sea.items()}

    @cached_property
    def _sources(self) -> list[tuple[float, str]]:
        return sorted(self._aims())

    @cached_property
    def _by_sea(self) -> dict[str, float]:
        survey = self._survey
        ferries = [
            zone
            for zone, stack in survey.ours.items()
            if any(gear.berths and gear.owner == survey.power for gear, _ in stack)
        ]
        harbours = [zone for site in self._works for zone in survey.zones[site]]
        served = self.sailing(ferries) | dict.fromkeys(harbours, 0)
        waits = {zone: EMBARK + WAIT * max(far - 2, 0) for zone, far in served.items()}
        return self._spread(waits)

    @cached_property
    def _on_foot(self) -> dict[str, float]:
        return self._spread({})

    def _spread(self, waits: dict[str, float]) -> dict[str, float]:
        """Turns from each space to the nearest source. `waits` are for a ship, by zone."""
        survey, queue = self._survey, list(self._sources)
        lands, zones, neutrals = survey.lands, survey.zones, survey.neutrals
        found = dict.fromkeys(survey.spaces, FAR) | {at: turns for turns, at in reversed(queue)}
        while queue:
            turns, at = heappop(queue)
            if turns > found[at]:
                continue
            sea = survey.spaces[at].sea
            then = turns + (min(waits.get(at, FAR), 5) if sea else 1)
            for land in lands[at]:
                if then < found[land] and land not in neutrals:
                    found[land] = then
                    heappush(queue, (then, land))
            then = turns + (SAIL if sea else LAND)
            for zone in (self._ways[at] if sea else zones[at]) if waits else ():
                if then < found[zone]:
                    found[zone] = then
                    heappush(queue, (then, zone))
        return found

    def _aims(self) -> Iterable[tuple[float, str]]:
        """Allies press one enemy capital together. Other land counts as some turns further."""
        survey, pos = self._survey, self._survey.pos
        homes = [c for c, power in survey.capitals.items() if power in survey.friends]
        theirs = [c for c in survey.capitals if survey.owners.get(c) in survey.foes]

        def effort(capital: str) -> float:
            away = survey.flights(capital)
            island = not survey.lands[capital]
            distance = sum(away.get(home, 20) for home in homes) / len(homes)
            return distance + pos.production(survey.owners[capital]) / 8 + 2 * island

        focus = min(theirs, key=effort, default=None)
        near = survey.flights(focus) if focus else {}
        for space, owner in survey.owners.items():
            if owner in survey.foes and not survey.spaces[space].sea:
                aside = min(near.get(space, 9), 6) * survey.level.aside
                aside *= space not in survey.prizes
                yield aside + max(0.0, 3.0 - 0.5 * survey.stake(space) ** 0.5), space
        for home in homes:
            if survey.owners.get(home) in survey.friends and self._beset(home):
                yield (HOMING if survey.capitals[home] == survey.power else HOMING + 1.2), home

    def _beset(self, home: str) -> bool:
        """Whether the armies marching on a capital outweigh what is there or can be built."""
        survey, pos = self._survey, self._survey.pos
        lead = -pos.production(survey.capitals[home]) / 3
        ring, seen = [home], {home}
        for theirs, ours in NEARNESS:
            for at in ring:
                lead += theirs * sum(n * (0.7 + 2 * g.attack) for g, n in survey.theirs.get(at, ()))
                lead -= ours * sum(n * (0.7 + 2 * g.defence) for g, n in survey.ours.get(at, ()))
            ring = list(
                dict.fromkeys(to for at in ring for to in survey.lands[at] if to not in seen)
            )
            seen.update(ring)
        return lead > BESET

    def overseas(self, land: str) -> bool:
        """Whether the troops there do best to take ship."""
        return self._on_foot[land] > self._by_sea[land] + 2

    @cached_property
    def fetch(self) -> dict[str, int]:
        """How many zones an empty transport is from troops that need it."""
        survey, ports = self._survey, []
        for space, stack in survey.ours.items():
            troops = sum(n for g, n in stack if g.owner == survey.power and g.domain == "land")
            if troops > 2 and not survey.spaces[space].sea and self.overseas(space):
                ports.append(space)
        ports += sorted(filter(self.overseas, self._works), key=self.turns.__getitem__)[:1]
        zones = (zone for port in ports or self._works for zone in survey.zones[port])
        return self.sailing(zones)

    def sailing(self, zones: Iterable[str]) -> dict[str, int]:
        found = dict.fromkeys(zones, 0)
        queue = list(found)
        for at in queue:  # grows as it is read
            for zone in self._ways[at]:
                if zone not in found:
                    found[zone] = found[at] + 1
                    queue.append(zone)
        return found

    @cached_property
    def lure(self) -> dict[str, float]:
        """What a few troops in a space could soon pick up: land that is hardly defended."""
        survey, lure = self._survey, dict[str, float]()

        def count(at: str) -> float:
            return sum(n for _, n in survey.theirs.get(at, ()))

        for space, owner in survey.owners.items():
            if owner not in survey.foes or survey.spaces[space].sea or count(space) > 2:
                continue
            guards = count(space) + sum(count(at) for at in survey.lands[space]) / 3
            pull = survey.pos.worth(space) * survey.urgency / (1 + guards)
            ring, seen = [space], {space}
            while pull > 0.1 and ring:
                pull *= FADE
                ring = [to for at in ring for to in survey.lands[at] if to not in survey.neutrals]
                ring = [at for at in dict.fromkeys(ring) if at not in seen]
                seen.update(ring)
                for at in ring:
                    lure[at] = lure.get(at, 0.0) + pull * survey.level.lure
        return lure
