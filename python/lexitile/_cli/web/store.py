"""What the server keeps in the user's state folder: a JSON file for each game or study."""

import json
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from glob import glob
from pathlib import Path

from platformdirs import user_state_path

from ... import LexitileError
from ..._native import write_atomically
from .api import Json, Refusal

FORMAT = 1
ID = "[0-9a-f]" * 12


def state_folder() -> Path:
    return user_state_path("lexitile", appauthor=False) / "web"


@contextmanager
def reading() -> Iterator[None]:
    """Around the first use of what a file holds, which may have any shape."""
    try:
        yield
    except LexitileError:
        raise
    except Exception:
        raise Refusal("Its file is damaged.", 422) from None


class Store:
    def __init__(self, name: str, most: int, label: str, summary: Callable[[Json], Json]) -> None:
        """`name` is a plural. A file is listed as its `summary`, or with its fault as `label`."""
        self.name, self.most, self._label, self._summary = name, most, label, summary
        self._listed: dict[str, tuple[int, str, Json]] = {}

    def listing(self) -> list[Json]:
        """The last written comes first. A file is read again only after a `write`."""
        ids = self._ids()
        for id in ids - self._listed.keys():
            try:
                entry = self._summary(self.read(id))
            except Refusal as refusal:
                entry = {self._label: str(refusal), "over": False}
            self._listed[id] = -self._path(id).lstat().st_mtime_ns, id, entry | {"id": id}
        return [entry for _, _, entry in sorted(self._listed[id] for id in ids)]

    def new_id(self) -> str:
        if len(self._ids()) >= self.most:
            raise Refusal(f"Only {self.most:,} {self.name} can be kept. Delete one first.", 429)
        return secrets.token_hex(6)

    def read(self, id: str) -> Json:
        if not self._path(id).exists():
            raise Refusal(f"That is no longer among the {self.name}.", 404)
        with reading():
            data: Json = json.loads(self._path(id).read_text("utf-8-sig"))
            if data["format"] > FORMAT:
                raise Refusal("Its file needs a later version of lexitile.", 422)
        return data

    def write(self, id: str, data: Json) -> None:
        """Whole or not at all, and on the disk when this returns."""
        self._listed.pop(id, None)
        self._path(id).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path(id), json.dumps({**data, "format": FORMAT}).encode())

    def delete(self, id: str) -> None:
        self._listed.pop(id, None)
        self._path(id).unlink(missing_ok=True)

    def _ids(self) -> set[str]:
        files = glob(f"{ID}.json", root_dir=state_folder() / self.name)
        return {file.removesuffix(".json") for file in files}

    def _path(self, id: str) -> Path:
        return state_folder() / self.name / f"{id if re.fullmatch(ID, id) else 'none'}.json"
