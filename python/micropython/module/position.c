// The crossword game's Position and Move.

#include "binding.h"

#define WORDS_OF(position) lx_owner(position, &lx_position_type)
#define POSITION_OF(move) lx_owner(move, &lx_move_type)

// ---- Move ----

void lx_check_move(mp_obj_t position, lexitile_status refusal, const lexitile_error *cause) {
    if (refusal != LEXITILE_OK) {
        lx_raise_saying(refusal, TEXT(lexitile_position_explain(POSITION(position), cause, buffer, size)));
    }
}

mp_obj_t lx_move(mp_obj_t position, mp_obj_t given) {
    mp_obj_t move = NEW(lx_move_type, lexitile_move, position);
    lexitile_error cause;
    if (mp_obj_is_str(given)) {
        lx_check_move(position, lexitile_move_read(MOVE(move), POSITION(position), lx_text(given), &cause), &cause);
    } else {
        *MOVE(move) = *MOVE(given);
    }
    return move;
}

static lexitile_move_info info(mp_obj_t move) {
    return GET(lexitile_move_info, lexitile_move_get_info(MOVE(move), POSITION(POSITION_OF(move)), &result));
}

static mp_obj_t word_of(mp_obj_t move, size_t number) {
    lexitile_word word;
    CHECK(lexitile_move_word(MOVE(move), POSITION(POSITION_OF(move)), number, &word, &error));
    return lx_str(word.text);
}

static mp_obj_t notation(mp_obj_t move) {
    return TEXT(lexitile_move_text(MOVE(move), POSITION(POSITION_OF(move)), buffer, size));
}

ATTRIBUTES(move_attr) {
    const lexitile_position *position = POSITION(POSITION_OF(self));
    lexitile_move_info about = info(self);
    bool is_play = about.kind == LEXITILE_ACROSS || about.kind == LEXITILE_DOWN;
    mp_obj_t words;
    switch (attribute) {
        case MP_QSTR_kind:
            return MP_OBJ_NEW_QSTR(is_play ? MP_QSTR_play : about.kind == LEXITILE_PASS ? MP_QSTR_pass : MP_QSTR_exchange);
        case MP_QSTR_direction:
            return is_play ? MP_OBJ_NEW_QSTR(about.kind == LEXITILE_DOWN ? MP_QSTR_down : MP_QSTR_across) : mp_const_none;
        case MP_QSTR_score:
            return mp_obj_new_int(about.score);
        case MP_QSTR_equity:
            return mp_obj_new_float((mp_float_t)GET(int32_t, lexitile_move_equity(MOVE(self), position, &result)) / 100);
        case MP_QSTR_word:
            return about.word_count ? word_of(self, 0) : lx_str("");
        case MP_QSTR_words:
            words = mp_obj_new_list(0, NULL);
            for (size_t number = 0; number < about.word_count; number++) {
                mp_obj_list_append(words, word_of(self, number));
            }
            return words;
        case MP_QSTR_tiles:
            return TEXT(lexitile_move_tiles(MOVE(self), position, buffer, size));
        case MP_QSTR_leave:
            return TEXT(lexitile_move_leave(MOVE(self), position, buffer, size));
        case MP_QSTR_position:
            return POSITION_OF(self);
        default:
            return MP_OBJ_NULL;
    }
}

static mp_obj_t move_equality(mp_binary_op_t op, mp_obj_t self, mp_obj_t other) {
    mp_obj_t same = lx_equality(op, self, other);
    return same == mp_const_true ? mp_obj_new_bool(mp_obj_equal(notation(self), notation(other))) : same;
}

static mp_obj_t move_unary(mp_unary_op_t op, mp_obj_t self) {
    return op == MP_UNARY_OP_HASH ? mp_unary_op(op, notation(self)) : MP_OBJ_NULL;
}

static void move_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_printf(print, kind == PRINT_STR ? "%s" : "<Move '%s' for %d>", lx_text(notation(self)), (int)info(self).score);
}

MP_DEFINE_CONST_OBJ_TYPE(lx_move_type, MP_QSTR_Move, MP_TYPE_FLAG_NONE,
    print, move_print, unary_op, move_unary, binary_op, move_equality, attr, move_attr);

// ---- Position ----

CONSTRUCTOR(position_new) {
    ARGUMENTS(0, 2, MP_QSTR_cgp, MP_QSTR_words);
    mp_obj_t words = lx_words(arg[1]), position = NEW(lx_position_type, lexitile_position, words);
    lexitile_rules *rules = m_new_obj(lexitile_rules);
    if (lx_is_given(arg[0])) {
        CHECK(lexitile_rules_from_cgp(rules, WORDS(words), lx_text(arg[0]), &error));
        CHECK(lexitile_position_from_cgp(POSITION(position), WORDS(words), rules, lx_text(arg[0]), &error));
    } else {
        CHECK(lexitile_rules_for_words(rules, WORDS(words), "standard", &error));
        CHECK(lexitile_position_new(POSITION(position), WORDS(words), rules));
    }
    return position;
}

static mp_obj_t copy_of(mp_obj_t self) {
    mp_obj_t copy = NEW(lx_position_type, lexitile_position, WORDS_OF(self));
    *POSITION(copy) = *POSITION(self);
    return copy;
}

static mp_obj_t judged(mp_obj_t self, mp_obj_t text) {
    mp_obj_t move = lx_move(self, text);
    lexitile_error cause;
    lx_check_move(self, lexitile_move_check_words(MOVE(move), POSITION(self), &cause), &cause);
    return move;
}

METHOD(position_with_rack) {
    ARGUMENTS(1, 1, MP_QSTR_text);
    mp_obj_t copy = copy_of(self);
    CHECK(lexitile_position_set_rack(POSITION(copy), lx_text(arg[0]), &error));
    return copy;
}

METHOD(position_move) {
    ARGUMENTS(1, 1, MP_QSTR_text, MP_QSTR_check_words);
    lx_text(arg[0]);
    return arg[1] != MP_OBJ_NULL && !mp_obj_is_true(arg[1]) ? lx_move(self, arg[0]) : judged(self, arg[0]);
}

METHOD(position_after) {
    ARGUMENTS(1, 1, MP_QSTR_move);
    mp_obj_t after = copy_of(self), move = mp_obj_is_str(arg[0]) ? judged(self, arg[0]) : arg[0];
    CHECK(lexitile_position_play(POSITION(after), MOVE(move), &error));
    return after;
}

METHOD_0(position_to_cgp) {
    return TEXT(lexitile_position_cgp(POSITION(self), buffer, size));
}

ATTRIBUTES(position_attr) {
    switch (attribute) {
        case MP_QSTR_rack:
            return TEXT(lexitile_position_rack(POSITION(self), buffer, size));
        case MP_QSTR_bag_size:
            return MP_OBJ_NEW_SMALL_INT(GET(size_t, lexitile_position_bag_size(POSITION(self), &result)));
        case MP_QSTR_words:
            return WORDS_OF(self);
        default:
            return MP_OBJ_NULL;
    }
}

static mp_obj_t position_unary(mp_unary_op_t op, mp_obj_t self) {
    return op == MP_UNARY_OP_HASH ? mp_unary_op(op, position_to_cgp(self)) : MP_OBJ_NULL;
}

static void position_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print(print, self, kind,
        kind == PRINT_STR ? TEXT(lexitile_position_text(POSITION(self), buffer, size)) : position_to_cgp(self));
}

static const mp_rom_map_elem_t position_table[] = {
    ENTRY(MP_QSTR_with_rack, position_with_rack_obj),
    ENTRY(MP_QSTR_move, position_move_obj),
    ENTRY(MP_QSTR_after, position_after_obj),
    ENTRY(MP_QSTR_to_cgp, position_to_cgp_obj),
};
static MP_DEFINE_CONST_DICT(position_methods, position_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_position_type, MP_QSTR_Position, COMPARES,
    make_new, position_new, print, position_print, unary_op, position_unary, binary_op, lx_equality,
    attr, position_attr, locals_dict, &position_methods);
