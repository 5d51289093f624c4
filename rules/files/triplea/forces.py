"""A game file's starting units, made into a legal position."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from maps.triplea.source import BadMap
from rules.engine.flaws import MAX_UNITS
from rules.engine.ruleset import RuleSet
from rules.engine.start import Start, lay_out
from rules.files.facts import MAX_COUNT
from rules.files.triplea.game_file import GameFile, whole
from rules.files.triplea.land import Land
from rules.files.triplea.powers import Powers
from rules.files.triplea.report import Findings
from rules.files.triplea.units import Units

Stack = tuple[str, str, str]  # a space, a power and a kind


class Forces:
    def __init__(self, rules: RuleSet, owners: dict[str, str], found: Findings) -> None:
        self._rules, self._board, self._found = rules, rules.board, found
        self.owners = dict(owners)
        self._counts = Counter[Stack]()
        self._fixed: set[tuple[str, str]] = set()  # guns and factories, by space and kind

    def read(self, game: GameFile, land: Land, powers: Powers, units: Units) -> None:
        for stack, count in self._placements(game, land, powers, units):
            self._place(*stack, count)
        if self._counts.total() > MAX_UNITS:
            raise BadMap(f"It starts with more than {MAX_UNITS:,} units.")
        self._remove_adrift()

    def by_space(self) -> dict[str, dict[str, dict[str, int]]]:
        units: dict[str, dict[str, dict[str, int]]] = {}
        for (space, power, kind), count in (+self._counts).items():
            units.setdefault(space, {}).setdefault(power, {})[kind] = count
        return {space: units[space] for space in self._board.spaces if space in units}

    def _placements(
        self, game: GameFile, land: Land, powers: Powers, units: Units
    ) -> Iterator[tuple[Stack, int]]:
        left_out = self._found.left_out
        lost: dict[str, Counter[str]] = {}
        for each in game.each("initialize/unitinitialize/unitplacement"):
            name, player = each.get("unittype", "?"), each.get("owner", "")
            count = whole(each.get("quantity", ""), f"The quantity of {name}")
            if not (space := land.find(each.get("territory", ""))) or count < 1:
                continue
            where = land.spaces[space].name
            if name not in units.ids:
                lost.setdefault(name, Counter())[where] += count
            elif player not in powers.ids:
                why = "Units of neutrals are removed, as ours have none"
                self._found.changed.add(why, f"{count} {name} in {where}")
            else:
                if {each.get("hitstaken", "0"), each.get("unitdamage", "0")} != {"0"}:
                    left_out.add("Damage at the start", f"{name} in {where}")
                yield (space, powers.ids[player], units.ids[name]), count
        for name in (name for name in (*units.used, *lost) if name not in units.ids):
            count = lost.get(name, Counter()).total()
            left_out.add("Units that we have nothing like", f"{name} ({count} on the board)")
        for each in game.each("initialize/unitinitialize/heldunits"):
            what = f"{each.get('quantity')} {each.get('unittype')} ({each.get('player')})"
            left_out.add("Units waiting to be placed", what)

    def _note(self, why: str, stack: Stack, count: int) -> None:
        space, power, kind = stack
        facts = self._rules.kinds[kind]
        units = f"{self._board.powers[power].adjective} {facts.plural if count > 1 else facts.name}"
        self._found.changed.add(why, f"{count} {units} in {self._board.spaces[space].name}")

    def _place(self, space: str, power: str, kind: str, count: int) -> None:
        stack, facts, powers = (space, power, kind), self._rules.kinds[kind], self._board.powers
        if space in self._board.groups.get("impassable", ()):
            return self._note("Units in impassable land are removed", stack, count)
        if not self._board.spaces[space].sea:
            if facts.domain == "sea":
                return self._note("Ships on land are removed", stack, count)
            if space not in self.owners:
                self.owners[space] = power
                self._note("Neutral land belongs to the units that stand in it", stack, count)
            owner = self.owners[space]
            hostile = powers[owner].side != powers[power].side
            if hostile and not facts.fixture:
                return self._note("Units in enemy land are removed", stack, count)
            if facts.fixture:
                room = int((space, kind) not in self._fixed)
                self._fixed.add((space, kind))
                if count > room:
                    why = "A territory holds one AA gun and one factory, so these are removed"
                    self._note(why, stack, count - room)
                if (count := room) and owner != power and (hostile or facts.factory):
                    self._note("Passed to the owner of their territory", stack, count)
                    stack = (space, owner, kind)
        if (extra := self._counts[stack] + count - MAX_COUNT) > 0:
            self._note(f"Units past {MAX_COUNT:,} in a stack are removed", stack, extra)
        self._counts[stack] += count - max(extra, 0)

    def _remove_adrift(self) -> None:
        start = Start(owners=self.owners, money={}, units={}, seed=0)
        pos = lay_out(self._rules, replace(start, units=self.by_space()))
        afloat = (u for zone in pos.state.units if pos.spaces[zone].sea for u in pos.units(zone))
        loose = (u for u in afloat if pos.kind(u).domain != "sea" and not u.aboard)
        for stack, count in Counter((u.space, u.owner, u.kind) for u in loose).items():
            self._note("Units at sea with no ship to hold them are removed", stack, count)
            self._counts[stack] -= count
