"""The answer, and the sums from which it is made."""

from collections import defaultdict
from math import sqrt

from msgspec import Struct

from rules.odds.questions import Force

Left = tuple[tuple[str, int], ...]  # a force, sorted by kind
_Z = 1.96  # standard errors in a 95% margin


class Survivors(Struct, frozen=True):
    units: Force
    chance: float


class Fate(Struct, frozen=True):
    """What becomes of one side."""

    survivors: tuple[Survivors, ...]  # when the fighting stops; the largest force first
    ipc_loss: float  # expected, with cargo, ditched planes and any sea battle before a landing

    @property
    def spread(self) -> list[float]:
        """The chance that 0, 1, 2... units are left."""
        sizes = [sum(left.units.values()) for left in self.survivors]
        chances = [0.0] * (max(sizes) + 1)
        for size, left in zip(sizes, self.survivors, strict=True):
            chances[size] += left.chance
        return chances

    @property
    def units_left(self) -> float:
        return sum(size * chance for size, chance in enumerate(self.spread))


class Odds(Struct, frozen=True):
    """The first five chances add up to 1. A side wins when only it has units left."""

    attacker_wins: float
    defender_wins: float
    draw: float  # both sides are destroyed
    retreat: float
    standoff: float  # both sides remain, though the attacker did not retreat
    capture: float  # troops take the territory; at sea, the attacker wins
    attacker: Fate
    defender: Fate
    damage: dict[int, float]  # a raid's: the chance that the defender pays each sum
    battles: int = 0  # how many were fought, if the figures are sampled
    why_sampled: str = ""

    @property
    def exact(self) -> bool:
        return not self.battles

    @property
    def margin(self) -> float:
        """Each chance is within this of the truth 19 times in 20."""
        if self.exact:
            return 0.0
        chances = (self.attacker_wins, self.defender_wins, self.draw, self.retreat, self.standoff)
        widest = min((*chances, self.capture), key=lambda chance: abs(chance - 0.5))
        # Agresti and Coull's interval, which holds near 0 and 1 too, about the figure as sampled.
        count = self.battles + _Z**2
        middle = (widest * self.battles + _Z**2 / 2) / count
        return _Z * sqrt(middle * (1 - middle) / count) + abs(middle - widest)

    @property
    def expected_damage(self) -> float:
        return sum(ipcs * chance for ipcs, chance in self.damage.items())


def ending(left: tuple[Left, Left], retreated: bool) -> str:
    attackers, defenders = left
    if attackers and defenders:
        return "retreat" if retreated else "standoff"
    return "attacker_wins" if attackers else "defender_wins" if defenders else "draw"


class Ledger:
    """Endings and losses, each weighted by its chance. The attacker comes first in pairs."""

    def __init__(self) -> None:
        self.endings = defaultdict[str, float](float)
        self.captures = 0.0
        self.left = (defaultdict[Left, float](float), defaultdict[Left, float](float))
        self.losses = [0.0, 0.0]
        self.damage = defaultdict[int, float](float)

    def end(self, chance: float, name: str, left: tuple[Left, Left], captured: bool) -> None:
        attackers, defenders = left
        self.endings[name] += chance
        self.captures += chance * captured
        self.left[0][attackers] += chance
        self.left[1][defenders] += chance

    def odds(self, battles: int = 0, why_sampled: str = "") -> Odds:
        whole = sum(self.endings.values())

        def fate(side: int) -> Fate:
            found = [Survivors(dict(left), p / whole) for left, p in self.left[side].items()]
            found.sort(key=lambda left: -sum(left.units.values()))
            return Fate(tuple(found), max(self.losses[side], 0.0) / whole)

        names = ("attacker_wins", "defender_wins", "draw", "retreat", "standoff")
        wins, fails, draw, retreat, standoff = (self.endings[name] / whole for name in names)
        damage = {ipcs: chance / whole for ipcs, chance in sorted(self.damage.items())}
        chances = (wins, fails, draw, retreat, standoff, self.captures / whole)
        return Odds(*chances, fate(0), fate(1), damage, battles, why_sampled)
