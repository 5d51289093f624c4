"""How many counters stand in each space at the start, which the layout makes room for."""

import yaml

from maps.topology import SETUPS

HALVES = ("aa_gun", "factory")  # drawn at half the width


def read_garrisons(board_id: str) -> dict[str, float]:
    """From the set-up that is named after the board, if there is one."""
    path = SETUPS / f"{board_id}.yaml"
    units = yaml.safe_load(path.read_bytes())["units"] if path.exists() else {}
    return {
        space: sum(0.5 if kind in HALVES else 1 for kinds in powers.values() for kind in kinds)
        for space, powers in units.items()
    }
