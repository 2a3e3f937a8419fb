"""What the server keeps in the user's state folder: a JSON file for each game or study."""

import json
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_state_path

from ..._native import write_atomically
from .api import Json, Refusal

FORMAT = 1
ID = re.compile("[0-9a-f]{12}")


def state_folder() -> Path:
    return user_state_path("lexitile", appauthor=False) / "web"


@dataclass(frozen=True)
class Store:
    name: str
    """A plural, such as `games`, for the folder and for messages."""
    most: int

    def ids(self) -> list[str]:
        """The last written comes first."""
        paths = [it for it in (state_folder() / self.name).glob("*.json") if ID.fullmatch(it.stem)]
        return [it.stem for it in sorted(paths, key=lambda it: -it.lstat().st_mtime_ns)]

    def new_id(self) -> str:
        if len(self.ids()) >= self.most:
            raise Refusal(f"Only {self.most} {self.name} can be kept. Delete one first.", 429)
        return secrets.token_hex(6)

    def read(self, id: str) -> Json:
        try:
            data: Json = json.loads(self._path(id).read_text("utf-8-sig"))
            is_later = data["format"] > FORMAT
        except FileNotFoundError:
            raise Refusal(f"That is no longer among the {self.name}.", 404) from None
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            raise Refusal("Its file is damaged.", 422) from None
        if is_later:
            raise Refusal("Its file needs a later version of lexitile.", 422)
        return data

    def write(self, id: str, data: Json) -> None:
        """Whole or not at all, and on the disk when this returns."""
        self._path(id).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path(id), json.dumps({**data, "format": FORMAT}).encode())

    def delete(self, id: str) -> None:
        self._path(id).unlink(missing_ok=True)

    def _path(self, id: str) -> Path:
        return state_folder() / self.name / f"{id if ID.fullmatch(id) else 'none'}.json"
