"""`bridgehead odds`: the odds of a battle that is typed out."""

import json
from typing import TYPE_CHECKING, Any

import click

from desktop.cli.common import json_option, rule_option
from desktop.cli.forces import CHEAPEST, typed_force, typed_name, typed_order, typed_technologies
from rules.files.errors import FileProblem

if TYPE_CHECKING:
    from rules.odds import Fate, Odds


@click.command("odds")
@click.option(
    "--attack", required=True, multiple=True, metavar="UNITS", help='As in "3 infantry, 2 armor".'
)
@click.option(
    "--defend", required=True, multiple=True, metavar="UNITS", help='As in "4 infantry, 1 aa_gun".'
)
@click.option(
    "--bombard", metavar="N", type=click.IntRange(0), default=0, help="Battleships that bombard."
)
@click.option("--attack-tech", multiple=True, metavar="ID", help="A technology. May repeat.")
@click.option("--defend-tech", multiple=True, metavar="ID", help="A technology. May repeat.")
@rule_option
@click.option(
    "--order",
    default="",
    metavar="cheapest|KINDS",
    help="Both sides lose the cheapest unit first, or the attacker loses these kinds first.",
)
@click.option("--defend-order", default="", metavar="KINDS", help="The defender loses these first.")
@click.option("--keep-land", is_flag=True, help="Keep one land unit to capture with.")
@click.option(
    "--retreat-at",
    metavar="N",
    type=click.IntRange(0),
    default=0,
    help="Retreat with N units left, or fewer.",
)
@click.option("--then", multiple=True, metavar="UNITS", help="A further attack. May repeat.")
@click.option("--raid", is_flag=True, help="Bomb a factory instead of fighting.")
@click.option("--attacker", default="", metavar="POWER", help="For rules that favour one power.")
@click.option("--defender", default="", metavar="POWER", help="The same for the defender.")
@click.option("--space", default="", metavar="SPACE", help="For rules that favour one place.")
@click.option(
    "--game", default="classic", metavar="SOURCE", help="Use the rules of this set-up or save."
)
@json_option
def odds_command(**given: Any) -> None:
    """Work out the odds of a battle."""
    from rules.engine.actions import Refused
    from rules.files.names import Vocabulary
    from rules.files.sources import open_source
    from rules.odds import Tactics, Wave, WhatIf, odds
    from rules.odds.what_if import setting

    pos = open_source(given["game"], given["rules"]).position
    words = Vocabulary(pos.rules)
    attacker, defender = (
        given[side] and typed_name(words.powers, given[side], f"--{side}")
        for side in ("attacker", "defender")
    )
    both = CHEAPEST if given["order"].strip().lower() == CHEAPEST else ""
    tactics = Tactics(
        typed_order(pos, words.units, given["order"], "--order", "attack"),
        typed_order(pos, words.units, given["defend_order"] or both, "--defend-order", "defense"),
        given["keep_land"],
        given["retreat_at"],
    )
    battle = WhatIf(
        typed_force(words.units, ",".join(given["attack"]), "--attack"),
        typed_force(words.units, ",".join(given["defend"]), "--defend"),
        given["bombard"],
        typed_technologies(
            pos, words.technologies, attacker, given["attack_tech"], "--attack-tech"
        ),
        typed_technologies(
            pos, words.technologies, defender, given["defend_tech"], "--defend-tech"
        ),
        attacker,
        defender,
        given["raid"],
        tuple(Wave(typed_force(words.units, text, "--then")) for text in given["then"]),
        tactics,
        given["space"] and typed_name(words.spaces, given["space"], "--space"),
    )
    try:
        found = odds(pos, battle)
    except Refused as refusal:
        raise FileProblem(refusal.reason) from None
    if not given["as_json"] and (given["rules"] or given["game"] != "classic" or battle.space):
        click.echo(setting(pos, battle) + "\n")
    click.echo(json.dumps(_facts(found), indent=2) if given["as_json"] else _report(found))


def _facts(found: "Odds") -> dict[str, Any]:
    from msgspec import to_builtins

    facts: dict[str, Any] = to_builtins(found)
    for name, fate in (("attacker", found.attacker), ("defender", found.defender)):
        facts[name] |= {"units_left": fate.units_left, "spread": fate.spread}
    extra = {"exact": found.exact, "margin": found.margin, "expected_damage": found.expected_damage}
    return facts | extra


def _report(found: "Odds") -> str:
    def side(name: str, fate: "Fate") -> str:
        return f"The {name} loses {fate.ipc_loss:.1f} IPCs and keeps {fate.units_left:.1f} units"

    chances = {"Attacker wins": found.attacker_wins, "  and captures": found.capture}
    chances |= {"Defender wins": found.defender_wins, "Draw": found.draw}
    chances |= {n: c for n, c in (("Retreat", found.retreat), ("Standoff", found.standoff)) if c}
    averages = [side("attacker", found.attacker), side("defender", found.defender)]
    if found.damage:
        chances = {"Gets through": found.attacker_wins, "Shot down": found.defender_wins}
        averages[1] = f"The defender pays {found.expected_damage:.1f} IPCs"
    how = "Exact."
    if not found.exact:
        how = f"Within {100 * found.margin:.1f} points, from {found.battles} battles. "
        how += found.why_sampled
    rows = (f"{name:<15}{chance:>7.1%}" for name, chance in chances.items())
    return "\n".join([*rows, "", *(f"{line}, on average." for line in averages), how])
