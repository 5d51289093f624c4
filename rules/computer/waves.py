"""Allies attack one after another, so an attack that fails can still be the first wave of a win."""

from collections.abc import Iterator
from math import erf, sqrt

from rules.computer.clash import Army
from rules.computer.gear import Gear, attacking
from rules.computer.survey import Survey
from rules.engine.turn import turns

STRONGHOLD = 30.0  # IPCs of defenders; fewer are not worth a plan of two powers
LIKELY = 0.85  # a first wave that is not followed up is an army thrown away
TRUST = 0.8  # that the allies will be free to follow, with all that they have there


def following(survey: Survey, space: str, defence: Army) -> list[Army]:
    """The allies' armies beside a territory that move before its holder does."""
    if defence.worth < STRONGHOLD or space not in survey.capitals:
        return []
    order = [power for powers in turns(survey.pos) for power in powers]
    now, armies = order.index(survey.power), []
    for power in order[now + 1 :] + order[:now]:
        if power == survey.owners.get(space):
            break
        if power in survey.friends:
            near = _at_hand(survey, space)
            if stack := [(gear, count * TRUST) for gear, count in near if gear.owner == power]:
                armies.append(attacking(stack, survey.flak.get(space, 0.0))[0])
    return armies


def _at_hand(survey: Survey, space: str) -> Iterator[tuple[Gear, float]]:
    """In a last siege, the troops offshore and the planes in range have nothing else to do."""
    for at in survey.lands[space]:
        yield from survey.ours.get(at, ())
    for at, far in survey.flights(space).items() if survey.pressing else ():
        for gear, count in survey.ours.get(at, ()) if at not in survey.lands[space] else ():
            if far <= {"land": 1, "air": gear.move // 2, "sea": -1}[gear.domain]:
                yield gear, count


def _worth(waves: list[Army], defence: Army, prize: float) -> float:
    """What the side comes out with if each wave fights to the end."""
    left, lost = defence.strength, 0.0
    for wave in waves:
        # A wave with a quarter more strength than it needs still loses half of itself.
        lost += wave.worth * (1 - sqrt(max(1 - max(left, 0) / (wave.strength or 1), 0.0)))
        left -= wave.strength
    spread = sqrt(defence.variance + sum(wave.variance for wave in waves))
    win = 0.5 + 0.5 * erf(-left / spread / sqrt(2))
    if win < LIKELY:
        return float("-inf")
    killed = 1 - sqrt(max(left, 0.0) / defence.strength)
    return win * prize + killed * defence.worth - lost


def first_wave(attack: Army, later: list[Army], defence: Army, prize: float) -> float:
    """What this attack adds to those that could follow it."""
    if not (later and defence.strength):
        return float("-inf")
    return _worth([attack, *later], defence, prize) - max(_worth(later, defence, prize), 0.0) - 5
