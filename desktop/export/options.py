"""What to export. The dialog and the command line both fill this in."""

from pathlib import Path
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from desktop.export.sizes import DEFAULT_WIDTH, SUFFIXES
from rules.files.errors import FileProblem

Subject = Literal["board", "sheets", "game"]
Area = tuple[float, float, float, float]  # left, top, width and height, in board pixels

LONGEST_TITLE = 120


class Options(Struct, frozen=True, kw_only=True):
    subject: Subject = "board"
    format: str = "PNG"
    width: int = DEFAULT_WIDTH
    paper: str | None = None  # for PDF; None makes the page the size of the picture
    area: Area | None = None  # None is the whole board
    moment: int | None = None  # of the timeline; None is the present
    power: str | None = None  # whose set-up sheet; None is everyone's
    title: str = ""
    round: bool = False
    legend: bool = False
    income: bool = False
    rules: bool = False
    arrows: bool = False
    light: bool = False

    @property
    def is_book(self) -> bool:
        """Whether it has several pages, which only a PDF can hold."""
        return self.subject == "game" or (self.subject == "sheets" and not self.power)

    def for_file(self, path: Path | str) -> Self:
        """With the format that a file's name asks for."""
        if not (format := SUFFIXES.get(Path(path).suffix.lower())):
            raise FileProblem(
                f"Can't export {path}: end the name in .png, .jpg, .svg or .pdf, "
                "for PNG, JPEG, SVG or PDF."
            )
        if self.is_book and format != "PDF":
            raise FileProblem(f"Can't export {path}: several pages need a PDF, ending in .pdf.")
        return replace(self, format=format)
