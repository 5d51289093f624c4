"""Two small grey images that give the board depth: the coast's glow and the land's shading."""

import struct
import zlib

import numpy as np

from maps.builder.raster import Grid, Sides
from maps.layout import RELIEF_MARGIN

CLOUD = 384  # the side of a tile of noise


def _blurs(grid: Grid, count: int, wrap: bool, tile: bool = False) -> list[Grid]:
    """Each twice as wide as the last: about 0.7, 1.6, 3, 6.5, 13 and 26 cells."""
    blurs = []
    for step in (2**n for n in range(count)):
        for axis, round_ in enumerate((tile, wrap)):
            lines, size = grid.swapaxes(0, axis), grid.shape[axis]
            # In place, as a large array costs more to get than to fill.
            sums = (grid := grid + grid).swapaxes(0, axis)
            rim = np.arange(min(step, size))
            sums[step:] += lines[:-step]
            sums[:-step] += lines[step:]
            sums[: len(rim)] += lines[(rim - step) % size] if round_ else lines[:1]
            sums[-len(rim) :] += lines[(rim + step - len(rim)) % size] if round_ else lines[-1:]
        grid /= 16
        blurs.append(grid)
    return blurs


def _shrink(grid: Grid) -> Grid:
    height, width = (side // 2 * 2 for side in grid.shape)
    rows = grid[:height:2, :width].astype(np.uint8) + grid[1:height:2, :width]
    means: Grid = (rows[:, ::2] + rows[:, 1::2]).astype(np.float32) / 4
    return means


def _clouds(like: Grid) -> tuple[Grid, Grid]:
    """Faint patches for the sea and the land, in whole tiles so that they meet at the seam."""
    noise = np.random.default_rng(1942).standard_normal((CLOUD, CLOUD), np.float32)
    _, fine, _, middle, wide = (blur / blur.std() for blur in _blurs(noise, 5, True, True))
    height, width = like.shape
    rows = np.arange(height) % CLOUD
    columns = np.arange(width) * CLOUD * max(round(width / CLOUD), 1) // width % CLOUD
    return (0.018 * wide).take(columns, 1)[rows], (0.03 * middle + 0.018 * fine).take(columns, 1)[
        rows
    ]


def _png(levels: Grid, wrap: bool, effort: int) -> bytes:
    grey = (levels.clip(0, 1) * 127).round().astype(np.uint8) * 2
    grey = np.pad(grey, ((0, 0), (RELIEF_MARGIN, RELIEF_MARGIN)), "wrap" if wrap else "edge")
    above = np.vstack([np.zeros_like(grey[:1]), grey[:-1]])
    rows = np.pad(grey - above, ((0, 0), (1, 0)), constant_values=2)  # PNG's "up" filter
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", grey.shape[1], grey.shape[0], 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(rows.tobytes(), effort),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def reliefs(sides: Sides, step: int, effort: int = 1) -> tuple[bytes, bytes]:
    """With `step` board pixels to one of theirs, and compressed with an `effort` of 1 to 9.

    In the glow, black is deep water and white is the shallows. The shade is how much to darken
    the land: most along its borders, and a little in patches.
    """
    cells, wrap = sides.cells(step / 2), sides.shapes.wrap
    dry = np.array([area.dry for area in sides.shapes.features])[cells]
    land = _shrink(dry)
    waves, patches = _clouds(land)
    _, close, near, middle, _, far = _blurs(land, 6, wrap)
    glow = 0.05 + 0.425 * (close + near) + 0.6 * middle + 0.2 * far + waves

    border = (cells != np.roll(cells, 1, 1)) | (cells != np.vstack([cells[:1], cells[:-1]]))
    _, close, near, middle = _blurs(_shrink(border & (dry | np.roll(dry, 1, 1))), 4, wrap)
    rim = np.tanh(3.2 * close + 2.5 * near + 3.5 * middle)
    return _png(glow, wrap, effort), _png(land * (0.7 * rim + 0.09 + patches), wrap, effort)
