"""Two small grey images that give the board depth: the coast's glow and the land's shading."""

import struct
import zlib

import numpy as np
from scipy.ndimage import gaussian_filter

from maps.builder.raster import CELL, Grid, Raster
from maps.layout import RELIEF_MARGIN, RELIEF_STEP


def _blur(grid: Grid, radius: float, wrap: bool = True) -> Grid:
    blurred: Grid = gaussian_filter(
        grid.astype(np.float32),
        radius / RELIEF_STEP,
        mode=("nearest", "wrap" if wrap else "nearest"),
    )
    return blurred


def _shrink(grid: Grid) -> Grid:
    step = RELIEF_STEP // CELL
    height, width = (side // step for side in grid.shape)
    blocks = grid[: height * step, : width * step].reshape(height, step, width, step)
    means: Grid = blocks.mean((1, 3))
    return means


def _clouds(like: Grid, radius: float) -> Grid:
    noise = _blur(np.random.default_rng(1942).normal(size=like.shape), radius)
    return noise / float(noise.std())


def _png(levels: Grid, wrap: bool) -> bytes:
    padded = np.pad(levels, ((0, 0), (RELIEF_MARGIN, RELIEF_MARGIN)), "wrap" if wrap else "edge")
    grey = (padded.clip(0, 1) * 127).round().astype(np.uint8) * 2
    above = np.vstack([np.zeros_like(grey[:1]), grey[:-1]])
    rows = np.pad(grey - above, ((0, 0), (1, 0)), constant_values=2)  # PNG's "up" filter
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", grey.shape[1], grey.shape[0], 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(rows.tobytes(), 9),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def glow(raster: Raster) -> bytes:
    """Black is deep water and white is the shallows."""
    land = _shrink(raster.dry)
    near, middle, far = (_blur(land, radius, raster.wrap) for radius in (9, 30, 90))
    shallows = 0.85 * near + 0.6 * middle + 0.2 * far
    return _png(0.05 + shallows + 0.018 * _clouds(land, 50), raster.wrap)


def shade(raster: Raster) -> bytes:
    """How much to darken the land: most along its borders, and a little in patches."""
    cells = raster.cells
    border = (cells != np.roll(cells, 1, 1)) | (cells != np.vstack([cells[:1], cells[:-1]]))
    land, edge = _shrink(raster.dry), _shrink(border & (raster.dry | np.roll(raster.dry, 1, 1)))
    rim = np.tanh(3.2 * _blur(edge, 6, raster.wrap) + 6 * _blur(edge, 20, raster.wrap))
    patches = 0.09 + 0.03 * _clouds(land, 26) + 0.018 * _clouds(land, 7)
    return _png(land * (0.7 * rim + patches), raster.wrap)
