"""A game file's players as powers: who plays, in what order, on which side, from which capital."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from maps.topology import MAX_POWERS, Power, load_board
from maps.triplea.source import BadMap
from rules.engine.words import listed, side_name
from rules.files.boards.facts import id_from
from rules.files.names import NEUTRAL, BoardNames, folded
from rules.files.rule_files import as_node
from rules.files.triplea.game_file import GameFile, whole
from rules.files.triplea.land import Land
from rules.files.triplea.naming import Namer
from rules.files.triplea.pieces import SPELLINGS
from rules.files.triplea.report import Findings

MAX_PLAYERS = 100
SIDES = ("axis", "allies")

_NATIONS = {"italians": ("Italy", "Italian"), "french": ("France", "French")}


class Powers:
    def __init__(
        self, game: GameFile, land: Land, colours: Mapping[str, str], found: Findings
    ) -> None:
        self._game, self._land, self._found = game, land, found
        self._players = game.names("playerlist/player")
        if len(self._players) > MAX_PLAYERS:
            raise BadMap(f"It has more than {MAX_PLAYERS} players.")
        self._alliances: dict[str, list[str]] = {player: [] for player in self._players}
        for each in game.each("playerlist/alliance"):
            self._alliances.get(each.get("player", ""), []).append(each.get("alliance", ""))
        self.playing = self._in_turn_order()
        self._capitals = self._find_capitals()
        self.playing = [player for player in self.playing if player in self._capitals]
        if len(self.playing) < 2:
            raise BadMap("It has fewer than two players that take turns and own land.")
        sides = self._sides()
        if len(sides) > MAX_POWERS:
            raise BadMap(f"It has more than {MAX_POWERS} powers.")
        self.ids: dict[str, str] = {}  # by the player's name in the file
        self.powers: dict[str, Power] = {}
        namer = Namer(found, taken=(NEUTRAL, "none", "nobody", *SPELLINGS))
        for player, side in sides.items():
            id, name, adjective = self._named(player, namer)
            self.ids[player] = id
            power = Power(name, adjective, side, self._capital(player), player not in self.playing)
            self.powers[id] = replace(power, colour=colours.get(player.lower()))
            if power.sits_out:
                found.changed.add("Players with no turn sit out, and their units defend", name)
        for owner in dict.fromkeys(land.owners.values()):
            if owner not in self.ids:
                found.changed.add("The land of players on neither side is neutral", owner)

    def _in_turn_order(self) -> list[str]:
        delegates = self._game.each("gameplay/delegate")
        jobs = {d.get("name"): d.get("javaclass", "").rpartition(".")[2] for d in delegates}
        order: dict[str, bool] = {}  # whether it moves
        for step in self._game.each("gameplay/sequence/step"):
            job, player = jobs.get(step.get("delegate"), ""), step.get("player", "")
            once = step.get("maxruncount", "0") not in ("0", "-1")
            if "Move" in job or job.endswith("PurchaseDelegate"):
                if player in self._alliances and not (once or job.startswith("Bid")):
                    order[player] = order.get(player, False) or "Move" in job
                elif player and not job.startswith("Bid"):
                    self._found.left_out.add("Moves and purchases in the first rounds only", player)
        for player in (player for player, moves in order.items() if not moves):
            self._found.changed.add("Players that only buy have a whole turn of their own", player)
        return list(order)

    def _find_capitals(self) -> dict[str, str]:
        """For every player that can have one. No two share."""
        land, capitals = self._land, dict[str, str]()
        self._written: dict[str, list[str]] = {}
        for name, id in land.ids.items():
            if player := land.options(name).text("capital"):
                self._written.setdefault(player, []).append(id)

        garrisons = Counter[str | None]()
        for each in self._game.each("initialize/unitinitialize/unitplacement"):
            count = whole(each.get("quantity", ""), "A quantity of units")
            garrisons[land.ids.get(each.get("territory", ""))] += count

        def merit(player: str, id: str) -> tuple[bool, int, int]:
            return land.owners.get(id) == player, land.spaces[id].value, garrisons[id]

        def best(player: str, spaces: list[str]) -> None:
            barred = {*land.impassable, *capitals.values()}
            if free := [id for id in spaces if id not in barred and not land.spaces[id].sea]:
                capitals[player] = max(free, key=partial(merit, player))

        for player in self._players:
            best(player, self._written.get(player, []))
        for player in (player for player in self._players if player not in capitals):
            best(player, [id for id, owner in land.owners.items() if owner == player])
            if player in self.playing and player not in capitals:
                self._found.left_out.add("Players with no land that could be a capital", player)
        return capitals

    def _capital(self, player: str) -> str:
        capital, written = self._capitals[player], self._written.get(player, [])
        spaces = self._land.spaces
        if capital not in written:
            why = "Players with no capital that can be entered have their richest territory"
            self._found.changed.add(why, f"{player} ({spaces[capital].name})")
        for other in (other for other in written if other != capital and capital in written):
            self._found.left_out.add("Second capitals", f"{spaces[other].name} ({player})")
        return capital

    def _sides(self) -> dict[str, str]:
        """By player, in turn order. Our rules know two sides."""
        teams = self._teams()
        named = {folded(team): team for team in teams if folded(team) in SIDES}
        others = (team for team in teams if team not in named.values())
        sides = {named.get(side) or next(others): side for side in SIDES}
        self.teams = {side: team for team, side in sides.items()}
        for team, side in sides.items():
            if folded(team) != side:
                self._found.changed.add(
                    "Our sides have fixed names", f"{team} is {side_name(side)}"
                )

        def worth(side: str) -> int:
            players = {p for team in sides if sides[team] == side for p in teams[team]}
            owners = self._land.owners.items()
            return sum(self._land.spaces[id].value for id, owner in owners if owner in players)

        for team in others:
            sides[team] = min(SIDES, key=worth)
            joins = f"{team} joins {side_name(sides[team])}"
            self._found.changed.add("There are two sides, so others join the poorer", joins)
        found = {player: sides[team] for team in teams for player in teams[team]}
        idle = {
            player: sides[team]
            for player in self._capitals
            for team in self._alliances[player]
            if player not in found and team in sides
        }
        return {player: found[player] for player in self.playing} | idle

    def _teams(self) -> dict[str, list[str]]:
        """An alliance that all belong to tells nothing."""
        common = set.intersection(*(set(self._alliances[player]) for player in self.playing))
        teams: dict[str, list[str]] = {}
        for player in self.playing:
            its = [team for team in self._alliances[player] if team not in common]
            team = min(its, key=lambda team: folded(team) not in SIDES, default=player)
            teams.setdefault(team, []).append(player)
            if rest := [other for other in its if other != team]:
                self._found.left_out.add("Second alliances", f"{player} ({listed(rest)})")
        if len(teams) < 2:
            raise BadMap("All its players are on one side.")
        return teams

    def _named(self, player: str, namer: Namer) -> tuple[str, str, str]:
        """An id, a name and an adjective. The powers of our own war keep their emblems."""
        ours = load_board("europe")
        at_war = any(folded(team) == "axis" for its in self._alliances.values() for team in its)
        known = ours.powers | load_board("pacific").powers
        id = BoardNames(replace(ours, powers=known)).powers.get(as_node(player, ""))
        if at_war and id and id not in self.powers:
            namer.reserve(id)
            return id, known[id].name, known[id].adjective
        name, adjective = _NATIONS.get(folded(player), (player, ""))
        name = namer.name(name)
        adjective = adjective or (name[:-1] if name.endswith("ans") else name)
        return id_from(name), name, adjective
