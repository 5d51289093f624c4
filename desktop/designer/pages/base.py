"""What the pages share: they keep their fields, and so the keyboard, while the design changes."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from desktop.designer.fields import Dial
from desktop.designer.tools import Kit
from desktop.panels.widgets import Part, Scroller, box, column, label, row
from rules.files.setups import Design


class _Field(Protocol):
    def show_value(self, value: Any, /) -> None: ...


Field = TypeVar("Field", bound=_Field)


class Page(Scroller):
    title = ""
    in_play = False  # whether it can edit a game in progress

    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.kit, self.draft = kit, kit.draft
        self._shape: object = self
        self._bound: list[tuple[_Field, Callable[[], object]]] = []

    @property
    def design(self) -> Design:
        return self.draft.design

    def shape(self) -> object:
        """The page is built again when this changes."""
        return None

    def build(self) -> list[Part]:
        raise NotImplementedError

    def follow(self) -> None:
        if (shape := self.shape()) != self._shape:
            self._shape, self._bound = shape, []
            self.put(box(column(*self.build(), None), across=14), keep_place=True)
        for field, value in self._bound:
            field.show_value(value())

    def bind(self, field: Field, value: Callable[[], object]) -> Field:
        self._bound.append((field, value))
        return field

    def dial(
        self,
        name: str,
        limits: tuple[int, int],
        value: Callable[[], int],
        edit: Callable[[Design, int], Design],
    ) -> Dial:
        def turned(number: int) -> None:
            text = f"change {name[0].lower()}{name[1:]}"
            self.draft.change(text, lambda design: edit(design, number), dial)

        dial: Dial = Dial(name, *limits, turned)
        return self.bind(dial, value)


def named(name: str, field: Part) -> Part:
    words = label(name, wrap=False)
    words.setMinimumWidth(76)
    return row(words, field, grow=0 if isinstance(field, Dial) else 1)
