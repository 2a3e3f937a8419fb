"""A progress bar that appears only on a terminal, and only once the work has proved long."""

import sys
import threading
import time

SECONDS_BEFORE_SHOWING = 0.5
SECONDS_BETWEEN_FRAMES = 0.1


class ProgressBar:
    """A context manager. The work sets `note`, and `fraction` if it knows how far it has come."""

    def __init__(self, note: str, *, wanted: bool = True) -> None:
        self.note = note
        self.fraction: float | None = None
        self._start = time.monotonic()
        self._shown = wanted and sys.stderr.isatty()
        self._ended = threading.Event()
        # A thread of its own keeps the bar moving through one long call into the core.
        self._painter = threading.Thread(target=self._paint, daemon=True)

    def __enter__(self) -> "ProgressBar":
        if self._shown:
            self._painter.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._ended.set()
        if self._shown:
            self._painter.join()

    def follow_search(self, seconds: float | None, steps: int | None, steps_done: int) -> None:
        """A search has come as far as the nearer of its limits says."""
        spent = [(time.monotonic() - self._start, seconds), (steps_done, steps)]
        self.fraction = max((used / limit for used, limit in spent if limit), default=None)

    def _paint(self) -> None:
        if self._ended.wait(SECONDS_BEFORE_SHOWING):
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

        with Progress(
            BarColumn(bar_width=24),
            TaskProgressColumn(),
            TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
        ) as bar:
            task = bar.add_task(self.note, total=None)
            while not self._ended.wait(SECONDS_BETWEEN_FRAMES):
                total = None if self.fraction is None else 1
                bar.update(task, description=self.note, completed=self.fraction, total=total)
                bar.refresh()
