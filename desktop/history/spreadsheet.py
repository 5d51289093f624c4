"""The figures of a game as CSV."""

import csv
import io

from rules.engine.game import Game
from rules.engine.ledger import Round

HEADINGS = (
    *("round", "power", "player", "side", "income", "unit_value", "territories", "cash"),
    *("dice", "hits", "expected_hits"),
)


def _as_text(typed: str) -> str:
    """Unless it begins with a letter, a spreadsheet may take a name for a formula or a number."""
    return typed if not typed or typed[0].isalpha() else f"'{typed}"


def csv_bytes(game: Game, rounds: list[Round]) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(HEADINGS)
    for round in rounds:
        for power, has in round.powers.items():
            facts, luck = game.rules.board.powers[power], has.luck
            names = map(_as_text, (facts.name, game.player(power) or "", facts.side))
            figures = (has.income, has.unit_value, has.territories, has.cash)
            dice = (luck.dice, luck.hits, f"{luck.expected:.2f}")
            writer.writerow([round.number or "start", *names, *figures, *dice])
    return out.getvalue().encode("utf-8-sig")  # the mark tells spreadsheets that it is UTF-8
