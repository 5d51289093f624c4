"""A game's own dice: a seed and a count, so that they save and copy like the rest of it."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

SIDES = 6


class Dice(Struct, frozen=True, omit_defaults=True):
    seed: int
    rolled: int = 0
    queue: tuple[int, ...] = ()  # scripted rolls, used first
    always: int | None = None  # the scripted face of every later roll

    def roll(self, count: int) -> tuple[tuple[int, ...], "Dice"]:
        """The faces, and the dice as they are afterwards."""
        scripted = self.queue[:count]
        rest = range(self.rolled + len(scripted), self.rolled + count)
        faces = scripted + tuple(self.always or self._face(number) for number in rest)
        return faces, replace(self, rolled=self.rolled + count, queue=self.queue[count:])

    def _face(self, number: int) -> int:
        # Of Random's methods, only random() is promised to repeat in every version of Python.
        return int(Random(f"{self.seed}:{number}").random() * SIDES) + 1
