"""A guess at a battle in microseconds, since a plan weighs thousands. Exact odds take too long.

Fought as a flow, a battle takes the same `strength` from both sides: the sum, over the units
lost, of the firepower that the side still had. So the stronger wins, give or take the dice.
"""

from math import erf, exp, hypot, sqrt
from typing import NamedTuple

Row = tuple[float, float, float]  # what one is worth, the hits that it scores a round, how many

SCATTER = 0.62  # the variance of a volley, for each hit expected


class Army(NamedTuple):
    rows: list[Row]  # in order of loss
    strength: float
    variance: float
    fire: float
    worth: float


class Outcome(NamedTuple):
    win: float
    capture: float
    attacker_loses: float  # IPCs
    defender_loses: float
    fallen: float  # how many attackers, if they win


def army(rows: list[Row]) -> Army:
    rows.sort()
    fire = strength = variance = worth = 0.0
    for price, hits, count in reversed(rows):
        middle = fire + hits * (count + 1) / 2
        strength += count * middle
        variance += count * middle * middle
        fire += hits * count
        worth += price * count
    return Army(rows, strength, variance * SCATTER, fire, worth)


def _toll(side: Army, damage: float, volley: float) -> tuple[float, float]:
    """How many of the winners fall, and their worth. The losers always get one volley in."""
    fire, fallen = side.fire, 0.0
    for _, hits, count in side.rows:
        whole = count * (fire - hits * (count - 1) / 2)
        if whole >= damage:
            top = fire + hits / 2
            if hits and top * top > 2 * hits * damage:
                fallen += (top - sqrt(top * top - 2 * hits * damage)) / hits
            elif fire:
                fallen += damage / fire
            break
        damage, fire, fallen = damage - whole, fire - hits * count, fallen + count
    left = fallen = hypot(fallen, volley)
    worth = 0.0
    for price, _, count in side.rows:
        if left <= count:
            return fallen, worth + price * left
        left, worth = left - count, worth + price * count
    return fallen, worth


def clash(attack: Army, defence: Army, planes: float = 0.0) -> Outcome:
    """`planes` is the strength of the attackers that are lost last, and can't capture."""
    a, d = attack.strength, defence.strength
    if not a:
        return Outcome(0.0, 0.0, attack.worth if d else 0.0, 0.0, 0.0)
    if not d:
        return Outcome(1.0, 1.0, 0.0, defence.worth, 0.0)
    # Only the losses that happen add to the scatter.
    if a > d:
        spread = sqrt(attack.variance * d / a + defence.variance)
    else:
        spread = sqrt(attack.variance + defence.variance * a / d)
    z = (a - d) / spread
    win = 0.5 + 0.5 * erf(z * 0.70711)
    density = 0.39894 * exp(-z * z / 2) * spread
    fallen = ours = theirs = 0.0
    if win > 0.002:
        fallen, ours = _toll(attack, max(d - density / win, d / 4), min(defence.fire, a) * win)
    if win < 0.998:
        lose = 1 - win
        theirs = _toll(defence, max(a - density / lose, a / 4), min(attack.fire, d) * lose)[1]
    capture = 0.5 + 0.5 * erf((z - (planes + 0.2 * defence.fire) / spread) * 0.70711)
    return Outcome(
        win,
        capture,
        win * ours + (1 - win) * attack.worth,
        win * defence.worth + (1 - win) * theirs,
        fallen,
    )
