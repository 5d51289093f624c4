"""When the exact solver gives up."""

from dataclasses import dataclass

# Work is counted, never timed, so that a question always gets the same answer. One unit is
# about a microsecond.
AT_ONCE = 6_000
PATIENT = 2_000_000


class Unsolved(Exception):
    """Says why a battle has to be sampled."""


@dataclass
class Budget:
    left: float

    def require(self, work: float) -> None:
        if work > self.left:
            raise Unsolved("The battle is too large to solve exactly.")

    def spend(self, work: float) -> None:
        self.require(work)
        self.left -= work
