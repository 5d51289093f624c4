"""The table's colours, as hex strings."""

from typing import NamedTuple
from zlib import crc32

SEA = "#0F2131"
GLOW = "#26566E"
PANEL = "#111923"
INK = "#161B22"
PAPER = "#FBF6EC"
GOLD = "#F2CE78"
DANGER = "#FF7A6B"
NEUTRAL = "#BFC2C6"


class PowerColours(NamedTuple):
    land: str
    counter: str  # Light, to carry an INK silhouette.
    label: str  # Text that is legible on the land.


# These lands stay distinct under the three common kinds of colour blindness.
_POWERS = {
    "ussr": PowerColours("#9C4640", "#F0928A", PAPER),
    "germany": PowerColours("#657089", "#B4C3E0", PAPER),
    "uk": PowerColours("#DEC48E", "#F7E9C6", INK),
    "japan": PowerColours("#DA8A38", "#FFC070", INK),
    "usa": PowerColours("#659C80", "#A5DCC6", INK),
    "china": PowerColours("#A08DBF", "#DCC8F5", INK),
    "communists": PowerColours("#B04A78", "#F8B4D2", PAPER),
}

_SPARES = (
    PowerColours("#7A5596", "#D2B4EA", PAPER),
    PowerColours("#5CA3CF", "#ABDBF7", INK),
    PowerColours("#77563A", "#D6B08C", PAPER),
    PowerColours("#A9B04E", "#DEE596", INK),
    PowerColours("#D487A8", "#F8C2D9", INK),
    PowerColours("#24727A", "#86D5DC", PAPER),
    PowerColours("#4F6B2F", "#B0D189", PAPER),
)


def colours(power: str) -> PowerColours:
    """A power's colours; any other name gets spare ones, the same on every run."""
    # Not hash(), which changes from one process to the next.
    return _POWERS.get(power) or _SPARES[crc32(power.encode()) % len(_SPARES)]
