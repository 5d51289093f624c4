"""What a space comes to, in IPCs, with a given force of ours in it when the turn ends.

A force is one integer with a field for each kind, so that a guess can be looked up again.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from math import pow
from typing import Any

from rules.computer.clash import Army, clash
from rules.computer.fronts import Fronts
from rules.computer.gear import Gear, Stack, attacking, defending, survivors
from rules.computer.survey import Survey
from rules.computer.threats import Threats
from rules.computer.waves import first_wave, following
from rules.engine.combat.salvos import engaged
from rules.engine.hooks import Rule

WIDTH = 14
FIELD = (1 << WIDTH) - 1
PASSING = 1  # armor that blitzes through, or a ship that takes a convoy on its way
ASSAULT = 1 << WIDTH  # in a zone: a transport whose troops land from it
RECRUIT = 1 << 2 * WIDTH  # a unit placed this turn
FIRST_KIND = 3
FORBIDDEN = 40.0


class Scores(dict[int, float]):
    def __init__(self, appraise: Callable[[int], float]) -> None:
        self._appraise = appraise

    def __missing__(self, force: int) -> float:
        score = self[force] = self._appraise(force)
        return score


class Appraisal(dict[str, Scores]):
    """By space, then by force. `fixed` is what the side has there that this plan can't move."""

    def __init__(
        self, survey: Survey, fronts: Fronts, fixed: dict[str, Stack], limits: Mapping[str, int]
    ) -> None:
        self.survey, self.fronts, self.fixed, self._limits = survey, fronts, fixed, limits
        self._fields: list[tuple[Gear, bool]] = []

    @cached_property
    def threats(self) -> Threats:
        return Threats(self.survey)

    def bit(self, gear: Gear, strikes: bool = False) -> int:
        """One such unit. A plane that `strikes` attacks there, and lands elsewhere."""
        for index, (known, striking) in enumerate(self._fields):
            if known is gear and striking == strikes:
                return 1 << (FIRST_KIND + index) * WIDTH
        self._fields.append((gear, strikes))
        return self.bit(gear, strikes)

    def rethink(self, threats: Threats) -> None:
        self.threats = threats
        self.clear()

    def __missing__(self, space: str) -> Scores:
        survey = self.survey
        sea, hostile = survey.spaces[space].sea, survey.hostile(space)
        facts: tuple[Any, ...] = (defending(survey.defenders(space)),) if hostile else ()
        if hostile and not sea:
            facts += (following(survey, space, facts[0]),)
        judge: Callable[..., float]
        if sea:
            judge = self._sea_battle if hostile else self._anchorage
        else:
            judge = self._assault if hostile else self._garrison
        scores = self[space] = Scores(lambda force: judge(space, force, *facts))
        return scores

    def _unpacked(self, space: str, force: int) -> tuple[Stack, Stack]:
        """Those that stay, and the planes that only strike."""
        staying, striking = list(self.fixed.get(space, ())), Stack()
        force >>= FIRST_KIND * WIDTH
        for gear, strikes in self._fields:
            if count := force & FIELD:
                (striking if strikes else staying).append((gear, count))
            if not (force := force >> WIDTH):
                break
        return staying, striking

    # Land.

    def exposure(self, space: str, garrison: Stack) -> float:
        """What the enemy's best attack on a territory is expected to cost."""
        if not (threat := self.threats.against(space)):
            return 0.0
        level, stake = self.survey.level, self.survey.stake(space) if threat.troops else 0.0
        fear = level.fear * self.survey.thrift
        if not garrison:
            return stake * fear
        fight = clash(threat.army, defending(garrison), threat.planes)
        taken = fight.capture * stake
        swing = fight.defender_loses - fight.attacker_loses - threat.downed
        swing *= self._likelihood(swing, fight.defender_loses, level.fear) * self.survey.thrift
        if space in self.survey.capitals:
            return max(swing, 0.0) + taken
        return max(swing + taken * level.picket * fear, taken * level.doubt * fear)

    def _likelihood(self, swing: float, killed: float, least: float) -> float:
        """The enemy can't attack everywhere, but it always finds the units for an easy kill."""
        ease = max(swing, 0.0) / killed if killed else 0.0
        return least + max(self.survey.level.easy_prey - least, 0.0) * ease * ease

    def _lure(self, space: str, garrison: Stack) -> float:
        if not (lure := self.fronts.lure.get(space)):
            return 0.0
        troops = sum([n * (0.5 + 0.5 * g.move) for g, n in garrison if g.domain == "land"])
        return float(lure * (1 - 0.55**troops))

    def _garrison(self, space: str, force: int) -> float:
        staying, _ = self._unpacked(space, force)
        over = max((force // RECRUIT & FIELD) - self._limits.get(space, 0), 0)
        return self._lure(space, staying) - self.exposure(space, staying) - FORBIDDEN * over

    def _assault(self, space: str, force: int, defence: Army, later: list[Army]) -> float:
        staying, striking = self._unpacked(space, force)
        survey = self.survey
        prize = survey.stake(space) + survey.pos.worth(space)
        if not defence.rows:
            if not (staying or force & FIELD):
                return -1.0 if striking else 0.0
            return (
                prize + self._lure(space, staying) - self.exposure(space, staying) - len(striking)
            )
        if not (staying or striking):
            return 0.0
        attack, planes, downed = attacking(staying + striking, survey.flak.get(space, 0.0))
        fight = clash(attack, defence, planes)
        score = fight.defender_loses - fight.attacker_loses * survey.thrift - downed
        score -= self._gamble(fight.win, attack, defence)
        if staying and fight.capture > 0.02:
            left = survivors(staying, fight.fallen)
            score += fight.capture * (prize + self._lure(space, left) - self.exposure(space, left))
        if later and fight.win < 0.6:
            return max(score, first_wave(attack, later, defence, prize) - downed)
        return score

    def _gamble(self, win: float, attack: Army, defence: Army) -> float:
        """A near thing is worth less than its average: losing it spoils the rest of the plan."""
        return self.survey.level.caution * win * (1 - win) * min(attack.worth + defence.worth, 150)

    def chances(self, space: str, force: int) -> tuple[float, float]:
        """That a territory is the side's when the turn ends, and that the enemy could take it."""
        survey, taken = self.survey, float(self.survey.owners[space] in self.survey.friends)
        staying, striking = self._unpacked(space, force)
        if survey.hostile(space) and space not in survey.theirs:
            taken = float(bool(staying or force & FIELD))
        elif survey.hostile(space) and staying:
            attack, planes, _ = attacking(staying + striking, survey.flak.get(space, 0.0))
            fight = clash(attack, defending(survey.defenders(space)), planes)
            taken, staying = fight.capture, survivors(staying, fight.fallen)
        if not taken or not (threat := self.threats.against(space)) or not threat.troops:
            return taken, 0.0
        return taken, clash(threat.army, defending(staying), threat.planes).capture

    def won(self, space: str, force: int) -> bool:
        """Whether this force should clear a hostile space."""
        staying, striking = self._unpacked(space, force)
        if not (defence := defending(self.survey.defenders(space))).rows:
            return bool(staying)
        return clash(attacking(staying + striking)[0], defence).win > 0.8

    # Sea.

    def peril(self, zone: str, fleet: Stack) -> float:
        """What the enemy's best attack on a zone is expected to cost, with planes left adrift."""
        decks = planes = cargo = ships = 0.0
        fighters: Stack = []
        for gear, count in fleet:
            if gear.domain == "land":
                cargo += gear.worth * count
                continue
            fighters.append((gear, count))
            if gear.domain == "air":
                planes += count
            else:
                ships, decks = ships + count, decks + gear.decks * count
        adrift = FORBIDDEN * max(planes - decks, 0.0)
        if not ships or not (threat := self.threats.against(zone)):
            return adrift
        defence = defending(fighters)
        fight = clash(threat.army, defence)
        sunk = fight.defender_loses * (1 + cargo / defence.worth)
        swing = sunk - fight.attacker_loses
        likelihood = self._likelihood(swing, sunk, self.survey.level.sea_fear)
        return adrift + max(swing, 0.08 * sunk * fight.win) * likelihood

    def _anchorage(self, zone: str, force: int) -> float:
        fleet, prize = self._unpacked(zone, force)[0], self.survey.convoy(zone)
        if prize and (force & FIELD or any(self.survey.raids(gear, zone) for gear, _ in fleet)):
            return prize - self.peril(zone, fleet)
        return -self.peril(zone, fleet)

    def _can_hit(self, zone: str, planes: Stack) -> bool:
        """Where planes need a destroyer's help against submarines, they are no use alone."""
        pos, foes = self.survey.pos, self.survey.foes
        if not pos.rules.answering[Rule.targeting]:
            return True
        ships = [unit for unit in pos.units(zone) if unit.owner in foes and not unit.aboard]
        return engaged(pos, [gear.sample for gear, _ in planes], ships)

    def _sea_battle(self, zone: str, force: int, defence: Army) -> float:
        staying, striking = self._unpacked(zone, force)
        ships = [entry for entry in staying if entry[0].domain == "sea"]
        aboard = [entry for entry in staying if entry[0].domain != "sea"]
        if not (ships or striking):
            return -self.peril(zone, aboard)
        theirs = self.survey.theirs[zone]
        if not ships and not self._can_hit(zone, striking):
            return -FORBIDDEN
        if not ships and all(gear.kind.submarine for gear, _ in theirs):
            # They can't shoot back, but may slip away after one round.
            fire = attacking(striking)[0].fire
            return defence.worth * (1 - pow(0.3, fire / len(theirs))) - self.peril(zone, aboard)
        fight = clash(attack := attacking(ships + striking)[0], defence)
        cargo = sum(gear.worth * n for gear, n in theirs if gear.domain == "land")
        ferries = sum(gear.berths * n for gear, n in theirs)  # worth more than their price
        score = fight.defender_loses + fight.win * (cargo + ferries) - fight.attacker_loses
        score -= self._gamble(fight.win, attack, defence) / 2
        if any(not gear.ferry for gear, _ in ships):
            score += fight.win * self.survey.convoy(zone)
        at_risk = sum(gear.worth * n for gear, n in aboard) + 14 * (force // ASSAULT & FIELD)
        score -= at_risk * min(1.0, 1 - fight.win + 0.1 * fight.fallen)
        left = survivors(ships, min(fight.fallen, 0.9 * sum(n for _, n in ships)))
        parked = [entry for entry in aboard if entry[0].domain == "air"]
        adrift = max(sum(n for _, n in parked) - sum(g.decks * n for g, n in ships), 0)
        decks = [(gear, n) for gear, n in ships if gear.decks]
        left = [entry for entry in left if not entry[0].decks] + decks
        return (
            score - FORBIDDEN * adrift - fight.win * self.peril(zone, left + parked * (not adrift))
        )
