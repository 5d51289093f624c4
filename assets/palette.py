"""The table's colours, as hex strings."""

from collections.abc import Iterator, Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from contextlib import contextmanager
from contextvars import ContextVar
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


class Livery(NamedTuple):
    colours: PowerColours
    letters: str  # of its emblem, if it has no art


Liveries = dict[str, Livery]  # of the powers of a player's own board

worn: Liveries = {}  # those of the board in the window
_borrowed = ContextVar[Liveries]("borrowed")


@contextmanager
def wearing(liveries: Liveries) -> Iterator[None]:
    """For one thread to draw another board than the window's."""
    token = _borrowed.set(liveries)
    try:
        yield
    finally:
        _borrowed.reset(token)


def colours(power: str) -> PowerColours:
    """A power's colours; any other name gets spare ones, the same on every run."""
    if livery := _borrowed.get(worn).get(power):
        return livery.colours
    # Not hash(), which changes from one process to the next.
    return _POWERS.get(power) or _SPARES[crc32(power.encode()) % len(_SPARES)]


def letters(power: str) -> str:
    livery = _borrowed.get(worn).get(power)
    return livery.letters if livery else power[:1].upper()


def liveries(names: Mapping[str, str], chosen: Mapping[str, str | None]) -> Liveries:
    """From each power's name, and the colour of its land if the board gives one."""
    spares = [*_SPARES, *(own for id, own in _POWERS.items() if id not in names)]
    found: Liveries = {}
    for number, id in enumerate(sorted(names)):  # a set-up may change the order of turns
        if land := chosen.get(id):
            tints = _from_land(*rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(land[1:]))))
        elif id in _POWERS or spares:
            tints = _POWERS.get(id) or spares.pop(0)
        else:
            tints = _from_land(number * 0.382 % 1, 0.36 + number % 3 * 0.16, 0.4)
        found[id] = Livery(tints, _letters(id, names, {each.letters for each in found.values()}))
    return found


def _from_land(hue: float, lightness: float, saturation: float) -> PowerColours:
    """Toned so that the land stands out from the sea, and counters from the land."""
    lightness += max(0.5 - lightness, 0) * min(saturation, 0.5)  # or dark hues would be mud
    lightness, saturation = min(max(lightness, 0.25), 0.76), min(saturation, 0.42)
    land = red, green, blue = hls_to_rgb(hue, lightness, saturation)
    counter = hls_to_rgb(hue, 0.76 + 0.4 * max(lightness - 0.45, 0), min(saturation * 1.5, 0.85))
    luminance = 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2
    one, other = (f"#{bytes(round(255 * c) for c in rgb).hex().upper()}" for rgb in (land, counter))
    return PowerColours(one, other, INK if luminance > 0.19 else PAPER)


def _letters(power: str, names: Mapping[str, str], taken: set[str]) -> str:
    """An initial, and a second letter if another power has the same."""
    name = names[power].removeprefix("The ")
    first = name[:1].upper()
    if sum(other.removeprefix("The ")[:1].upper() == first for other in names.values()) == 1:
        return first
    initials = [word[0].upper() for word in name.replace("_", " ").split()[1:]]
    seconds = (*initials, *filter(str.isalnum, name[1:].lower()), *"123456789")
    return next((first + second for second in seconds if first + second not in taken), first)
