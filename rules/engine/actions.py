"""Everything a player can do. `power` may be left out when one power has the turn."""

from msgspec import Struct

Forces = dict[str, dict[str, int]]  # units, by power and kind


class Refused(Exception):
    """An action breaks a rule. Says why in a player's words, and which rule."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(f"{reason} ({rule})" if rule else reason)
        self.reason = reason
        self.rule = rule


class _Action(Struct, frozen=True, omit_defaults=True, tag_field="do", gc=False):
    pass


class Research(_Action, frozen=True, tag="research"):
    dice: int
    power: str | None = None


class Buy(_Action, frozen=True, tag="buy"):
    units: dict[str, int]
    power: str | None = None


class PutBack(_Action, frozen=True, tag="put-back"):
    """Return units bought in this phase."""

    units: dict[str, int]
    power: str | None = None


class Move(_Action, frozen=True, tag="move"):
    """Units go along a path. Troops whose path touches the sea board, sail and land."""

    units: tuple[str, ...]
    path: tuple[str, ...]
    ship: str | None = None  # the transport to use; left out, the best is picked
    fetch: tuple[str, ...] = ()  # that ship's way to the zone where the troops board
    mission: str | None = None  # what they do there instead of fighting, such as "raid"


class Fight(_Action, frozen=True, tag="fight"):
    """Open a battle, or carry out a mission such as a raid."""

    space: str
    power: str | None = None
    mission: str | None = None


class Use(_Action, frozen=True, tag="use"):
    """Take up something that a rule offers, such as a rocket shot."""

    offer: str
    space: str | None = None
    detail: str = ""


class Choose(_Action, frozen=True, tag="choose"):
    """Answer the open decision."""

    option: str
    units: tuple[str, ...] = ()
    number: int = 0


class Place(_Action, frozen=True, tag="place"):
    space: str
    units: dict[str, int]
    power: str | None = None


class EndPhase(_Action, frozen=True, tag="end-phase"):
    pass


class Concede(_Action, frozen=True, tag="concede"):
    side: str


class TakeBack(_Action, frozen=True, tag="take-back"):
    """Cancel some of this phase's moves or placements, named by their place in the history."""

    entries: tuple[int, ...]


class Edit(_Action, frozen=True, tag="edit"):
    """Change the position by hand. Each entry replaces the game's; the rest stays."""

    owners: dict[str, str | None] = {}  # None makes it neutral
    money: dict[str, int] = {}
    technologies: dict[str, tuple[str, ...]] = {}
    units: dict[str, Forces] = {}
    damage: dict[str, Forces] = {}  # among those units
    bought: Forces | None = None
    round: int | None = None
    turn: tuple[str, ...] = ()
    phase: str | None = None
    purses: dict[str, int] = {}
    records: dict[str, int | str] = {}


Action = (
    Research
    | Buy
    | PutBack
    | Move
    | Fight
    | Use
    | Choose
    | Place
    | EndPhase
    | Concede
    | TakeBack
    | Edit
)
