"""A guess at a battle in microseconds, since a plan weighs thousands. Exact odds take too long.

Fought as a flow, a battle takes the same `strength` from both sides: the sum, over the units
lost, of the firepower that the side still had. So the stronger wins, give or take the dice.
"""

from math import ceil, erf, exp, hypot, sqrt
from typing import NamedTuple

Row = tuple[float, float, float]  # what one is worth, the hits that it scores a round, how many

# Fitted to the exact odds of battles among Classic's units.
SCATTER = 0.77  # the variance of a volley, for each hit expected
SPARED = 0.63  # how much less of it a side adds that will not lose everything
DRAWN = 0.18  # both sides can fall in the last round
TILT = 0.26  # a winner has usually been lucky
LEAST = 0.24  # of the loser's strength, however lucky
VOLLEY = 1.17  # the volleys that a loser gets in, however weak
BUNCHED = 0.94  # losses come in runs, so none at all is likelier
LAST_VOLLEY = 0.83  # can still take the last troops
FEW = 7  # troops


class Army(NamedTuple):
    rows: list[Row]  # in order of loss
    strength: float
    variance: float
    fire: float
    worth: float
    troops: float = 0.0  # those that are not planes, if it has any planes


class Outcome(NamedTuple):
    win: float
    capture: float
    attacker_loses: float  # IPCs
    defender_loses: float
    fallen: float  # how many attackers, if they win


def army(rows: list[Row], troops: float = 0.0) -> Army:
    rows.sort()
    fire = strength = variance = worth = 0.0
    for price, hits, count in reversed(rows):
        middle = fire + hits * (count + 1) / 2
        strength += count * middle
        variance += count * middle * middle
        fire += hits * count
        worth += price * count
    return Army(rows, strength, variance * SCATTER, fire, worth, troops)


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
    left = fallen = hypot(fallen, volley * VOLLEY)
    worth = 0.0
    for price, _, count in side.rows:
        if left <= count:
            return fallen, worth + price * left
        left, worth = left - count, worth + price * count
    return fallen, worth


def _at_most(count: float, mean: float) -> float:
    """The chance that fewer than `count` fall, where losses are few enough to be Poisson's."""
    term = total = exp(-mean)
    for fallen in range(1, ceil(count)):
        term *= mean / fallen
        total += term * min(count - fallen, 1.0)
    return total * min(count, 1.0)


def _normal(z: float) -> float:
    return 0.5 + 0.5 * erf(z * 0.70711)


def clash(attack: Army, defence: Army, planes: float = 0.0) -> Outcome:
    """`planes` is the strength of the attackers that are lost last, and can't capture."""
    a, d = attack.strength, defence.strength
    if not a:
        return Outcome(0.0, 0.0, attack.worth if d else 0.0, 0.0, 0.0)
    if not d:
        return Outcome(1.0, 1.0, 0.0, defence.worth, 0.0)
    # Only the losses that happen add to the scatter.
    if a > d:
        spread = sqrt(attack.variance * (d / a) ** SPARED + defence.variance)
    else:
        spread = sqrt(attack.variance + defence.variance * (a / d) ** SPARED)
    z = (a - d) / spread
    win = _normal(z - DRAWN * min(attack.fire, defence.fire) / spread)
    lose = _normal(-z - DRAWN * min(attack.fire, defence.fire) / spread)
    density = TILT * exp(-z * z / 2) * spread
    fallen = ours = theirs = 0.0
    if win > 0.002:
        fallen, ours = _toll(attack, max(d - density / win, d * LEAST), min(defence.fire, a) * win)
    if lose > 0.002:
        theirs = _toll(defence, max(a - density / lose, a * LEAST), min(attack.fire, d) * lose)[1]
    if not planes:
        capture = win
    elif attack.troops < FEW:
        capture = win * _at_most(attack.troops, fallen * BUNCHED)
    else:
        capture = min(win, _normal(z - (planes + LAST_VOLLEY * defence.fire) / spread))
    return Outcome(
        win,
        capture,
        win * ours + (1 - win) * attack.worth,
        (1 - lose) * defence.worth + lose * theirs,
        fallen,
    )
