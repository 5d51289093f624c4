"""A maximum flow, for networks of a few dozen nodes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

SOURCE, SINK = "<source>", "<sink>"

Edges = Mapping[str, Mapping[str, int]]


def _shortest(edges: Edges) -> list[str]:
    """From the source to the sink, along edges that are above zero. Empty if there is no way."""
    before, queue = {SOURCE: SOURCE}, [SOURCE]
    for node in queue:  # grows as it is read
        for onward, amount in edges[node].items():
            if amount > 0 and onward not in before:
                before[onward] = node
                queue.append(onward)
    path = [SINK] if SINK in before else []
    while path and path[-1] != SOURCE:
        path.append(before[path[-1]])
    return path[::-1]


class Network:
    """It may be widened and filled again: what has reached the sink is rerouted, never lost."""

    def __init__(self) -> None:
        self._room: dict[str, Counter[str]] = defaultdict(Counter)
        self._flow: dict[str, Counter[str]] = defaultdict(Counter)

    def widen(self, start: str, end: str, amount: int) -> None:
        self._room[start][end] += amount

    def fill(self) -> int:
        """Send all that fits. Returns how much more that is."""
        total = 0
        while path := _shortest(self._room):
            amount = min(self._room[a][b] for a, b in pairwise(path))
            total += amount
            for a, b in pairwise(path):
                self._room[a][b] -= amount
                self._room[b][a] += amount
                self._flow[a][b] += amount
                self._flow[b][a] -= amount
        return total

    def streams(self) -> Iterator[tuple[list[str], int]]:
        """The flow as paths between the source and the sink, each with its amount."""
        left = defaultdict(Counter, {node: edges.copy() for node, edges in self._flow.items()})
        while path := _shortest(left):
            amount = min(left[a][b] for a, b in pairwise(path))
            for a, b in pairwise(path):
                left[a][b] -= amount
            yield path[1:-1], amount
