"""A game file's spaces, borders and canals."""

from collections.abc import Collection

from maps.shapes import MAX_SPACES
from maps.topology import MAX_VALUE, Canal, Space
from maps.triplea.source import BadMap
from rules.files.boards.facts import MAX_WAYS, id_from
from rules.files.triplea.game_file import GameFile, Options
from rules.files.triplea.naming import Namer
from rules.files.triplea.report import Findings

LONGEST_NAME = 60


def waters(game: GameFile) -> dict[str, bool]:
    """Whether each space is sea, by its name in the file."""
    spaces = (each for each in game.each("map/territory") if each.get("name"))
    found = {each["name"]: each.get("water", "").lower() == "true" for each in spaces}
    if len(found) > MAX_SPACES:
        raise BadMap(f"It has more than {MAX_SPACES:,} spaces.")
    return found


class Land:
    """The spaces, with no owners yet."""

    def __init__(self, game: GameFile, drawn: Collection[str], found: Findings) -> None:
        self._game, self._found = game, found
        sea, namer = waters(game), Namer(found, LONGEST_NAME)
        for name in (name for name in sea if name not in drawn):
            found.left_out.add("Spaces that have no shape, with all that is in them", name)
        for name in (name for name in drawn if name not in sea):
            found.left_out.add("Shapes that are no space in this game, which are scenery", name)
        self._known = set(sea)
        names = {name: namer.name(name) for name in sorted(sea, key=lambda n: (sea[n], n))}
        self.ids = {name: id_from(names[name]) for name in names if name in drawn}
        borders = self._borders()
        self.spaces = {
            id: Space(names[name], borders[id], sea[name], self._value(name, sea[name]))
            for name, id in self.ids.items()
        }
        self.owners = self._owners()  # the player in the file, by territory
        self.impassable = self._impassable()
        self.canals = self._canals()

    def options(self, name: str) -> Options:
        return self._game.options("Territory", name)

    def find(self, name: str) -> str | None:
        if name not in self._known:
            self._found.left_out.add("All that is said of spaces which the game lacks", name or "?")
        return self.ids.get(name)

    def _borders(self) -> dict[str, tuple[str, ...]]:
        near: dict[str, set[str]] = {id: set() for id in self.ids.values()}
        for each in self._game.each("map/connection"):
            one, other = self.find(each.get("t1", "")), self.find(each.get("t2", ""))
            if one and other and one != other:
                near[one].add(other)
                near[other].add(one)
        return {id: tuple(sorted(ids)) for id, ids in near.items()}

    def _value(self, name: str, sea: bool) -> int:
        options = self.options(name)
        value = options.number("productionOnly", options.number("production"))
        if sea and value:
            self._found.left_out.add("The income of sea zones", f"{name} ({value})")
        elif not 0 <= value <= MAX_VALUE:
            self._found.changed.add(f"Values brought within 0 to {MAX_VALUE}", f"{name} ({value})")
        return 0 if sea else min(max(value, 0), MAX_VALUE)

    def _owners(self) -> dict[str, str]:
        owners = {}
        for each in self._game.each("initialize/ownerinitialize/territoryowner"):
            if (id := self.find(each.get("territory", ""))) and self.spaces[id].sea:
                self._found.left_out.add("The owners of sea zones", self.spaces[id].name)
            elif id and each.get("owner"):
                owners[id] = each["owner"]
        return owners

    def _impassable(self) -> tuple[str, ...]:
        closed, found = self._game.properties.flag("Neutrals Are Impassable"), []
        for name, id in self.ids.items():
            marked = self.options(name).flag("isImpassable")
            if marked and self.spaces[id].sea:
                self._found.changed.add("Impassable sea zones are open", name)
            elif marked or (closed and not self.spaces[id].sea and id not in self.owners):
                found.append(id)
                if self.owners.pop(id, None):
                    self._found.changed.add("Impassable land has no owner", name)
        return tuple(found)

    def _canals(self) -> dict[str, Canal]:
        ends: dict[str, dict[str, None]] = {}
        sides: dict[str, Options] = {}
        for attachment in (each for each in self._game.attachments if each.kind == "Canal"):
            named = (o.value for o in attachment.options if o.name.lower() == "canalname")
            name = next(named, attachment.name)
            if zone := self.find(attachment.target):
                ends.setdefault(name, {})[zone] = None
            options = sides.setdefault(name, Options())
            for option in attachment.options:
                options.add(option)
        canals, namer = dict[str, Canal](), Namer(self._found, LONGEST_NAME)
        for name, options in sides.items():
            options.text("canalName")
            banks = tuple(
                dict.fromkeys(filter(None, map(self.find, options.names("landTerritories"))))
            )
            zones = {zone for zone in ends.get(name, ()) if self.spaces[zone].sea}
            pairs = sorted(
                (a, b) for a in zones for b in zones & {*self.spaces[a].borders} if a < b
            )
            if not (pairs and banks) or any(self.spaces[bank].sea for bank in banks):
                self._found.left_out.add("Canals that are not two sea zones held by land", name)
                continue
            if len(canals) + len(pairs) > MAX_WAYS:
                raise BadMap(f"It has more than {MAX_WAYS} canals.")
            for pair in pairs:
                title = namer.name(name)
                canals[id_from(title)] = Canal(title, pair, banks)
            for option in options.unasked():
                what = f"{name} ({option.name})"
                self._found.left_out.add("Exceptions at canals, which bar every ship", what)
        return canals
