"""Folders that appear whole or not at all, and zip archives fetched into them."""

import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

LARGEST_ARCHIVE = 4 * 2**30
LARGEST_UNPACKED = 8 * 2**30
_MOST_FILES = 1000
_PATIENCE = 10


class DownloadError(Exception):
    """The text says, in a few words, why nothing was fetched."""


@contextmanager
def building(target: Path) -> Iterator[Path]:
    """An empty folder that becomes `target` if the block ends well."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as scratch:
        folder = Path(scratch, "folder")
        folder.mkdir()
        yield folder
        try:
            folder.rename(target)
        except OSError:
            if not target.is_dir():  # else another process was quicker
                raise


def unpack(url: str, folder: Path) -> None:
    """Fetch a zip archive of one folder, and put that folder's content into `folder`."""
    import requests

    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            with requests.get(url, stream=True, timeout=_PATIENCE) as response:
                if not response.ok:
                    raise DownloadError(f"the server answered {response.status_code}")
                for block in response.iter_content(2**20):
                    file.write(block)
                    if file.tell() > LARGEST_ARCHIVE:
                        raise DownloadError("the archive is too large")
            with zipfile.ZipFile(file) as archive:
                _extract(archive, folder)
    except requests.RequestException as error:
        raise DownloadError("the connection failed") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise DownloadError("what came is not a sound zip archive") from error


def _extract(archive: zipfile.ZipFile, folder: Path) -> None:
    members = [member for member in archive.infolist() if not member.is_dir()]
    if len(members) > _MOST_FILES or sum(m.file_size for m in members) > LARGEST_UNPACKED:
        raise DownloadError("the archive is too large")
    for member in members:
        path = PurePosixPath(member.filename)
        if path.is_absolute() or ".." in path.parts:
            raise DownloadError("the archive has a path that leads out of its folder")
        if len(path.parts) > 1:
            member.filename = "/".join(path.parts[1:])
            archive.extract(member, folder)
