"""Prints the table of flash and RAM for each part of the core, as docs/firmware.md has it."""

from .images import part_costs

PARTS = {
    "hand": "`EnhancedHand`",
    "dice": "`Boggle`: shake, and read the `Grid`",
    "lookup": "`PackedLexicon`: `from_bytes`, `contains`",
    "board": "`Board`: play, read and score",
    "basics": "hand, board and dice together",
    "anagrams": "`anagrams`",
    "patterns": "`matches`",
    "solver": "dice and `Grid::solve`",
    "notation": "`Grid` from text",
    "tiles": "`ShortcutGame`: deal, place, best play, save, resume",
    "round": "dice and `Round`: submit, hint, save, resume",
}


def main() -> None:
    base_flash, base_ram = part_costs("nothing")
    print("| Part | Flash, bytes | RAM, bytes |\n|---|--:|--:|")
    print(f"| empty image | {base_flash:,} | {base_ram:,} |")
    for part, description in PARTS.items():
        flash, ram = part_costs(part)
        print(f"| {description} | +{flash - base_flash:,} | +{ram - base_ram:,} |")


if __name__ == "__main__":
    main()
