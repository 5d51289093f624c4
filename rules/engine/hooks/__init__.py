"""The questions that the engine asks of rules. This package is the one list of them.

A rule overrides the hooks it needs. Hooks that adjust a value get it as the last argument,
as earlier rules left it. Rules run in order of `priority`, then id.
"""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec import Struct

from rules.engine.hooks.battle import BattleHooks, Role
from rules.engine.hooks.building import BuildingHooks
from rules.engine.hooks.display import DisplayHooks, Gauge, Sign
from rules.engine.hooks.gun import GunHooks
from rules.engine.hooks.land import LandHooks, Moment
from rules.engine.hooks.movement import MovementHooks
from rules.engine.hooks.turn import Offer, Phase, StepRunner, Technology, TurnHooks

__all__ = [
    "HOOKS",
    "Gauge",
    "Moment",
    "Offer",
    "Phase",
    "Role",
    "Rule",
    "Setting",
    "Sign",
    "StepRunner",
    "Technology",
]


class Setting(Struct, frozen=True):
    """One of a rule's options: a tick box if its default is True or False, else a number."""

    id: str
    label: str
    default: int
    least: int = 0
    most: int = 99
    reconstructed: bool = False  # the source refers to the figure, but does not give it


class Rule(TurnHooks, BuildingHooks, LandHooks, MovementHooks, BattleHooks, GunHooks, DisplayHooks):
    """A plugin: a technology, a canal, a victory condition or a house rule."""

    id: ClassVar[str]
    title: ClassVar[str]
    description: ClassVar[str] = ""
    rulings: ClassVar[tuple[str, ...]] = ()  # our readings, where the source is silent
    credit: ClassVar[str] = ""  # if it is not its pack's
    options: ClassVar[tuple[Setting, ...]] = ()
    needs: ClassVar[tuple[str, ...]] = ()
    # For editions that it was not written for: the premises that it rests on
    # (optional/premises.py), and the powers, spaces and canals that it names.
    assumes: ClassVar[tuple[str, ...]] = ()
    conflicts: ClassVar[Mapping[str, str]] = {}  # why, by id; one side may name it for both
    replaces: ClassVar[tuple[str, ...]] = ()  # printed rules; its parts may take their ids
    reconstructed: ClassVar[bool] = False  # the source refers to the rule, but does not give it
    priority: ClassVar[int] = 0

    def __init__(self, /, **values: int) -> None:
        """Values that are not this rule's options are ignored, so parts can share them."""
        self.option = {option.id: values.get(option.id, option.default) for option in self.options}
        self.met: frozenset[str] = frozenset()  # needs that the edition meets by itself

    def __init_subclass__(cls) -> None:
        for name, member in vars(cls).items():
            if callable(member) and not name.startswith("_") and not hasattr(Rule, name):
                raise TypeError(f"{cls.__name__}.{name} is not a hook; start other methods with _")

    def parts(self) -> Iterable["Rule"]:
        """Which plugins come with this one? A mechanism that several rules bring is added once."""
        return ()


HOOKS = {
    name: hook
    for group in Rule.__bases__
    for name, hook in vars(group).items()
    if not name.startswith("_")
}
