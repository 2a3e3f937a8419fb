// ShortcutGame: one deal, moved between the hand and the board.

#include "binding.h"

#define GAME(object) ((lexitile_shortcut *)lx_value(object, &lx_shortcut_type))

CONSTRUCTOR(game_new) {
    ARGUMENTS(0, 1, MP_QSTR_words, MP_QSTR_multiplier, MP_QSTR_deal, MP_QSTR_rng);
    static const uint16_t deals[] = {[LEXITILE_DEAL_BAG] = MP_QSTR_bag, [LEXITILE_DEAL_UNIFORM] = MP_QSTR_uniform, 0};
    int deal = lx_choice("deal", arg[2], deals);
    mp_obj_t words = lx_words(arg[0]), game = NEW(lx_shortcut_type, lexitile_shortcut, words);
    const lexitile_board board = *BOARD(lx_new_board(lx_is_given(arg[1]) ? arg[1] : MP_OBJ_NULL, words));
    CHECK(lexitile_shortcut_new(GAME(game), &board, deal, RNG(arg[3])));
    return game;
}

CLASS_METHOD(game_from_bytes) {
    ARGUMENTS(1, 2, MP_QSTR_data, MP_QSTR_words);
    mp_obj_t words = lx_words(arg[1]), game = NEW(lx_shortcut_type, lexitile_shortcut, words);
    mp_buffer_info_t data = lx_bytes(arg[0]);
    CHECK(lexitile_shortcut_load(GAME(game), WORDS(words), data.buf, data.len, &error));
    return game;
}

METHOD_0(game_to_bytes) {
    return BYTES(lexitile_shortcut_save(GAME(self), buffer, size, &length, &error));
}

static lexitile_board board_of(mp_obj_t self) {
    return GET(lexitile_board, lexitile_shortcut_board(GAME(self), &result));
}

static lexitile_hand hand_of(mp_obj_t self) {
    return GET(lexitile_hand, lexitile_shortcut_hand(GAME(self), &result));
}

// Raises for a square that the board lacks, so that any later range error is about something else.
static size_t square_of(mp_obj_t self, mp_obj_t square) {
    const lexitile_board board = board_of(self);
    CHECK_AT(square, lexitile_board_letter(&board, lx_index(square), &(lexitile_letter) {0}, &error));
    return lx_index(square);
}

METHOD(game_place) {
    ARGUMENTS(2, 2, MP_QSTR_char, MP_QSTR_square, MP_QSTR_slot);
    uint32_t character = lx_character(arg[0]);
    size_t square = square_of(self, arg[1]);
    if (lx_is_given(arg[2])) {
        CHECK_AT(arg[2], lexitile_shortcut_place_from(GAME(self), lx_index(arg[2]), character, square, &error));
    } else {
        CHECK(lexitile_shortcut_place(GAME(self), character, square, &error));
    }
    return mp_const_none;
}

METHOD(game_place_word) {
    ARGUMENTS(2, 2, MP_QSTR_word, MP_QSTR_square);
    CHECK(lexitile_shortcut_place_word(GAME(self), lx_text(arg[0]), square_of(self, arg[1]), &error));
    return mp_const_none;
}

METHOD(game_take_back) {
    ARGUMENTS(1, 1, MP_QSTR_square);
    size_t square = square_of(self, arg[0]);
    return lx_entry(GET(lexitile_letter, lexitile_shortcut_take_back(GAME(self), square, &result, &error)));
}

METHOD_0(game_clear) {
    CHECK(lexitile_shortcut_clear(GAME(self)));
    return mp_const_none;
}

METHOD(game_best_plays) {
    ARGUMENTS(0, 1, MP_QSTR_limit);
    const lexitile_board board = board_of(self);
    const lexitile_hand hand = hand_of(self);
    return lx_best_plays(&board, &hand, arg[0]);
}

METHOD(game_apply) {
    ARGUMENTS(1, 1, MP_QSTR_play);
    CHECK(lexitile_shortcut_apply(GAME(self), PLAY(arg[0]), &error));
    return mp_const_none;
}

ATTRIBUTES(game_attr) {
    mp_obj_t copy;
    switch (attribute) {
        case MP_QSTR_board:
            copy = NEW(lx_board_type, lx_board_t, lx_owner(self, &lx_shortcut_type));
            *BOARD(copy) = board_of(self);
            return copy;
        case MP_QSTR_hand:
            copy = NEW(lx_hand_type, lexitile_hand, MP_OBJ_NULL);
            *HAND(copy) = hand_of(self);
            return copy;
        case MP_QSTR_score:
            return lx_long(GET(int64_t, lexitile_shortcut_score(GAME(self), &result)));
        default:
            return MP_OBJ_NULL;
    }
}

static void game_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print_fields(print, self, (const uint16_t[]) {MP_QSTR_board, MP_QSTR_hand, MP_QSTR_score, 0});
}

static const mp_rom_map_elem_t game_table[] = {
    ENTRY(MP_QSTR_from_bytes, game_from_bytes_obj),
    ENTRY(MP_QSTR_to_bytes, game_to_bytes_obj),
    ENTRY(MP_QSTR_place, game_place_obj),
    ENTRY(MP_QSTR_place_word, game_place_word_obj),
    ENTRY(MP_QSTR_take_back, game_take_back_obj),
    ENTRY(MP_QSTR_clear, game_clear_obj),
    ENTRY(MP_QSTR_best_plays, game_best_plays_obj),
    ENTRY(MP_QSTR_apply, game_apply_obj),
};
static MP_DEFINE_CONST_DICT(game_methods, game_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_shortcut_type, MP_QSTR_ShortcutGame, COMPARES,
    make_new, game_new, print, game_print, unary_op, lx_unhashable, binary_op, lx_equality,
    attr, game_attr, locals_dict, &game_methods);
