// Board, and the live view of its entries.

#include "binding.h"

static size_t squares(mp_obj_t board) {
    return GET(size_t, lexitile_board_size(BOARD(board), &result));
}

static mp_obj_t *lent_by(mp_obj_t board) {
    return ((lx_board_t *)lx_value(board, &lx_board_type))->lent;
}

static mp_obj_t letter_at(mp_obj_t board, mp_obj_t index) {
    lexitile_letter letter;
    CHECK_AT(index, lexitile_board_letter(BOARD(board), lx_index(index), &letter, &error));
    return lx_entry(letter);
}

static mp_obj_t multiplier_at(mp_obj_t board, mp_obj_t index) {
    int16_t multiplier;
    CHECK_AT(index, lexitile_board_multiplier(BOARD(board), lx_index(index), &multiplier, &error));
    return MP_OBJ_NEW_SMALL_INT(multiplier);
}

static mp_obj_t list_of(mp_obj_t board, mp_fun_2_t item_at) {
    mp_obj_t list = mp_obj_new_list(0, NULL);
    for (size_t square = 0; square < squares(board); square++) {
        mp_obj_list_append(list, item_at(board, MP_OBJ_NEW_SMALL_INT(square)));
    }
    return list;
}

// Copies the entries if there is one for each square, and says whether it did.
static bool set_entries(mp_obj_t board, mp_obj_t iterable) {
    const mp_obj_list_t *entries = lx_items(iterable, LEXITILE_MAX_SQUARES);
    lexitile_board changed = *BOARD(board);
    bool fits = entries->len == squares(board);
    for (size_t square = 0; square < entries->len; square++) {
        mp_obj_t entry = entries->items[square];
        lexitile_letter letter = entry == mp_const_none ? (lexitile_letter) {0} : *LETTER(entry);
        if (fits) {
            CHECK(lexitile_board_set_letter(&changed, letter, square, &error));
        }
    }
    *BOARD(board) = changed;
    for (size_t square = 0; fits && square < entries->len; square++) {
        if (lent_by(board)[square] != entries->items[square]) {
            lent_by(board)[square] = MP_OBJ_NULL;
        }
    }
    return fits;
}

static void set_all_entries(mp_obj_t board, mp_obj_t entries) {
    if (!set_entries(board, entries)) {
        RAISE(lx_format_error, "expected %d entries, one for each square", (int)squares(board));
    }
}

// ---- Entries ----

static const mp_obj_type_t entries_type;

static mp_obj_t own_letter_at(mp_obj_t board, mp_obj_t index) {
    mp_obj_t letter = letter_at(board, index), *lent = &lent_by(board)[lx_index(index)];
    if (*lent == MP_OBJ_NULL && letter != mp_const_none) {
        lx_native(letter, &lx_letter_type)->owner = board;
        *lent = letter;
    }
    return *lent == MP_OBJ_NULL ? letter : *lent;
}

void lx_letter_changed(mp_obj_t letter) {
    mp_obj_t board = lx_owner(letter, &lx_letter_type);
    for (size_t square = 0; board != MP_OBJ_NULL && square < squares(board); square++) {
        if (lent_by(board)[square] == letter) {
            CHECK(lexitile_board_set_letter(BOARD(board), *LETTER(letter), square, &error));
        }
    }
}

static mp_obj_t entries_list(mp_obj_t self) {
    return list_of(lx_owner(self, &entries_type), own_letter_at);
}

static mp_obj_t entries_subscript(mp_obj_t self, mp_obj_t key, mp_obj_t value) {
    if (value == MP_OBJ_NULL) {
        RAISE(mp_type_TypeError, "a board keeps its length: assign None to clear a square");
    }
    mp_obj_t list = entries_list(self), item = lx_subscript("square", list, key, value);
    if (value != MP_OBJ_SENTINEL) {
        set_all_entries(lx_owner(self, &entries_type), list);
    }
    return item;
}

static mp_obj_t entries_iter(mp_obj_t self, mp_obj_iter_buf_t *room) {
    return mp_getiter(entries_list(self), room);
}

static mp_obj_t entries_unary(mp_unary_op_t op, mp_obj_t self) {
    return op == MP_UNARY_OP_LEN ? MP_OBJ_NEW_SMALL_INT(squares(lx_owner(self, &entries_type))) : MP_OBJ_NULL;
}

static mp_obj_t entries_equality(mp_binary_op_t op, mp_obj_t self, mp_obj_t other) {
    return op == MP_BINARY_OP_EQUAL ? mp_obj_new_bool(mp_obj_equal(entries_list(self), other)) : MP_OBJ_NULL;
}

static void entries_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_obj_print_helper(print, entries_list(self), PRINT_REPR);
}

static MP_DEFINE_CONST_OBJ_TYPE(entries_type, MP_QSTR_Entries, COMPARES,
    print, entries_print, unary_op, entries_unary, binary_op, entries_equality,
    subscr, entries_subscript, iter, entries_iter);

// ---- Board ----

mp_obj_t lx_new_board(mp_obj_t multiplier, mp_obj_t words) {
    mp_obj_t lexicon = lx_words(words), board = NEW(lx_board_type, lx_board_t, lexicon);
    if (multiplier == MP_OBJ_NULL) {
        CHECK(lexitile_board_standard(BOARD(board), WORDS(lexicon)));
        return board;
    }
    const mp_obj_list_t *given = lx_items(multiplier, LEXITILE_MAX_SQUARES);
    int16_t multipliers[LEXITILE_MAX_SQUARES + 1] = {0};
    for (size_t square = 0; square < given->len; square++) {
        multipliers[square] = lx_points("multiplier", given->items[square]);
    }
    CHECK(lexitile_board_new(BOARD(board), WORDS(lexicon), multipliers, given->len, &error));
    return board;
}

static bool is_named(const lx_call_t *call, qstr name) {
    return mp_map_lookup(call->keywords, MP_OBJ_NEW_QSTR(name), MP_MAP_LOOKUP) != NULL;
}

static mp_obj_t filled_board(mp_obj_t entries, mp_obj_t multiplier, mp_obj_t words) {
    mp_obj_t board = lx_new_board(multiplier, words);
    if (lx_is_given(entries)) {
        set_all_entries(board, entries);
    }
    return board;
}

CONSTRUCTOR(board_new) {
    if (call->count + is_named(call, MP_QSTR_multiplier) + is_named(call, MP_QSTR_words) == 3) {
        ARGUMENTS(3, 3, MP_QSTR_entries, MP_QSTR_multiplier, MP_QSTR_words);
        return filled_board(arg[0], arg[1], arg[2]);
    }
    ARGUMENTS(1, 2, MP_QSTR_multiplier, MP_QSTR_words, MP_QSTR_entries);
    return filled_board(arg[2], arg[0], arg[1]);
}

METHOD(board_set_entries) {
    ARGUMENTS(1, 1, MP_QSTR_entries);
    return mp_obj_new_bool(set_entries(self, arg[0]));
}

METHOD_0(board_get_entries) {
    return lx_new(&entries_type, 0, self);
}

METHOD(board_get_letter) {
    ARGUMENTS(1, 1, MP_QSTR_index);
    return letter_at(self, arg[0]);
}

METHOD(board_get_point_mult) {
    ARGUMENTS(1, 1, MP_QSTR_index);
    return multiplier_at(self, arg[0]);
}

METHOD(board_get_letter_score) {
    ARGUMENTS(1, 1, MP_QSTR_index);
    return mp_obj_new_int(GET(int32_t, lexitile_board_letter_score(BOARD(self), lx_index(arg[0]), &result)));
}

METHOD(board_play) {
    ARGUMENTS(2, 2, MP_QSTR_letter, MP_QSTR_index);
    return TEST(lexitile_board_play(BOARD(self), *LETTER(arg[0]), lx_index(arg[1]), &result));
}

METHOD_0(board_read_board_word) {
    return TEXT(lexitile_board_word(BOARD(self), buffer, size));
}

METHOD(board_word_validation) {
    ARGUMENTS(1, 1, MP_QSTR_word);
    return TEST(lexitile_words_contains(WORDS(lx_owner(self, &lx_board_type)), lx_text(arg[0]), &result));
}

METHOD_0(board_get_board_score) {
    return lx_long(GET(int64_t, lexitile_board_score(BOARD(self), &result)));
}

METHOD(board_best_plays) {
    ARGUMENTS(1, 2, MP_QSTR_hand, MP_QSTR_limit);
    return lx_best_plays(BOARD(self), HAND(arg[0]), arg[1]);
}

METHOD(board_apply) {
    ARGUMENTS(2, 2, MP_QSTR_play, MP_QSTR_hand);
    CHECK(lexitile_board_apply(BOARD(self), PLAY(arg[0]), HAND(arg[1]), &error));
    return mp_const_none;
}

ATTRIBUTES(board_attr) {
    return attribute == MP_QSTR_multiplier ? list_of(self, multiplier_at) :
           attribute == MP_QSTR_words ? lx_owner(self, &lx_board_type) : MP_OBJ_NULL;
}

static void board_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print(print, self, kind, TEXT(lexitile_board_text(BOARD(self), buffer, size)));
}

static const mp_rom_map_elem_t board_table[] = {
    ENTRY(MP_QSTR_set_entries, board_set_entries_obj),
    ENTRY(MP_QSTR_get_entries, board_get_entries_obj),
    ENTRY(MP_QSTR_get_letter, board_get_letter_obj),
    ENTRY(MP_QSTR_get_point_mult, board_get_point_mult_obj),
    ENTRY(MP_QSTR_get_letter_score, board_get_letter_score_obj),
    ENTRY(MP_QSTR_play, board_play_obj),
    ENTRY(MP_QSTR_read_board_word, board_read_board_word_obj),
    ENTRY(MP_QSTR_word_validation, board_word_validation_obj),
    ENTRY(MP_QSTR_get_board_score, board_get_board_score_obj),
    ENTRY(MP_QSTR_best_plays, board_best_plays_obj),
    ENTRY(MP_QSTR_apply, board_apply_obj),
};
static MP_DEFINE_CONST_DICT(board_methods, board_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_board_type, MP_QSTR_Board, COMPARES,
    make_new, board_new, print, board_print, unary_op, lx_unhashable, binary_op, lx_equality,
    attr, board_attr, locals_dict, &board_methods);
