"""All that a game file says and the import did not use."""

import re
from collections import Counter

from rules.engine.words import counted
from rules.files.triplea.game_file import GameFile, Option
from rules.files.triplea.report import Findings
from rules.files.triplea.units import Units

_ATTACHMENTS = {
    "Trigger": ("Triggers", "trigger"),
    "PoliticalAction": ("Politics", "political action"),
    "RelationshipType": ("Politics", "relationship type"),
    "UserAction": ("Players' special actions", "action"),
    "TechAbility": ("The map's own technologies", "effect"),
    "TerritoryEffect": ("Terrain", "effect"),
}
_READ = ("Territory", "Unit", "Tech", "Canal")
_SECTIONS = {
    *("info", "loader", "triplea", "dicesides", "variablelist", "map", "resourcelist"),
    *("playerlist", "unitlist", "gameplay", "production", "attachmentlist", "initialize"),
    *("propertylist", "relationshiptypes", "technology", "territoryeffectlist"),
}
# What our rules do anyway.
_USUAL = {"hitpoints": "1", "attackrolls": "1", "defenserolls": "1", "neutralcharge": "3"}
_USUAL |= {"heavy bomber dice rolls": "3", "maxfactoriesperterritory": "1", "multiply pus": "1"}
_OBSCURE = {
    "artillery": "supports infantry",
    "artillerysupportable": "is supported by artillery",
    "isdestroyer": "cancels submarines' advantages",
    "isinfantry": "rides on land transports",
    "canairbattle": "fights air battles",
}


def _in_words(option: Option) -> str:
    """`canEscort` as "can escort", and with its value if that is a number."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda m: f" {m[0].lower()}", option.name)
    words = _OBSCURE.get(option.name.lower(), words)
    return f"{words} {option.value}" if option.value.isdigit() else words


def note_leftovers(game: GameFile, units: Units, found: Findings) -> None:
    _attachments(game, found)
    left_out = found.left_out
    if game.root.find("initialize/relationshipinitialize/*") is not None:
        found.changed.add("The two sides are at war from the first turn: nobody waits in peace")
    for name in units.ids:
        unused = game.options("Unit", name).unasked()
        if knacks := [_in_words(o) for o in unused if _USUAL.get(o.name.lower()) != o.value]:
            left_out.add(f"Special abilities of {name}", *knacks)
    for kind, what in (("Territory", "Territories' special rules"), ("Tech", "Technologies held")):
        targets = dict.fromkeys(each.target for each in game.attachments if each.kind == kind)
        names = Counter(
            _in_words(option._replace(value=""))
            for target in targets
            for option in game.options(kind, target).unasked()
        )
        for name, count in names.items():
            left_out.add(what, f"{name} ({count})")
    if game.properties.text("notes"):
        left_out.add("The map's notes")
    game.properties.text("mapName")
    if game.properties.text("Tech Development").lower() == "false":
        found.changed.add("Research is allowed, though the game switched it off")
    for option in game.properties.unasked():
        if _USUAL.get(option.name.lower()) != option.value:
            value = "" if option.value.lower() == "true" else f" ({option.value[:30]})"
            left_out.add("TripleA's rule options, for which our rules stand", option.name + value)
    for name in game.names("technology/technologies/*"):
        left_out.add("The map's research table, for which ours stands", name)
    for name in game.names("production/repairrule"):
        left_out.add("Repairs", name)
    for section in (each.tag for each in game.root if each.tag not in _SECTIONS):
        left_out.add("Unknown parts of the file", section)


def _attachments(game: GameFile, found: Findings) -> None:
    counts = Counter[tuple[str, str]]()
    for each in (each for each in game.attachments if each.kind not in _READ):
        options = {option.name.lower() for option in each.options}
        if each.kind in _ATTACHMENTS:
            counts[_ATTACHMENTS[each.kind]] += 1
        elif each.kind == "UnitSupport":
            found.left_out.add("Support that one unit gives another", each.target)
        elif each.kind == "Rules" and "objectivevalue" in options:
            counts["National objectives", "objective"] += 1
        elif each.kind == "Rules" and not each.name.lower().startswith("rules"):
            counts["Triggers", "condition"] += 1
        elif each.kind in ("Rules", "Player"):
            names = ", ".join(dict.fromkeys(map(_in_words, each.options)))
            found.left_out.add("Players' special rules", f"{each.target} ({names})")
        else:
            counts["Unknown attachments", f"{each.kind} attachment"] += 1
    for (what, noun), count in counts.items():
        found.left_out.add(what, counted(count, noun))
