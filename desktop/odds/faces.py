"""The chips that carry a chance. Like counters, they look the same in both themes."""

from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

import assets
from assets import palette
from desktop.board.art import blank, draw_centred, draw_fitted, faded, font, smooth_painter
from desktop.board.faces import NIGHT, draw_emblem
from desktop.odds.forecasts import Forecast
from desktop.odds.wording import NEGLIGIBLE, headline, margin, percent
from rules.engine.state import RAID
from rules.odds import Threat

GRAVE, REAL = 0.6, 0.25  # the least chances of such threats
# Ground, edge and ink. Threats differ in lightness too, for those who can't tell the hues.
_LOOKS = {
    "attack": (NIGHT, palette.GOLD, "#FFF6DC"),
    "grave": ("#C4160F", "#FFFFFF", "#FFFFFF"),
    "real": ("#FFC247", NIGHT, NIGHT),
    "slight": (NIGHT, "#7FD6A4", "#CFF3DE"),
}


class Face(Struct, frozen=True):
    figure: str
    aside: str = ""
    share: float | None = 0  # of its ring, if it has one
    look: str = "attack"
    power: str = ""  # an emblem, or else an icon, takes the ring's place
    icon: str = ""


def attack_face(forecast: Forecast, brief: bool = False) -> Face:
    """A brief one leaves it to the side panel to say what the odds leave out."""
    line, odds = headline(forecast), forecast.odds
    if not odds:
        return Face("?" if forecast.problem else "···")
    unarmed = f"without {forecast.without}" if forecast.without and not brief else ""
    if forecast.mission == RAID:
        return Face(line.figure, f"IPCs {unarmed}".strip(), icon="raid")
    aside = f"{line.margin} {unarmed}".strip()
    if not forecast.mission and odds.capture < NEGLIGIBLE < odds.attacker_wins:  # no troops
        return Face(line.figure, f"wins {percent(odds.attacker_wins)} {aside}".strip())
    return Face(line.figure, aside, round(line.share, 2))


def threat_face(threat: Threat, brief: bool = False) -> Face:
    chance = threat.odds.capture
    look = "grave" if chance >= GRAVE else "real" if chance >= REAL else "slight"
    if brief:
        return Face(percent(chance), margin(threat.odds), None, look)
    aside = f"{margin(threat.odds)} ×{sum(threat.units.values())}".strip()
    return Face(percent(chance), aside, look=look, power=threat.power)


def draw_ring(painter: QPainter, box: QRectF, share: float, ink: str, rest: QColor) -> None:
    width = box.height() / 5
    box = box.adjusted(width / 2, width / 2, -width / 2, -width / 2)
    for colour, part in ((rest, 1.0), (QColor(ink), share)):
        painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(box, 90 * 16, -round(360 * 16 * part))


@lru_cache(maxsize=128)
def chip_pixmap(face: Face, height: int, ratio: float) -> QPixmap:
    ground, edge, ink = _LOOKS[face.look]
    tall = round(height * ratio)
    large, small = font(tall * 0.62, 700), font(tall * 0.48, 600)
    figure = QFontMetricsF(large).horizontalAdvance(face.figure) + 2
    aside = QFontMetricsF(small).horizontalAdvance(f" {face.aside}") + 2 if face.aside else 0
    start = tall * (0.3 if face.share is None else 0.96)
    image = blank(round(start + tall * 0.34 + figure + aside), tall)
    with smooth_painter(image) as painter:
        line = 1.4 * ratio
        painter.setPen(QPen(QColor(edge), line))
        painter.setBrush(QColor(ground))
        box = QRectF(image.rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2)
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        inset = tall * (0.1 if face.power else 0.19)
        disc = QRectF(inset, inset, tall - 2 * inset, tall - 2 * inset)
        if face.power:
            draw_emblem(painter, disc, face.power)
        elif face.icon:
            draw_fitted(painter, assets.icon(face.icon), disc.translated(line, 0), edge)
        elif face.share is not None:
            draw_ring(painter, disc, face.share, edge, faded(ink, 0.2))
        painter.setPen(QColor(ink))
        painter.setFont(large)
        draw_centred(painter, QRectF(start, 0, figure, tall), face.figure)
        if face.aside:
            painter.setFont(small)
            draw_centred(painter, QRectF(start + figure, 0, aside, tall), face.aside)
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)
