"""The dialog's controls, and the options that they stand for."""

from collections.abc import Iterable

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from desktop.export import moments
from desktop.export.options import LONGEST_TITLE, Area, Options, Subject
from desktop.export.sizes import MAX_WIDTH, MIN_WIDTH, PAPERS, SUFFIXES
from desktop.panels.widgets import Button, Part, box, column, heading, note, row
from rules.engine.game import Game
from rules.engine.timeline import Timeline

SUBJECTS: dict[str, Subject] = {"Board": "board", "Set-up sheets": "sheets", "Whole game": "game"}
WHOLE, VIEW, REGION = "Whole board", "Current view", "Region"
EXTRAS = {  # the option, and its box
    "round": "Round and phase",
    "arrows": "Move arrows",
    "legend": "Legend",
    "income": "Income table",
    "rules": "Rules in force",
    "light": "Light, for printing",
}


class Segments(QWidget):
    """A row of buttons, of which one is down."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__()
        self.group = QButtonGroup(self)
        self.buttons = {name: Button(name, lambda: None, "segment") for name in names}
        for button in self.buttons.values():
            button.setCheckable(True)
            self.group.addButton(button)
        self.group.buttons()[0].setChecked(True)
        self.setLayout(row(*self.buttons.values(), gap=4))

    @property
    def chosen(self) -> str:
        return next(name for name, button in self.buttons.items() if button.isChecked())


def _choice(name: str, items: Iterable[tuple[str, object]]) -> QComboBox:
    made = QComboBox(maxVisibleItems=16, minimumContentsLength=10)
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for text, value in items:
        made.addItem(text, value)
    return made


def _group(title: str, *parts: Part) -> QWidget:
    return box(column(heading(title), *parts, gap=5))


def _usual(game: Game) -> Options:
    american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    paper, house = "Letter" if american else "A4", bool(game.rules.optional)
    return Options(paper=paper, round=True, arrows=True, legend=True, income=True, rules=house)


class Form(QWidget):
    changed = Signal()

    def __init__(
        self, game: Game, view: Area | None, moment: int | None, last: Options | None
    ) -> None:
        """It begins with the look and format of the `last` export, if there was one."""
        super().__init__()
        self._view = view
        last = last or _usual(game)
        self.region: Area | None = None
        self._subject, self._area = Segments(SUBJECTS), Segments((WHOLE, VIEW, REGION))
        self._area.buttons[VIEW].setEnabled(view is not None)
        self._format = Segments(dict.fromkeys(SUFFIXES.values()))
        self._picture_format = last.format  # to go back to after a PDF of many pages

        timeline = Timeline(game)
        past = {*moments.milestones(timeline), moment or 0} if len(timeline) else set()
        times = ((moments.caption(timeline, at), at) for at in sorted(past, reverse=True))
        self._moment = _choice("Moment", [("Now", None), *times])
        self._subject.buttons["Whole game"].setEnabled(bool(past))  # a design has no history
        self._moment.setCurrentIndex(0 if moment is None else self._moment.findData(moment))
        powers = ((facts.name, power) for power, facts in game.position.board.powers.items())
        self._power = _choice("Power", [("Every power", None), *powers])
        self._paper = _choice("Paper", [*((p, p) for p in PAPERS), ("The picture's size", None)])
        self._paper.setCurrentIndex([*PAPERS, None].index(last.paper))
        self._width = QSpinBox(minimum=MIN_WIDTH, maximum=MAX_WIDTH, singleStep=100, suffix=" px")
        self._width.setValue(last.width)
        self._width.setAccessibleName("Width")
        self._width.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self._width.setKeyboardTracking(False)
        self._title = QLineEdit(game.title, maxLength=LONGEST_TITLE, placeholderText="No title")
        self._title.setAccessibleName("Title")
        self._extras, grid = {}, QGridLayout()
        grid.setVerticalSpacing(7)
        for index, (option, text) in enumerate(EXTRAS.items()):
            self._extras[option] = tick = QCheckBox(text)
            tick.setChecked(getattr(last, option))
            tick.setAccessibleName(text)
            tick.setCursor(Qt.CursorShape.PointingHandCursor)
            tick.toggled.connect(self._refresh)
            grid.addWidget(tick, *divmod(index, 2))

        self._groups = {
            "area": _group("Area", self._area),
            "power": _group("Power", self._power),
            "moment": _group("When", self._moment),
            "extras": _group("Show", grid),
            "paper": _group("Paper", self._paper),
            "width": _group("Width", row(self._width, note(f"up to {MAX_WIDTH}", False), grow=0)),
        }
        area, power, when, extras, paper, width = self._groups.values()
        first = self._subject, area, power, when, _group("Title", self._title), extras
        self.setLayout(column(*first, _group("Format", self._format), paper, width, None, gap=13))
        self._area.buttons[REGION].clicked.connect(lambda: self.set_region(None))
        self._format.group.buttonClicked.connect(self._remember_format)
        for segments in (self._subject, self._area, self._format):
            segments.group.buttonClicked.connect(self._refresh)
        for choice in (self._moment, self._power, self._paper):
            choice.currentIndexChanged.connect(self._refresh)
        self._width.valueChanged.connect(self._refresh)
        self._title.textChanged.connect(self._refresh)
        self._refresh()

    def set_region(self, area: Area | None) -> None:
        self.region = area
        self._area.buttons[REGION].setChecked(True)
        self._refresh()

    @property
    def wants_region(self) -> bool:
        return self._area.chosen == REGION and not self.region

    @property
    def options(self) -> Options:
        self._width.interpretText()
        return Options(
            subject=SUBJECTS[self._subject.chosen],
            format=self._format.chosen,
            width=self._width.value(),
            paper=self._paper.currentData(),
            area={VIEW: self._view, REGION: self.region}.get(self._area.chosen),
            moment=self._moment.currentData(),
            power=self._power.currentData(),
            title=self._title.text().strip(),
            **{option: tick.isChecked() for option, tick in self._extras.items()},
        )

    def _remember_format(self) -> None:
        if not self.options.is_book:
            self._picture_format = self._format.chosen

    def _refresh(self) -> None:
        book = self.options.is_book
        for name, button in self._format.buttons.items():
            button.setEnabled(name == "PDF" or not book)
        self._format.buttons["PDF" if book else self._picture_format].setChecked(True)
        options = self.options
        sheets, printed = options.subject == "sheets", options.format == "PDF"
        shown = {
            "area": not sheets,
            "power": sheets,
            "moment": options.subject != "game" and self._moment.count() > 1,
            "extras": not sheets,
            "paper": printed,
            "width": not (printed and options.paper),
        }
        for name, group in self._groups.items():
            group.setVisible(shown[name])
        self._extras["round"].setEnabled(options.subject != "game")
        self.changed.emit()
