"""PNG files. Qt's writer takes three times as long as the painting, and ISA-L a fifth as long."""

import struct

from isal import isal_zlib
from PySide6.QtGui import QImage

STRIP = 64  # rows converted at a time, so that a large picture is in memory only once


def _chunk(kind: bytes, data: bytes) -> bytes:
    check = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", check)


def png_bytes(image: QImage) -> bytes:
    width, height = image.width(), image.height()
    packer, packed = isal_zlib.compressobj(2), []
    for top in range(0, height, STRIP):
        strip = image.copy(0, top, width, min(STRIP, height - top))
        strip.convertTo(QImage.Format.Format_RGB888)
        pixels = memoryview(strip.constBits())
        rows = (pixels[at : at + 3 * width] for at in range(0, len(pixels), strip.bytesPerLine()))
        packed.append(packer.compress(b"\0".join([b"", *rows])))  # 0: the row has no filter
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)  # 8 bits each of RGB
    chunks = (b"IHDR", header), (b"IDAT", b"".join([*packed, packer.flush()])), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks)
