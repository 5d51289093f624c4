"""The controls for one rule's options."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSpinBox, QWidget

from desktop import theme
from desktop.panels.number import SpinBox
from desktop.panels.widgets import column, heading, label, note, row
from rules.engine.hooks import Setting

COLUMNS = 2
FOOTNOTE = "* Reconstructed: the source does not give this figure."


def option_label(option: Setting) -> str:
    return option.label + " (reconstructed)" * option.reconstructed


def _cells(options: Sequence[Setting]) -> dict[Setting, tuple[str, str]]:
    """Options labelled "Row: column" make a table, if any of them share a column."""
    parted = ((option, option.label.partition(": ")) for option in options)
    cells = {option: (line, title) for option, (line, _, title) in parted if title}
    shared = any(count > 1 for count in Counter(title for _, title in cells.values()).values())
    return cells if shared else {}


class Options(QWidget):
    def __init__(
        self, id: str, options: Sequence[Setting], choose: Callable[[str, int], None]
    ) -> None:
        super().__init__()
        self._controls = {o: _control(f"{id}:{o.id}", o, partial(choose, o.id)) for o in options}
        cells, grid = _cells(options), QGridLayout()
        for index, option in enumerate(o for o in options if o not in cells):
            line = row(self._controls[option], label(option_label(option), 14), grow=1)
            grid.addLayout(line, *divmod(index, COLUMNS))
            grid.setColumnStretch(index % COLUMNS, 1)
        self.setLayout(layout := column(grid))
        if cells:
            layout.addLayout(self._table(cells))
        if any(option.reconstructed for option in cells):
            layout.addWidget(note(FOOTNOTE))

    def _table(self, cells: Mapping[Setting, tuple[str, str]]) -> QGridLayout:
        lines, titles = (list(dict.fromkeys(names)) for names in zip(*cells.values(), strict=True))
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(2)
        for across, title in enumerate(titles, 1):
            grid.addWidget(heading(title), 0, across)
        for down, line in enumerate(lines, 1):
            grid.addWidget(label(line, 14, wrap=False), down, 0)
        for option, (line, title) in cells.items():
            star = label("*" * option.reconstructed, 14, theme.MUTED, wrap=False)
            cell = row(self._controls[option], star, gap=3, grow=1)
            grid.addLayout(cell, lines.index(line) + 1, titles.index(title) + 1)
        grid.setColumnStretch(len(titles) + 1, 1)
        return grid

    def show_values(self, values: Mapping[str, int]) -> None:
        for option, control in self._controls.items():
            with QSignalBlocker(control):
                value = values.get(option.id, option.default)
                if isinstance(control, QCheckBox):
                    control.setChecked(bool(value))
                elif control.value() != value:
                    control.setValue(value)


def _control(name: str, option: Setting, choose: Callable[[int], None]) -> QCheckBox | QSpinBox:
    control: QCheckBox | QSpinBox
    if isinstance(option.default, bool):
        control = QCheckBox()
        control.toggled.connect(lambda ticked: choose(bool(ticked)))
    else:
        control = SpinBox()
        control.setRange(option.least, option.most)
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.setFixedWidth(62)
        control.valueChanged.connect(choose)
    control.setObjectName(name)
    control.setAccessibleName(option_label(option))
    return control
