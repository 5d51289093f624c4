"""Odds in words and figures."""

from typing import NamedTuple

from desktop.odds.forecasts import Forecast
from rules.engine.state import RAID
from rules.odds import Odds

WAITING = "Working out the odds…"
NEGLIGIBLE = 1e-9


def percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    if NEGLIGIBLE < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - NEGLIGIBLE else f"{round(100 * chance + NEGLIGIBLE)}%"


def margin(odds: Odds) -> str:
    return "" if odds.exact else f"±{max(100 * odds.margin, 1):.0f}"


class Headline(NamedTuple):
    share: float  # of the ring
    figure: str
    meaning: str
    margin: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self[1:2] + self[3:] + self[2:3]))


def headline(forecast: Forecast) -> Headline:
    if not (odds := forecast.odds):
        return Headline(0, "", forecast.problem or WAITING)
    if forecast.mission == RAID:
        damage = f"{'' if odds.exact else '~'}{odds.expected_damage:.1f}"
        return Headline(odds.attacker_wins, damage, "IPCs of damage")
    if forecast.mission:
        chance, meaning = odds.attacker_wins, "to get through"
    else:
        chance, meaning = odds.capture, "to win" if forecast.at_sea else "to capture"
    return Headline(chance, percent(chance), meaning, margin(odds))


def endings(forecast: Forecast, odds: Odds) -> dict[str, float]:
    if forecast.mission:
        return {"Gets through": odds.attacker_wins, "Shot down": odds.defender_wins}
    usual = {"Win": odds.attacker_wins, "Draw": odds.draw, "Lose": odds.defender_wins}
    rare = {"Retreat": odds.retreat, "Standoff": odds.standoff}
    return usual | {name: chance for name, chance in rare.items() if chance > NEGLIGIBLE}


def losses(forecast: Forecast, odds: Odds) -> str:
    theirs = "" if forecast.mission else f" vs {odds.defender.ipc_loss:.1f}"
    return f"{odds.attacker.ipc_loss:.1f}{theirs} IPCs"


def lacking(thing: str) -> str:
    return f"without the {thing}" if thing else ""


def basis(forecast: Forecast, odds: Odds) -> str:
    if forecast.without:
        return f"{margin(odds)} {lacking(forecast.without)}".strip()
    if not odds.exact:
        return f"{margin(odds)} points, {odds.battles:,} battles"
    if forecast.mission:
        return "on average" if forecast.mission == RAID else "exact"
    at = forecast.question.tactics.retreat_at
    return f"retreating at {at} left" if at else "fighting to the end"


def in_full(forecast: Forecast) -> str:
    if not (odds := forecast.odds):
        return str(headline(forecast))
    ends = ", ".join(f"{name} {chance:.1%}" for name, chance in endings(forecast, odds).items())
    lines = [f"{headline(forecast)}, {basis(forecast, odds)}.", f"{ends}."]
    if not forecast.mission:
        left = odds.attacker.units_left, odds.defender.units_left
        lines.append("On average {:.1f} attackers and {:.1f} defenders are left.".format(*left))
    lines += [f"Expected loss {losses(forecast, odds)}.", odds.why_sampled or "Exact."]
    return "\n".join(lines)
