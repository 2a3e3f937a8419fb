"""What the package adds to the core's Shortcut Scrabble: pictures."""

from . import picture as picture
