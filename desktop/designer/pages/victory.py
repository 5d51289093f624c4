"""How the game is won."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from desktop.designer.fields import Choice, Tick
from desktop.designer.pages.base import Page, named
from desktop.designer.pages.own_terms import with_terms
from desktop.panels.widgets import Button, Part, card, heading, label, note, row
from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.words import listed, side_name
from rules.files.facts import MAX_ROUND
from rules.files.rule_fields import MAX_INCOME
from rules.files.setups import Design, sides_of
from rules.optional.own import terms_of
from rules.optional.written.data import Goal, VictoryData

MOMENTS = {"turn-end": "After any turn", "round-end": "After a round"}


def _victory(design: Design) -> VictoryData:
    return terms_of(design.rules.optional)[1]


def _with(design: Design, **changes: Any) -> Design:
    values, victory = terms_of(design.rules.optional)
    victory = replace(victory, **changes)
    if not victory.last_round:
        if changes.get("then"):
            raise Refused("First set the last round.")
        victory = replace(victory, then=None)
    return with_terms(design, values, victory)


def _with_goal(design: Design, index: int, **changes: Any) -> Design:
    goals = list(_victory(design).goals)
    goal = goals[index] = replace(goals[index], **changes)
    if not (goal.capitals or goal.income or goal.hold):
        raise Refused("A way to win needs capitals, an income or territories. The × removes it.")
    return _with(design, goals=tuple(goals))


class VictoryPage(Page):
    title = "Victory"

    def shape(self) -> object:
        spaces = self.design.board.spaces
        return [[(s, spaces[s].name) for s in goal.hold] for goal in _victory(self.design).goals]

    def _change(self, **changes: Any) -> None:
        self.draft.change("change the victory conditions", partial(_with, **changes))

    def _change_goal(self, index: int, **changes: Any) -> None:
        self.draft.change("change a way to win", partial(_with_goal, index=index, **changes))

    def build(self) -> list[Part]:
        rules = self.design.rules
        usual = [r.description for r in rules.printed if type(r).victory is not Rule.victory]
        printed = Tick("The printed ways to win", lambda on: self._change(printed=on))
        last = self.dial(
            "Last round",
            (0, MAX_ROUND),
            lambda: int(_victory(self.design).last_round or 0),
            lambda design, round: _with(design, last_round=round or None),
        )
        last.figure.setSpecialValueText("–")
        winners = {"": "More income wins"} | self._winners()
        then = Choice("Then", winners, lambda side: self._change(then=side or None))
        return [
            label("Victory conditions", 21, weight=500),
            self.bind(printed, lambda: _victory(self.design).printed),
            note(" ".join(usual)),
            *map(self._card, range(len(_victory(self.design).goals))),
            6,
            heading("Add a way to win"),
            row(
                Button("Capitals", partial(self._add, Goal(capitals=1))),
                Button("Income", self._add_income),
                Button("Territories", self._add_territories),
                gap=4,
            ),
            6,
            named("Last round", last),
            named("Then", self.bind(then, lambda: _victory(self.design).then or "")),
        ]

    def _winners(self) -> dict[str, str]:
        return {side: f"T{side_name(side)[1:]} win" for side in sides_of(self.design.board)}

    def _add(self, goal: Goal) -> None:
        self._change(goals=(*_victory(self.design).goals, goal))

    def _add_income(self) -> None:
        """Two thirds of the world's, to begin with."""
        world = sum(space.value for space in self.design.board.spaces.values())
        self._add(Goal(income=min(max(world * 2 // 3, 1), MAX_INCOME)))

    def _selected_land(self) -> tuple[str, ...]:
        spaces = self.design.board.spaces
        if not (land := tuple(space for space in self.draft.selection if not spaces[space].sea)):
            self.draft.refused.emit("First select the territories on the board.")
        return land

    def _add_territories(self) -> None:
        if land := self._selected_land():
            self._add(Goal(hold=land))

    def _card(self, index: int) -> Part:
        def goal() -> Goal:
            return _victory(self.design).goals[index]

        def figure(name: str, field: str, most: int, none: str = "–") -> Part:
            dial = self.dial(
                f"{name}, way {index + 1}",
                (0, most),
                lambda: int(getattr(goal(), field) or 0),
                lambda design, n: _with_goal(design, index, **{field: n or None}),
            )
            dial.figure.setSpecialValueText(none)
            return named(name, dial)

        def remove() -> None:
            goals = _victory(self.design).goals
            self._change(goals=goals[:index] + goals[index + 1 :])

        def hold_selected() -> None:
            if land := self._selected_land():
                self._change_goal(index, hold=land, at_least=None)

        change, board = partial(self._change_goal, index), self.design.board
        sides = {"": "Either side wins"} | self._winners()
        side = Choice(f"Winner, way {index + 1}", sides, lambda id: change(side=id or None))
        when = Choice(f"When, way {index + 1}", MOMENTS, lambda id: change(when=id))
        close = Button("", remove, "quiet", "close")
        close.setAccessibleName(f"Remove way {index + 1}")
        parts: list[Part] = [
            row(self.bind(side, lambda: goal().side or ""), close, grow=0),
            figure("Enemy capitals", "capitals", len(board.powers) - 1),
            figure("Income", "income", MAX_INCOME),
        ]
        buttons = [Button("Use the selected land", hold_selected, "quiet")]
        if hold := goal().hold:
            parts.append(figure("Of these territories", "at_least", len(hold), "all"))
            parts.append(note(listed(board.spaces[space].name for space in hold)))
            buttons.append(Button("Show", partial(self.draft.select, hold), "quiet"))
        return card(*parts, row(*buttons), self.bind(when, lambda: goal().moment), gap=4)
