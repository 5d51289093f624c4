"""A game file's kinds of unit, each with the printed unit that is nearest to it."""

from msgspec import Struct

from rules.editions.classic.units import ClassicUnits
from rules.files.names import UNIT_FORMS, folded
from rules.files.triplea.game_file import GameFile, Options

PRINTED = ClassicUnits().unit_kinds({})
SPELLINGS = {
    folded(name): id
    for id, kind in PRINTED.items()
    for name in (id, kind.name, kind.plural, *UNIT_FORMS[id])
}


class Piece(Struct, frozen=True, kw_only=True):
    name: str  # as in the file
    model: str | None  # None for a building, or anything else that neither moves nor fights
    attack: int
    defense: int
    move: int
    knack: bool  # it blitzes, bombards or raids, as its domain allows
    bulk: int  # the room that it takes aboard, or 0 if it can't board
    hold: int  # room for land units
    deck: int  # room for aircraft


def printed_name(name: str) -> str | None:
    """The printed unit that a name means to us."""
    return SPELLINGS.get(folded(name))


def read_piece(game: GameFile, name: str) -> Piece:
    options = game.options("Unit", name)
    attack, defense, move = map(options.number, ("attack", "defense", "movement"))
    air, sea = options.flag("isAir"), options.flag("isSea")
    bulk = max(options.number("carrierCost" if air else "transportCost"), 0)
    hold, deck = (max(options.number(f"{k}Capacity"), 0) if sea else 0 for k in _ROOM)
    knack = options.flag("isStrategicBomber" if air else "canBombard" if sea else "canBlitz")
    if air and (targets := options.names("bombingTargets")):
        knack &= any(_builds(game.options("Unit", target)) for target in targets)
    if not (air or sea or attack or defense) and _builds(options):
        model: str | None = "factory"
    elif not (air or sea or attack or defense) and options.flag("isAA", "isAAforCombatOnly"):
        model = "aa_gun"
    elif options.flag("isInfrastructure") or not (attack or defense or move):
        model = None
    elif sea and options.flag("isSub", "isFirstStrike"):
        model = "submarine"
    elif sea:
        model = "carrier" if deck else "transport" if hold and attack < 2 else "battleship"
    else:
        light, heavy = ("fighter", "bomber") if air else ("infantry", "armor")
        heavier = (knack and not bulk) if air else (knack or move > 1)
        named = printed_name(name)
        model = named if named in (light, heavy) else heavy if heavier else light
    return Piece(
        name=name,
        model=model,
        attack=attack,
        defense=defense,
        move=move,
        knack=knack,
        bulk=bulk,
        hold=hold,
        deck=deck,
    )


_ROOM = ("transport", "carrier")


def _builds(options: Options) -> bool:
    return options.flag("isFactory", "canProduceUnits")
