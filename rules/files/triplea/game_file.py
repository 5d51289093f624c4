"""A TripleA game file, read as it is written. Entities are refused, and no DTD is fetched."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from maps.triplea.source import BadMap
from rules.files.triplea.variables import Variables

MAX_TAGS = 500_000
MAX_ATTRIBUTES = 1_000_000

# As old files spell them.
_SPELLINGS = (("attatch", "attach"), ("impassible", "impassable"))


class Option(NamedTuple):
    name: str  # as written
    value: str


class Attachment(NamedTuple):
    kind: str  # its Java class, less "Attachment": Territory, Unit, Canal, Trigger...
    target: str
    name: str
    options: list[Option]


class Options:
    """Values by name in any letter case, and which of them nobody has asked for."""

    def __init__(self) -> None:
        self._given: dict[str, list[Option]] = {}
        self._asked: set[str] = set()

    def add(self, option: Option) -> None:
        self._given.setdefault(_key(option.name), []).append(option)

    def every(self, name: str) -> list[str]:
        self._asked.add(_key(name))
        return [option.value for option in self._given.get(_key(name), ())]

    def text(self, name: str) -> str:
        return next(reversed(self.every(name)), "")

    def names(self, name: str) -> list[str]:
        return [each for value in self.every(name) for each in map(tidy, value.split(":")) if each]

    def flag(self, *names: str) -> bool:
        return "true" in [self.text(name).lower() for name in names]

    def number(self, name: str, default: int = 0) -> int:
        return whole(text, name) if (text := self.text(name)) else default

    def unasked(self) -> list[Option]:
        """Those that say something: one that is off, or zero, leaves nothing to carry over."""
        last = (given[-1] for key, given in self._given.items() if key not in self._asked)
        return [option for option in last if option.value.lower() not in ("", "false", "0")]


class GameFile:
    def __init__(self, data: bytes) -> None:
        self.root = _parsed(data)
        self.title = next((info.get("name", "") for info in self.each("info")), "")
        self.properties = Options()
        for element in self.root.iterfind("propertylist/property"):
            value = element.get("value") or element.findtext("value", "")
            self.properties.add(Option(element.get("name", ""), tidy(value)))
        self.attachments = list(self._attachments())
        self._options: dict[tuple[str, str], Options] = {}
        for attachment in self.attachments:
            options = self.options(attachment.kind, attachment.target)
            for option in attachment.options:
                options.add(option)

    def each(self, path: str) -> Iterator[dict[str, str]]:
        """The attributes of the elements at a path. Tags and keys are in lower case."""
        return (element.attrib for element in self.root.iterfind(path))

    def names(self, path: str) -> list[str]:
        return list(dict.fromkeys(each["name"] for each in self.each(path) if each.get("name")))

    def options(self, kind: str, target: str) -> Options:
        """Those of all the attachments of one kind to a territory, unit or player."""
        return self._options.setdefault((kind, target), Options())

    def _attachments(self) -> Iterator[Attachment]:
        variables = Variables(self.root)
        for element in self.root.iterfind("attachmentlist/attachment"):
            java = element.get("javaclass", "").rpartition(".")[2]
            kind = re.sub("Attat?chment$", "", java)
            options = [
                [each.get(key, "") for key in ("name", "value")]
                for each in element.iterfind("option")
            ]
            for fill in variables.rounds(element.get("foreach", "")):
                target, name = fill(element.get("attachto", "")), fill(element.get("name", ""))
                yield Attachment(kind, target, name, [Option(*map(fill, o)) for o in options])


def tidy(text: str) -> str:
    return " ".join(text.split())


def whole(text: str, what: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,10}(\.0*)?", text):
        raise BadMap(f"{what} must be a whole number, not {text[:40]!r}.")
    return int(float(text))


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    name = name.lower()
    for old, new in _SPELLINGS:
        name = name.replace(old, new)
    return name


def _refuse_defaults(*_: object) -> None:
    """A default is copied into every tag, which swells a file as an entity does."""
    raise BadMap("It declares XML attributes of its own, which are never filled in.")


def _parsed(data: bytes) -> Element:
    for sign, most, what in ((b"<", MAX_TAGS, "tags"), (b"=", MAX_ATTRIBUTES, "attributes")):
        if data.count(sign) > most:
            raise BadMap(f"It has more than {most:,} {what}.")
    parser = DefusedXMLParser(target=TreeBuilder())
    parser.parser.AttlistDeclHandler = _refuse_defaults
    try:
        parser.feed(data.lstrip(b" \t\r\n"))
        root: Element = parser.close()
    except DefusedXmlException:
        raise BadMap("It declares XML entities, which are never expanded.") from None
    except (ParseError, LookupError, ValueError) as error:  # the last two: an unknown encoding
        raise BadMap(f"It is not well-formed XML: {error}.") from None
    for element in root.iter():
        element.tag = _key(element.tag)
        element.attrib = {_key(key): tidy(value) for key, value in element.attrib.items()}
    if root.tag != "game" or root.find("map/territory") is None:
        raise BadMap("It is not a TripleA game: it has no territories.")
    return root
