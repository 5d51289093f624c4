"""One game file as a board, with no shapes yet, and what its set-up says."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from maps.topology import Board, Own
from rules.editions import rule_set
from rules.engine.start import Start
from rules.engine.words import counted, listed, side_name
from rules.files.facts import MAX_CASH
from rules.files.names import folded
from rules.files.reading import MAX_TEXT
from rules.files.rule_units import MAX_NEW
from rules.files.setups import count_units
from rules.files.triplea.forces import Forces
from rules.files.triplea.game_file import GameFile, whole
from rules.files.triplea.land import Land
from rules.files.triplea.leftovers import note_leftovers
from rules.files.triplea.powers import SIDES, Powers
from rules.files.triplea.prices import MONEY
from rules.files.triplea.report import Findings
from rules.files.triplea.units import Units
from rules.files.triplea.victory import read_victory
from rules.optional.own import written_rule
from rules.optional.written.data import RuleData, UnitData, VictoryData

EDITION = "classic"

_TECHNOLOGIES = {
    "jetPower": "jet-power",
    "rocket": "rockets",
    "superSub": "super-submarines",
    "longRangeAir": "long-range-aircraft",
    "industrialTechnology": "industrial-technology",
    "heavyBomber": "heavy-bombers",
}


class Converted(Struct, frozen=True, kw_only=True):
    board: Board
    ids: dict[str, str]  # of the spaces, by their names in the file
    start: Start
    rules: list[RuleData]
    victory: VictoryData
    found: Findings

    def carried(self) -> list[str]:
        board, spaces = self.board, self.board.spaces.values()
        sea, borders = sum(s.sea for s in spaces), sum(len(s.borders) for s in spaces) // 2
        closed = len(board.groups.get("impassable", ()))
        land = counted(len(spaces) - sea, "territory", "territories")
        land += f" ({closed} impassable)" * bool(closed)
        ways = counted(borders, "border"), counted(len(board.canals), "canal")
        lines = [f"{listed([land, counted(sea, 'sea zone'), *ways])}."]
        for side in SIDES:
            names = listed(power.name for power in board.powers.values() if power.side == side)
            lines.append(f"{side.title()}: {names.removesuffix('.')}.")
        new = [unit.name for rule in self.rules for unit in rule.units.values() if unit.name]
        cash = counted(sum(self.start.money.values()), "IPC")
        lines.append(f"{counted(count_units(self.start), 'unit')} and {cash} at the start.")
        lines += [f"New kinds of unit: {listed(new)}."] * bool(new)
        for goal in (goal for goal in self.victory.goals if goal.side and not goal.capitals):
            cities = f"{goal.at_least} of {len(goal.hold)} cities"
            way = cities if goal.hold else f"a production of {goal.income}"
            lines.append(f"Victory for {side_name(goal.side or '')} with {way}.")
        return lines


def convert(
    game: GameFile, title: str, drawn: Collection[str], colours: Mapping[str, str]
) -> Converted:
    """`drawn` names all that has a shape. Raises BadMap."""
    found = Findings()
    land = Land(game, drawn, found)
    powers = Powers(game, land, colours, found)
    units = Units(game, powers, found)
    rules = list(_rules(units))
    groups = {"impassable": land.impassable} if land.impassable else {}
    name, own = title[:MAX_TEXT], Own(EDITION, shapes="")
    board = Board("", name, powers.powers, land.spaces, land.canals, groups=groups, own=own)
    owners = {id: powers.ids[owner] for id, owner in land.owners.items() if owner in powers.ids}
    for id, power in board.powers.items():
        if power.capital not in owners:
            owners[power.capital] = id
            found.changed.add("A neutral capital belongs to its power", power.name)
    written = [written_rule(rule, board)() for rule in rules]
    forces = Forces(rule_set(board, EDITION, written), owners, found)
    forces.read(game, land, powers, units)
    start = Start(
        owners=forces.owners,
        money=_money(game, powers, found),
        units=forces.by_space(),
        technologies={id: _technologies(game, player) for player, id in powers.ids.items()},
    )
    board = _as_printed(board, land, powers, start, found)
    victory = read_victory(game, land, powers, found)
    _note_factories(board, start, found)
    note_leftovers(game, units, found)
    return Converted(
        board=board, ids=land.ids, start=start, rules=rules, victory=victory, found=found
    )


def _rules(units: Units) -> Iterator[RuleData]:
    """As many as it takes to hold the new kinds. A price follows its unit."""
    new = iter([(id, unit) for id, unit in units.data.items() if unit.new])
    batch = {id: unit for id, unit in units.data.items() if not unit.new and unit != UnitData()}
    ids, suffix, number = {id for id, unit in units.data.items() if not unit.new}, "", 1
    while True:
        batch |= islice(new, MAX_NEW)
        ids |= batch.keys()
        prices = {p: {k: n for k, n in its.items() if k in ids} for p, its in units.prices.items()}
        prices = {power: its for power, its in prices.items() if its}
        if not (batch or prices):
            return
        id, title = f"map.units{suffix.replace(' ', '-')}", f"This map's units{suffix}"
        yield RuleData(id=id, title=title, units=batch, prices=prices)
        batch, ids, suffix = {}, set(), f" {(number := number + 1)}"


def _money(game: GameFile, powers: Powers, found: Findings) -> dict[str, int]:
    money = dict.fromkeys(powers.powers, 0)
    for each in game.each("initialize/resourceinitialize/resourcegiven"):
        player, resource = each.get("player", "?"), each.get("resource", "?")
        amount = whole(each.get("quantity", ""), f"The quantity of {resource}")
        if resource in MONEY and player in powers.ids:
            money[powers.ids[player]] += amount
        elif amount:
            why = "Other resources, and the cash of neutrals"
            found.left_out.add(why, f"{amount} {resource} ({player})")
    for id in (id for id, cash in money.items() if not 0 <= cash <= MAX_CASH):
        found.changed.add(f"Cash brought within 0 to {MAX_CASH:,}", powers.powers[id].name)
    return {id: min(max(cash, 0), MAX_CASH) for id, cash in money.items()}


def _technologies(game: GameFile, player: str) -> tuple[str, ...]:
    options = game.options("Tech", player)
    return tuple(id for name, id in _TECHNOLOGIES.items() if options.flag(name))


def _as_printed(board: Board, land: Land, powers: Powers, start: Start, found: Findings) -> Board:
    """With each territory's homeland, and the original factories."""
    spaces, seats = dict(board.spaces), {p.capital: id for id, p in board.powers.items()}
    for name, id in land.ids.items():
        if id not in start.owners:
            continue
        options = land.options(name)
        first = options.text("originalOwner") or options.text("occupiedTerrOf")
        if first and first not in powers.ids and folded(first) != "neutral":
            found.left_out.add("Original owners that are on neither side", name)
        home = powers.ids.get(first) or seats.get(id) or start.owners[id]
        spaces[id] = replace(spaces[id], owner=home, factory=options.flag("originalFactory"))
    return replace(board, spaces=spaces)


def _note_factories(board: Board, start: Start, found: Findings) -> None:
    built = {p for forces in start.units.values() for p in forces if "factory" in forces[p]}
    for id, power in board.powers.items():
        if id not in built and not power.sits_out:
            found.changed.add("Units are placed only at factories, and these have none", power.name)
