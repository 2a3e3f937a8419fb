"""The tiles that a player is laying or swapping on the screen, before the move is made."""

from ... import Language
from ...crossword import Move, Position, Tile

Square = tuple[int, int]
ACROSS, DOWN = (0, 1), (1, 0)


class Draft:
    """Its methods that can refuse return the reason, or else an empty text."""

    def __init__(self, position: Position, rack: list[Tile], cursor: Square) -> None:
        self.position, self.rack, self.board = position, rack, position.board
        self.cursor, self.step = cursor, ACROSS
        self.laid: dict[Square, tuple[int, Tile]] = {}
        """Each new tile with its slot on the rack, in the order that they were laid."""
        self.swapped: set[int] | None = None
        """The slots to give up, while the player is choosing them."""
        self.chosen_blank: int | None = None
        self._premiums, self._labels = position.rules.premiums, list(position.rules.distribution)
        # The letters typed last, which may go on into a tile such as CH, and where they were laid.
        self._begun: tuple[str, Square | None] = ("", None)

    def free_slots(self) -> list[int]:
        taken = {slot for slot, _ in self.laid.values()} | (self.swapped or set())
        return [slot for slot in range(len(self.rack)) if slot not in taken]

    def point_at(self, square: Square) -> None:
        self._begun = ("", None)
        if self._is_on_board(square):
            self.cursor = square

    def turn(self) -> None:
        self.step = DOWN if self.step == ACROSS else ACROSS

    def clear(self) -> None:
        self.point_at(next(iter(self.laid), self.cursor))
        self.laid, self.swapped, self.chosen_blank = {}, None, None

    def take_back(self, square: Square | None = None) -> None:
        """The tile on a square, or else the one that was laid last."""
        if self.laid:
            square = square or list(self.laid)[-1]
            del self.laid[square]
            self.point_at(square)

    def type(self, character: str) -> str:
        """Real tiles come before blanks. Letters that are on the board may be typed or left out."""
        upper = Language().upper
        letters = upper("·" if character == "." else character)
        if not any(letters in label for label in self._labels):
            letters = upper(self.position.words.spell(character)) or letters
        return next(filter(None, map(self._type_letter, letters)), "")

    def pick(self, slot: int) -> str:
        """Use a tile of the rack, as a click on it does."""
        if self.swapped is not None:
            self.swapped ^= {slot}
        elif slot in self.free_slots() and self.rack[slot].is_blank:
            self.chosen_blank = slot
        elif slot in self.free_slots():
            return self._lay(slot, self.rack[slot])
        return ""

    def copy(self, move: Move) -> None:
        """Set out a move, ready to be made."""
        self.clear()
        if move.kind != "play":
            self.swapped = set()
            for tile in self.position.with_rack(move.tiles).rack_tiles:
                self.swapped.add(self._slots_of(tile.letters)[0])
        self.step = DOWN if move.direction == "down" else ACROSS
        for self.cursor, tile in move.placements.items():
            self._lay(self._slots_of("?" if tile.is_blank else tile.letters)[0], tile)

    def move(self) -> Move:
        """The move that the tiles make, whatever its words. Raises IllegalMoveError."""
        if self.swapped is not None:
            given_up = (self.rack[slot] for slot in self.swapped)
            names = ("?" if tile.is_blank else f"[{tile.letters}]" for tile in given_up)
            return self.position.move("-" + "".join(names))
        tiles = {square: tile for square, (_, tile) in self.laid.items()}
        return self.position.move(tiles, check_words=False)

    def _type_letter(self, letter: str) -> str:
        begun, begun_at = self._begun
        if not any(label.startswith(begun + letter) for label in self._labels):
            begun, begun_at = "", None
        letters = begun + letter
        self._begun = (letters, begun_at)
        if not any(label.startswith(letters) for label in self._labels):
            return f"No tile shows {letters}."
        if self.swapped is not None:
            return self._choose_to_swap(letters)
        if letters == "?":
            self.chosen_blank = next(iter(self._slots_of("?")), None)
            return "You have no blank." if self.chosen_blank is None else ""
        there = self.board.get(self.cursor)
        if there and begun_at is None and there.letters.startswith(letters):
            if there.letters == letters:
                self.point_at(_moved(self.cursor, self.step))
            return ""
        return self._lay_letters(letters, begun_at) if letters in self._labels else ""

    def _lay_letters(self, letters: str, replaced: Square | None) -> str:
        if replaced in self.laid:
            self.take_back(replaced)
        slots = self._slots_of(letters) + self._slots_of("?")
        if not slots:
            return f"You have no {letters}."
        slot = slots[0] if self.chosen_blank is None else self.chosen_blank
        held = self.rack[slot]
        if refusal := self._lay(slot, Tile(letters, held.points, held.is_blank)):
            return refusal
        self._begun = (letters, list(self.laid)[-1])
        return ""

    def _choose_to_swap(self, letters: str) -> str:
        # A first letter is enough for a tile of several.
        longer = [at for at in self.free_slots() if self.rack[at].letters.startswith(letters)]
        slots, self._begun = self._slots_of(letters) or longer, ("", None)
        return self.pick(slots[0]) if slots else f"You have no {letters}."

    def _lay(self, slot: int, tile: Tile) -> str:
        square = self.cursor
        while square in self.board or square in self.laid:
            square = _moved(square, self.step)
        if not self._is_on_board(square):
            return "There is no room that way."
        self.laid[square], self.cursor, self.chosen_blank = (slot, tile), square, None
        self.point_at(_moved(square, self.step))
        return ""

    def _slots_of(self, letters: str) -> list[int]:
        return [slot for slot in self.free_slots() if self.rack[slot].letters == letters]

    def _is_on_board(self, square: Square) -> bool:
        return 0 <= square[0] < len(self._premiums) and 0 <= square[1] < len(self._premiums[0])


def _moved(square: Square, step: Square) -> Square:
    return square[0] + step[0], square[1] + step[1]
