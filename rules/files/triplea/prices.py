"""What each power may buy at the start, and for how much."""

from collections.abc import Collection
from math import ceil

from rules.files.triplea.game_file import GameFile, whole
from rules.files.triplea.powers import Powers
from rules.files.triplea.report import Findings

MONEY = ("PUs", "IPCs")


def read_prices(
    game: GameFile, powers: Powers, units: Collection[str], found: Findings
) -> dict[str, dict[str, int]]:
    """By the unit's name in the file, and the id of the power."""
    rules = {rule.get("name"): rule for rule in game.root.iterfind("production/productionrule")}
    lists = {
        frontier.get("name"): [each.get("name") for each in frontier.iterfind("frontierrules")]
        for frontier in game.root.iterfind("production/productionfrontier")
    }
    chosen = {e.get("player"): e.get("frontier") for e in game.each("production/playerproduction")}
    prices: dict[str, dict[str, int]] = {}
    for player in powers.playing:
        for name in lists.get(chosen.get(player), ()):
            if (rule := rules.get(name)) is None:
                continue
            results = rule.findall("result")
            if len(results) != 1 or (unit := results[0].get("resourceorunit", "")) not in units:
                found.left_out.add("Purchases of anything but one kind of unit", str(name))
                continue
            cost = 0
            for each in rule.iterfind("cost"):
                if each.get("resource") in MONEY:
                    cost += whole(each.get("quantity", ""), f"The cost in {name}")
                else:
                    found.left_out.add("Costs in other resources", each.get("resource", "?"))
            if (count := max(whole(results[0].get("quantity", "1"), str(name)), 1)) > 1:
                found.changed.add("Units that were sold in batches are sold singly", unit)
            price, buyers = ceil(cost / count), prices.setdefault(unit, {})
            buyers[powers.ids[player]] = min(price, buyers.get(powers.ids[player], price))
    for name in (name for name in lists if name not in chosen.values()):
        found.left_out.add("Price lists that nobody starts with", str(name))
    return prices
