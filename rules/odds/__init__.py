"""The odds of a battle under the rules in force. See docs/odds.md."""

from rules.odds.answers import estimates, odds, odds_at_once
from rules.odds.questions import Attack, Force, Question, Tactics, Wave, WhatIf
from rules.odds.results import Fate, Odds, Survivors
from rules.odds.threats import Threat, next_turn, threats

__all__ = [
    "Attack",
    "Fate",
    "Force",
    "Odds",
    "Question",
    "Survivors",
    "Tactics",
    "Threat",
    "Wave",
    "WhatIf",
    "estimates",
    "next_turn",
    "odds",
    "odds_at_once",
    "threats",
]
