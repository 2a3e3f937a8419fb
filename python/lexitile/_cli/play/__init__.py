"""What the terminal games share: saving, signals, and the two front ends."""
