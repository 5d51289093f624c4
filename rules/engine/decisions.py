"""The steps still to come, and the questions that they put to players."""

from msgspec import Struct

from rules.engine.actions import Choose, Refused
from rules.engine.matching import Demand, assign


class Hits(Struct, frozen=True):
    """Hits that can fall only on certain units."""

    count: int
    targets: tuple[str, ...]
    then: tuple[tuple[str, ...], ...] = ()  # where any that are left over fall, in order


class Step(Struct, frozen=True, omit_defaults=True):
    """One small piece of the turn. It is data, so a game can be saved between any two."""

    name: str
    power: str = ""
    space: str = ""
    detail: str = ""
    units: tuple[str, ...] = ()
    hits: tuple[Hits, ...] = ()
    rule: str = ""  # the rule behind it, where that is not the one that defines the step
    answer: Choose | None = None  # set when the step runs again after its question


class Option(Struct, frozen=True, omit_defaults=True):
    id: str
    label: str
    space: str | None = None  # clicking this space picks the option, whose id it is too
    takes_units: bool = False
    takes_number: bool = False
    detail: str = ""  # a sentence on what it does


class Decision(Struct, frozen=True, omit_defaults=True):
    """Pick one option and, if that option takes them, some units or a number."""

    topic: str
    powers: tuple[str, ...]  # who decides
    prompt: str
    options: tuple[Option, ...]
    default: Choose  # always legal
    units: tuple[str, ...] = ()
    least: int = 0  # units picked, or the number named
    most: int = 0
    hits: tuple[Hits, ...] = ()  # if given, each unit picked must take one of these
    rule: str = ""  # the clause that sets the choices
    secret: bool = False  # the other players must not see the answer

    def check(self, choice: Choose) -> None:
        option = next((o for o in self.options if o.id == choice.option), None)
        if option is None:
            labels = "; ".join(o.label for o in self.options)
            raise Refused(f"That is not one of the choices ({labels}).", self.rule)
        if option.takes_number and not self.least <= choice.number <= self.most:
            limits = f"from {self.least} to {self.most}"
            raise Refused(f"Name a number {limits}, not {choice.number}.", self.rule)
        if choice.number and not option.takes_number:
            raise Refused("That choice takes no number.")
        picked = set(choice.units)
        if not option.takes_units:
            if picked:
                raise Refused("That choice takes no units.")
            return
        if len(picked) < len(choice.units) or not picked <= set(self.units):
            raise Refused("Those units can't be picked here.", self.rule)
        if not self.least <= len(picked) <= self.most:
            count = self.least if self.least == self.most else f"{self.least} to {self.most}"
            raise Refused(f"Pick {count}, not {len(picked)}.", self.rule)
        if self.hits and len(absorb(self.hits, choice.units)) < len(picked):
            raise Refused("Some of these hits can't fall on those units.", self.rule)


def absorb(hits: tuple[Hits, ...], units: tuple[str, ...]) -> tuple[str, ...]:
    """As many of `units` as the hits can destroy, earlier ones first."""
    targets = [set(group.targets) for group in hits]
    demands = [Demand(1, [i for i, t in enumerate(targets) if unit in t]) for unit in units]
    taken = assign(demands, {i: group.count for i, group in enumerate(hits)})
    return tuple(unit for unit, count in zip(units, taken, strict=True) if count)
