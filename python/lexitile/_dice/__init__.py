"""What the package adds to the core's Boggle: pictures."""

from . import picture as picture
