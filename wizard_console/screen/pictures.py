"""A picture as it is sent to screens: drawn afresh, so that no title or comment goes with it."""

import io
from pathlib import Path
from typing import NamedTuple

from dialogue_events.errors import InputError

MAX_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
LONGEST_SIDE = 1600

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


class Encoded(NamedTuple):
    """A body for a browser."""

    content: bytes
    content_type: str


def read_picture(path: Path) -> Encoded:
    """Upright, and no larger than a screen needs. Raises `InputError` if it cannot be shown."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        if not path.is_file():
            raise InputError(f"{path}: there is no such picture")
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: a picture has at most {MAX_BYTES // 10**6} MB")
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            kind, mode = ("JPEG", "RGB") if image.format in ("JPEG", "MPO") else ("PNG", "RGBA")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            drawn = (ImageOps.exif_transpose(image) or image).convert(mode)
    except Image.DecompressionBombError:
        raise InputError(f"{path}: a picture has at most {MAX_PIXELS:,} pixels") from None
    except UnidentifiedImageError:
        raise InputError(f"{path}: this is no PNG, JPEG, GIF or WebP picture") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    drawn.info, content = {}, io.BytesIO()
    drawn.save(content, kind, quality=88)
    return Encoded(content.getvalue(), f"image/{kind.lower()}")
