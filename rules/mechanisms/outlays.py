"""Whether a power can pay for something that a rule sells."""

from rules.engine.actions import Refused
from rules.engine.position import Position
from rules.engine.purchase import require_capital, require_cash


def cannot_pay(pos: Position, power: str, deed: str, price: int, rule: str) -> Refused | None:
    """`deed` is what a power can't do without its capital."""
    try:
        require_capital(pos, power, deed)
        require_cash(pos, power, price, rule)
    except Refused as refusal:
        return refusal
    return None
