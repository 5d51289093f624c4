"""The victory screen."""

from collections.abc import Callable, Mapping
from itertools import starmap

from desktop import theme
from desktop.controller.session import Session
from desktop.panels.page import Page
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import (
    CENTRE,
    Button,
    Part,
    box,
    divider,
    emblem,
    heading,
    icon,
    label,
    note,
    row,
)
from rules.engine.position import Position
from rules.engine.state import Victory
from rules.engine.turn import starting_production
from rules.engine.words import side_name

Looks = Mapping[str, Callable[[], None]]  # the ways to look back over the game, by their names


def _title(victory: Victory) -> str:
    return f"Victory for {side_name(victory.side)}"


def _growth(pos: Position, power: str) -> float:
    return pos.production(power) / (starting_production(pos, power) or 1) - 1


def _standing(session: Session, victory: Victory, power: str) -> Part:
    pos = session.pos
    now, start = pos.production(power), starting_production(pos, power)
    won, best = pos.side(power) == victory.side, power in victory.champions
    name = label(session.who([power]), 17, theme.TEXT if won else theme.MUTED, 600 if won else 400)
    crown = [icon("trophy"), label("Individual winner", 14, theme.GOLD, wrap=False)] if best else []
    growth = label(f"{_growth(pos, power):+.0%}".replace("-", "−"), 17, weight=600, wrap=False)
    growth.setFixedWidth(theme.px(58))
    income = note(f"income {start} › {now}", wrap=False)
    income.setFixedWidth(theme.px(104))
    line = row(emblem(power, 30), name, *crown, 8, income, growth, grow=1)
    return box(line, "news" if best else "card", 10, 5)


def show_victory(
    sheets: Sheets, session: Session, victory: Victory, looks: Looks, new: Callable[[], None]
) -> None:
    pos = session.pos
    winners = [power for power in pos.board.powers if pos.side(power) == victory.side]
    texts = [
        heading(f"The war ends in round {pos.state.round}"),
        label(_title(victory), 44, theme.GOLD, 700),
        label(victory.reason, 18),
    ]
    for text in texts:
        text.setAlignment(CENTRE)
    order = sorted(
        pos.board.powers,
        key=lambda p: (p not in victory.champions, p not in winners, -_growth(pos, p)),
    )
    body: list[Part] = [
        row(None, *(emblem(power, 72) for power in winners), None, gap=14),
        *texts,
        divider(),
    ]
    body += [_standing(session, victory, power) for power in order]
    sheets.show(body, [("Look at the board", None), *looks.items(), ("New game", new)], 640)


def victory_page(victory: Victory, looks: Looks, show: Callable[[], None]) -> Page:
    body: list[Part] = [label(victory.reason), 6, *starmap(Button, looks.items())]
    button = Button("Show the result", show, "primary")
    return Page("The game is over", _title(victory), body, primary=button)
