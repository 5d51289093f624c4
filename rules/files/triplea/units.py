"""A game file's units as changes to the printed ones and as new kinds, in our rule format."""

from collections import Counter
from itertools import combinations
from typing import Any

from maps.triplea.source import BadMap
from rules.engine.words import listed
from rules.files.rule_fields import slug
from rules.files.rule_units import MAX_ABOARD, MAX_COST, MAX_LOADS, MOVES
from rules.files.triplea.game_file import GameFile, whole
from rules.files.triplea.naming import Namer
from rules.files.triplea.pieces import PRINTED, SPELLINGS, Piece, printed_name, read_piece
from rules.files.triplea.powers import Powers
from rules.files.triplea.prices import read_prices
from rules.files.triplea.report import Findings
from rules.optional.written.data import Figure, UnitData

MAX_KINDS = 100
SIDES_OF_A_DIE = 6
_KNACKS = {"land": "blitzes", "sea": "bombards", "air": "raids"}
_UNCOUNTED = ("infantry", "artillery", "cavalry", "armor", "armour", "militia", "s")


class Units:
    def __init__(self, game: GameFile, powers: Powers, found: Findings) -> None:
        self._found, self._playing = found, [powers.ids[player] for player in powers.playing]
        self._powers, names = powers.powers, game.names("unitlist/unit")
        self._prices = read_prices(game, powers, set(names), found)
        placed = {each.get("unittype") for each in game.each("initialize/unitinitialize/*")}
        self.used = [name for name in names if name in self._prices or name in placed]
        if len(self.used) > MAX_KINDS:
            raise BadMap(f"It uses more than {MAX_KINDS} kinds of unit.")
        for name in (name for name in names if name not in self.used):
            found.left_out.add("Units that nobody starts with or may buy", name)
        dice = (whole(each.get("value", ""), "diceSides") for each in game.each("dicesides"))
        self._die = max(next(dice, SIDES_OF_A_DIE), 1)
        if self._die != SIDES_OF_A_DIE:
            found.changed.add(f"Attack and defence are scaled from dice of {self._die} sides to 6")
        pieces = [read_piece(game, name) for name in self.used]
        self._families = {id: [p for p in pieces if p.model == id] for id in PRINTED}
        # The one that takes a printed unit's place: its namesake, or else the cheapest.
        self._heads = {
            id: min(family, key=lambda p: (printed_name(p.name) != id, self._cost(p) or MAX_COST))
            for id, family in self._families.items()
            if family
        }
        self.ids: dict[str, str] = {}  # by the name in the file
        self.data: dict[str, UnitData] = {}
        self.prices: dict[str, dict[str, Figure]] = {}  # by power and kind, where they differ
        # A set-up could not tell a unit from a power of the same name.
        self._namer = Namer(found, taken=(*SPELLINGS, *self._powers))
        for id, family in self._families.items():
            if not family:
                self.data[id] = UnitData(per_turn=0)
            for piece in family:
                self._add(id, piece)

    def _cost(self, piece: Piece) -> int:
        """The commonest price, or 0 if nobody may buy it."""
        prices = Counter(self._prices.get(piece.name, {}).values())
        return (
            self._within(piece, "cost", prices.most_common(1)[0][0], 1, MAX_COST) if prices else 0
        )

    def _within(self, piece: Piece, what: str, value: int, least: int, most: int) -> int:
        if (kept := min(max(value, least), most)) != value:
            change = f"{piece.name}'s {what} from {value} to {kept}"
            self._found.changed.add("Figures brought within our limits", change)
        return kept

    def _add(self, model: str, piece: Piece) -> None:
        printed, head = PRINTED[model], self._heads[model]
        id, facts = model, dict[str, Any]()
        if printed.fixture and printed_name(piece.name) != model:
            self._found.changed.add(f"These are our {printed.name}", piece.name)
        elif piece is not head or printed_name(piece.name) != model:
            name = self._namer.name(piece.name)
            uncounted = name.endswith(_UNCOUNTED) or self._namer.has(f"{name}s")
            facts = {"name": name, "plural": name if uncounted else None}
            self._namer.reserve(f"{name}s")
            if piece is not head:
                id, facts["kind_of"] = slug(name, "_"), model
        self.ids[piece.name] = id
        if printed.fixture and piece is not head:
            return
        values = {"cost": self._cost(piece) or printed.cost, **self._values(model, piece)}
        facts |= {k: v for k, v in values.items() if id != model or v != getattr(printed, k)}
        if printed.domain != "sea" and not printed.factory:
            facts["carried_as"] = self._berth(model, piece)
        for power, price in self._prices.get(piece.name, {}).items():
            if (price := self._within(piece, "cost", price, 1, MAX_COST)) != values["cost"]:
                self.prices.setdefault(power, {})[id] = price
        self.data[id] = UnitData(**facts, **self._limits(id, model, piece))

    def _values(self, model: str, piece: Piece) -> dict[str, Any]:
        printed = PRINTED[model]
        if printed.factory:
            return {}
        values: dict[str, Any] = {
            "move": self._within(piece, "move", piece.move, *MOVES[printed.domain])
        }
        if printed.gun:
            return values
        for what, value in (("attack", piece.attack), ("defense", piece.defense)):
            scaled = max(int(value * SIDES_OF_A_DIE / self._die + 0.5), int(value > 0))
            values[what] = self._within(piece, what, scaled, 0, SIDES_OF_A_DIE)
        values[_KNACKS[printed.domain]] = piece.knack
        return values | ({"loads": self._loads(piece)} if printed.domain == "sea" else {})

    def _limits(self, id: str, model: str, piece: Piece) -> dict[str, Any]:
        """A limit on a printed unit covers every kind of it, so it is on sale with any of them."""
        family = self._families[model] if id == model else [piece]
        alike = family if PRINTED[model].fixture else [piece]
        own = {power for each in alike for power in self._prices.get(each.name, ())}
        buyers = {p for each in family for p in self._prices.get(each.name, ())}
        if model == "factory" and buyers:  # nothing can be placed without one
            buyers = set(self._playing)
        if extra := [power for power in self._playing if power in buyers - own]:
            what = f"{piece.name} ({listed(self._powers[power].name for power in extra)})"
            self._found.changed.add("Also on sale to powers that could not buy it", what)
        if not buyers:
            return {"per_turn": 0}
        only = tuple(power for power in self._playing if power in buyers)
        return {} if len(only) == len(self._playing) else {"only": only}

    def _bulks(self, *models: str) -> dict[str, int]:
        return {
            id: self._heads[id].bulk for id in models if id in self._heads and self._heads[id].bulk
        }

    def _berth(self, model: str, piece: Piece) -> str | None:
        """The printed unit whose room it takes, if that is not its model."""
        if piece is self._heads[model]:
            return None
        land = PRINTED[model].domain == "land"
        bulks = self._bulks(*(("infantry", "armor") if land else ("fighter", "bomber")))
        if not piece.bulk and (ashore := {"fighter", "bomber"} - bulks.keys()) and not land:
            return None if model in ashore else min(ashore)
        room = min(bulks, key=lambda id: (abs(bulks[id] - piece.bulk), id != model), default=model)
        if bulks.get(room, 0) != piece.bulk:
            what = f"{piece.name} as {PRINTED[room].name}"
            self._found.changed.add("Carried as the nearest of our units", what)
        return None if room == model else room

    def _loads(self, ship: Piece) -> tuple[dict[str, int], ...]:
        """Every way to fill it with one or two kinds."""
        room = ship.deck or ship.hold
        cargo = ("fighter", "bomber") if ship.deck else ("infantry", "armor", "aa_gun")
        bulks = self._bulks(*cargo)
        loads = [{id: min(room // bulk, MAX_ABOARD)} for id, bulk in bulks.items() if bulk <= room]
        for one, other in combinations(bulks, 2):
            for count in range(1, MAX_ABOARD + 1):
                if (rest := (room - count * bulks[other]) // bulks[one]) > 0:
                    loads.append({one: min(rest, MAX_ABOARD), other: count})
        full = [a for a in loads if not any(a != b and Counter(a) <= Counter(b) for b in loads)]
        roomy = any(room // bulk > MAX_ABOARD for bulk in bulks.values())
        three_kinds = len(bulks) > 2 and sum(bulks.values()) <= room
        if len(full) > MAX_LOADS or roomy or three_kinds or (ship.deck and ship.hold):
            self._found.changed.add("Ships that take fewer mixes of cargo", ship.name)
        return tuple(full[:MAX_LOADS])
