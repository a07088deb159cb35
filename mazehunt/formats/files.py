"""Files in: their bytes, and the text or picture that they hold."""

import io
import re
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from ..errors import like
from .pictures import Picture, check_pixels
from .sheet import MAX_BYTES, Unreadable

IMAGE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|RIFF....WEBP", re.S)


def source_at(path: str | PathLike[str]) -> str | Picture:
    like("'maze.txt'", str | PathLike, path, "path")
    try:
        with Path(path).open("rb") as file:
            return source_in(file)
    except OSError as error:
        raise Unreadable("file", path=str(path), reason=error.strerror) from None


def source_in(file: BinaryIO) -> str | Picture:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Unreadable("too-many-bytes", limit=MAX_BYTES // 10**6)
    return _picture(data) if IMAGE.match(data) else data.decode("utf-8", "replace")


def _picture(data: bytes) -> Picture:
    import warnings

    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise Unreadable("needs-pillow") from None
    try:
        with warnings.catch_warnings(action="ignore"):  # our own limit is the lower
            image = Image.open(io.BytesIO(data))
        check_pixels(*image.size)
        upright = (ImageOps.exif_transpose(image) or image).convert("RGBA")
    except Unreadable:
        raise
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise Unreadable("image", reason=str(error).partition(" <")[0]) from None
    paper = Image.new("L", upright.size, "white")
    paper.paste(upright.convert("L"), mask=upright.getchannel("A"))
    return Picture(*paper.size, paper.tobytes())
