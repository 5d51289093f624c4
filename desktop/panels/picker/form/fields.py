"""Controls that each edit one key of a change."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from desktop import theme
from desktop.designer.fields import Choice, Dial, Tick
from desktop.panels.picker.form.draft import Draft, Values
from desktop.panels.widgets import Button, Part, box, column, label, row
from rules.files.rule_fields import MAX_NAME

Options = Callable[[], Mapping[str, str]]  # asked again as the draft's own names change
CHIPS_ACROSS = 3


def captioned(caption: str, field: Part) -> Part:
    return column(label(caption, 13, theme.MUTED, wrap=False), field, None, gap=2)


class Fields:
    def __init__(
        self, draft: Draft, changed: Callable[[], None], rebuild: Callable[[], None]
    ) -> None:
        self.draft, self.rebuild = draft, rebuild
        self.unnamed: QLineEdit | None = None  # the last name that has yet to be typed
        self._changed = changed
        self._lists: list[Callable[[], None]] = []

    def refresh(self) -> None:
        for fill in self._lists:
            fill()

    def set(self, values: Values, key: str, value: Any, reshapes: bool = False) -> None:
        if value in (None, "", []):
            values.pop(key, None)
        else:
            values[key] = value
        (self.rebuild if reshapes else self._changed)()

    def text(self, values: Values, key: str, caption: str, hint: str, most: int = MAX_NAME) -> Part:
        field = QLineEdit(maxLength=most, placeholderText=hint)
        field.setAccessibleName(caption)
        field.setText(values.get(key, ""))
        field.setCursorPosition(0)
        if key == "name" and not field.text():
            self.unnamed = field
        field.textEdited.connect(lambda text: self.set(values, key, text.strip()))
        return captioned(caption, field)

    def number(
        self,
        values: Values,
        key: str,
        caption: str,
        limits: tuple[int, int],
        usual: int | None = None,
        blank: str = "",
    ) -> Part:
        """The `usual` value is not written. With `blank`, one below the limits is left out too."""
        least, most = limits[0] - bool(blank), limits[1]
        unwritten = least if blank else usual
        written: Any = values.get(key, unwritten)
        if isinstance(written, str):  # an option sets it, so this is the option's default
            values, key, unwritten = self.draft.rest["options"][written], "default", None
            least, most, blank = values.get("min", 0), values.get("max", 99), ""
            written = values[key]
        dial = Dial(
            caption, least, most, lambda n: self.set(values, key, None if n == unwritten else n)
        )
        dial.figure.setKeyboardTracking(True)
        dial.figure.setSpecialValueText(blank)
        dial.show_value(written)
        return captioned(caption, dial)

    def _listed(
        self,
        name: str,
        options: Options,
        picked: Callable[[str], None],
        shown: Callable[[], str | None],
        none: str = "",
    ) -> Choice:
        choice, last = Choice(name, {}, picked, none), dict[str, str]()
        choice.setMinimumContentsLength(12)

        def fill() -> None:
            if (now := options()) != last:
                last.clear()
                last.update(now)
                choice.clear()
                for id, text in now.items():
                    choice.addItem(text[:1].upper() + text[1:], id)
            choice.show_value(shown())

        self._lists.append(fill)
        fill()
        return choice

    def choice(
        self, values: Values, key: str, caption: str, options: Options, reshapes: bool = False
    ) -> Part:
        picked = partial(self.set, values, key, reshapes=reshapes)
        shown = partial(values.get, key, "")
        return captioned(caption, self._listed(caption, options, picked, shown, "Choose…"))

    def ticks(self, values: Values, key: str, caption: str, options: Mapping[str, str]) -> Part:
        def toggle(id: str, on: bool) -> None:
            ticked = {*values.get(key, ())} | {id} if on else {*values.get(key, ())} - {id}
            self.set(values, key, [each for each in options if each in ticked])

        boxes = [Tick(text, partial(toggle, id), f"{key} {id}") for id, text in options.items()]
        for id, tick in zip(options, boxes, strict=True):
            tick.setMinimumWidth(tick.sizeHint().width())
            tick.show_value(id in values.get(key, ()))
        return captioned(caption, row(*boxes, None, gap=10))

    def picks(
        self, values: Values, key: str, caption: str, options: Options, first: int = 0
    ) -> Part:
        """A list in the order of picking, numbered from `first` if that is given."""
        items = values.get(key, [])

        def drop(index: int) -> None:
            values.pop("at-least", None)  # it counted the longer list
            self.set(values, key, items[:index] + items[index + 1 :], True)

        def add(id: str) -> None:
            self.set(values, key, [*items, id] if first or id not in items else items, True)

        grid, names = QGridLayout(), options()
        grid.setSpacing(3)
        chips: list[QWidget] = []
        for index, item in enumerate(items):
            name = " or ".join(
                names.get(id, "?") for id in (item if isinstance(item, list) else [item])
            )
            chip = Button(
                f"{index + first}  " * bool(first) + name, partial(drop, index), "row", "close"
            )
            chip.setAccessibleName(f"Remove {name}")
            chip.setMinimumWidth(1)
            chips.append(chip)
        chips.append(self._listed(f"Add to {caption}", options, add, lambda: None, "Add…"))
        for index, each in enumerate(chips):
            grid.addWidget(each, *divmod(index, CHIPS_ACROSS))
        for across in range(CHIPS_ACROSS):
            grid.setColumnStretch(across, 1)
        return captioned(caption, box(grid))
