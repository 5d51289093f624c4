"""How an imported game is won. The printed production of 84 means nothing on another board."""

from collections.abc import Mapping

from rules.editions.classic.victory import CAPITALS_TO_WIN, PRODUCTION_TO_WIN
from rules.engine.words import side_name
from rules.files.rule_fields import MAX_ENTRIES, MAX_INCOME
from rules.files.triplea.game_file import GameFile
from rules.files.triplea.land import Land
from rules.files.triplea.powers import SIDES, Powers
from rules.files.triplea.report import Findings
from rules.optional.written.data import Goal, VictoryData

# Each way to win by cities: its switch, and the name of its figure after the alliance's.
_BY_CITIES = {
    "Projection of Power": "Projection of Power VCs",
    "Honorable Surrender": "Honorable Victory VCs",
    "Total Victory": "Total Victory VCs",
}


def read_victory(game: GameFile, land: Land, powers: Powers, found: Findings) -> VictoryData:
    said, goals = game.properties, list[Goal]()
    cities = tuple(
        id
        for name, id in land.ids.items()
        if land.options(name).text("victoryCity").lower() not in ("", "0", "false")
        and not land.spaces[id].sea
    )
    for side, team in powers.teams.items():
        figures = {way: said.number(f"{team} {figure}") for way, figure in _BY_CITIES.items()}
        needed = [count for way, count in figures.items() if said.flag(way) and count > 0]
        if needed and min(needed) <= len(cities) <= MAX_ENTRIES:
            goals.append(Goal(side=side, hold=cities, at_least=min(needed), when="round-end"))
        income = said.number(f"{team} Economic Victory")
        if said.flag("Economic Victory") and income > 0:
            goals.append(Goal(side=side, income=min(income, MAX_INCOME)))
    if cities and not any(goal.hold for goal in goals):
        found.left_out.add("Victory cities", *(land.spaces[id].name for id in cities))
    capitals = _capitals_to_win(powers)
    economic = Goal(side="axis", income=PRODUCTION_TO_WIN)
    if economic in goals and set(capitals.values()) == {CAPITALS_TO_WIN}:
        return VictoryData(goals=tuple(goal for goal in goals if goal != economic))
    why = "A side wins by holding most of the enemy's capitals"
    found.changed.add(why, *(f"{count} for {side_name(side)}" for side, count in capitals.items()))
    goals += (Goal(side=side, capitals=count) for side, count in capitals.items())
    return VictoryData(printed=False, goals=tuple(goals))


def _capitals_to_win(powers: Powers) -> Mapping[str, int]:
    playing = [power.side for power in powers.powers.values() if not power.sits_out]
    return {side: (len(playing) - playing.count(side)) // 2 + 1 for side in SIDES}
