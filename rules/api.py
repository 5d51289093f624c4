"""All that a Python rule should import. docs/writing-rules.md is the guide to it.

These names keep their meaning from one version to the next. The rest of `rules` may change.
"""

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.actions import Action, Buy, Choose, Move, Refused
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Die, Event, Notice
from rules.engine.hooks import Gauge, Moment, Offer, Phase, Role, Rule, Setting, Sign
from rules.engine.hooks.display import Line
from rules.engine.hooks.movement import Redeployment
from rules.engine.position import Position
from rules.engine.state import Unit, Victory
from rules.engine.table import Table
from rules.engine.units import UnitKind

__all__ = [
    "Action",
    "Buy",
    "Choose",
    "Decision",
    "Die",
    "Event",
    "Gauge",
    "Line",
    "Moment",
    "Move",
    "Notice",
    "Offer",
    "Option",
    "Phase",
    "Position",
    "Redeployment",
    "Refused",
    "Role",
    "Rule",
    "Setting",
    "Sign",
    "Step",
    "Table",
    "TechnologyRule",
    "Unit",
    "UnitKind",
    "Victory",
]
