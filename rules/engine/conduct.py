"""What the players have agreed about dice and seats, and the record that keeps them to it.

It is no part of the position, so undo never reaches it.
"""

from msgspec import Struct
from msgspec.structs import replace


class Remark(Struct, frozen=True):
    """A line of the history that can't be undone."""

    moment: int  # how many entries come before it
    text: str
    undo: bool = False  # it records an undo past a roll


class Conduct(Struct, frozen=True, omit_defaults=True):
    undo_rolls: bool = False  # chosen when the game starts
    typed_dice: bool = False  # the players roll real dice and type them in
    remarks: tuple[Remark, ...] = ()
    computers: dict[str, str] = {}  # the computer's level, by each seat that it has taken

    def noting(self, remark: Remark) -> "Conduct":
        return replace(self, remarks=(*self.remarks, remark))

    def rewound(self, moment: int) -> "Conduct":
        """Remarks outlive the entries that they followed, and move up to the last that stands."""
        if all(remark.moment <= moment for remark in self.remarks):
            return self
        moved = (replace(remark, moment=min(remark.moment, moment)) for remark in self.remarks)
        return replace(self, remarks=tuple(moved))
