"""Reads what the firmware prints."""

import lexitile


def grid_on(screen):
    rows = [row.split() for row in screen.splitlines()[:4]]
    # A Q that is shown alone is not the face Qu.
    return lexitile.Grid([[f"[{face}]" for face in row] for row in rows])
