"""SVG files: what Qt writes, made lean, and with type that is right in any program.

Browsers set the text in the fonts that the file carries. Most editors and converters ignore such
fonts, so they are given each letter's outline, under text that is clear but still there to find.
"""

import re
from base64 import b64encode
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QRawFont
from PySide6.QtSvg import QSvgGenerator

import assets
from desktop.board.art import font
from desktop.export.page import Page, printable
from desktop.export.sizes import DEFAULT_WIDTH

EM = 1000  # the size of the letters' outlines
_TYPE = ("font-family", "font-size", "font-weight", "font-style")
_LONG_DECIMALS = re.compile(r"(\.\d\d)\d+(?![\de])")
_SHOW_TEXT = "@supports (font-display:swap){.letters{display:none}text{fill-opacity:1}}"


def svg_bytes(page: Page, width: int, title: str) -> bytes:
    page.check_height(width)
    buffer, size = QBuffer(), QSize(DEFAULT_WIDTH, page.height_at(DEFAULT_WIDTH))
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    generator.setTitle(printable(title) or "Bridgehead")
    generator.setDescription("Made with Bridgehead")
    with QPainter(generator) as painter:
        page.paint(painter, size.width())

    root = fromstring(bytes(buffer.data().data()))
    for element in root.iter():
        element.tag = element.tag.partition("}")[2]
    root.attrib |= {
        "xmlns": "http://www.w3.org/2000/svg",
        "xmlns:xlink": "http://www.w3.org/1999/xlink",
        "width": str(width),
        "height": str(page.height_at(width)),
    }
    _tidy(root)
    _Typesetter(root).set_all()
    data: bytes = tostring(root, "utf-8", xml_declaration=True)
    return data


def _tidy(parent: Element) -> None:
    """Qt opens a group for each change of pen, and most stay empty."""
    for child in parent:
        _tidy(child)
        for name in (*(_TYPE if child.tag == "g" else ()), "vector-effect"):
            child.attrib.pop(name, None)
        for name in child.attrib.keys() & {"d", "points"}:
            child.set(name, _LONG_DECIMALS.sub(r"\1", child.attrib[name]))
        if child.get("stroke") == "#000000":  # how Qt writes the absent outline of SVG art
            child.set("stroke", "none")
        child.tail = "\n"
    parent[:] = [child for child in parent if len(child) or child.tag != "g"]


def _path_data(path: QPainterPath) -> str:
    kinds = QPainterPath.ElementType
    commands = {kinds.MoveToElement: "M", kinds.LineToElement: "L", kinds.CurveToElement: "C"}
    points = map(path.elementAt, range(path.elementCount()))
    return "".join(f"{commands.get(at.type, ' ')}{at.x:.0f},{at.y:.0f}" for at in points)


class _Typesetter:
    def __init__(self, root: Element) -> None:
        self._root, self._defs = root, Element("defs")
        self._letters: dict[tuple[str, int, bool], str] = {}

    def set_all(self) -> None:
        for group in list(self._root.iter("g")):
            for text in group.findall("text"):
                group.insert(list(group).index(text), self._outlines(text))
                text.set("fill-opacity", "0")
                text.set("font-family", f"'{assets.FONT_FAMILY}', sans-serif")
        used = {(weight, italic) for _, weight, italic in self._letters}
        styles = [_SHOW_TEXT]
        for path in assets.FONT_FILES:
            data = path.read_bytes()
            face = QRawFont(data, EM)
            italic = face.style() != QFont.Style.StyleNormal
            if (face.weight(), italic) in used:
                styles.append(
                    f"@font-face{{font-family:'{assets.FONT_FAMILY}';font-weight:{face.weight()};"
                    f"font-style:{'italic' if italic else 'normal'};"
                    f"src:url(data:font/ttf;base64,{b64encode(data).decode()})}}"
                )
        SubElement(self._defs, "style").text = "\n".join(styles)
        self._root.insert(2, self._defs)

    def _outlines(self, text: Element) -> Element:
        facts, words = text.attrib, text.text or ""
        weight, italic = int(facts["font-weight"]), facts["font-style"] != "normal"
        face = font(EM, weight, italic)
        metrics = QFontMetricsF(face)
        place = f"translate({facts['x']},{facts['y']}) scale({float(facts['font-size']) / EM})"
        looks = {"fill": facts["fill"], "fill-rule": "nonzero", "stroke": "none"}
        group = Element("g", {"class": "letters", "transform": place, "fill-opacity": "1", **looks})
        # Scripts whose letters join or change places are outlined a run at a time.
        parts = list(words) if max(words, default="") < "\u0250" else [words]
        done = ""
        for part in parts:
            done += part
            if part.isspace():
                continue
            if (key := (part, weight, italic)) not in self._letters:
                self._letters[key] = f"letter{len(self._letters)}"
                outline = QPainterPath()
                outline.addText(0, 0, face, part)
                SubElement(self._defs, "path", id=self._letters[key], d=_path_data(outline))
            x = metrics.horizontalAdvance(done) - metrics.horizontalAdvance(part)
            SubElement(group, "use", {"xlink:href": f"#{self._letters[key]}", "x": f"{x:.0f}"})
        return group
