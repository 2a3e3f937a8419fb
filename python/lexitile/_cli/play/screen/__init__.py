"""What the games share in full screen. Only screens need Textual."""
