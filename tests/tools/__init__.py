"""What fetches toolchains and drives emulators. Run one with `python -m tests.tools.NAME`."""
