// EnhancedHand: a player's tiles.

#include "binding.h"

CONSTRUCTOR(hand_new) {
    ARGUMENTS(0, 1, MP_QSTR_size);
    mp_obj_t hand = NEW(lx_hand_type, lexitile_hand, MP_OBJ_NULL);
    if (arg[0] != MP_OBJ_NULL && lx_native(arg[0], &lx_hand_type)) {
        *HAND(hand) = *HAND(arg[0]);
    } else {
        size_t size = arg[0] == MP_OBJ_NULL ? LEXITILE_MAX_TILES : lx_index(arg[0]);
        CHECK(lexitile_hand_new(HAND(hand), size == SIZE_MAX ? 0 : size));
    }
    return hand;
}

CLASS_METHOD(hand_from_letters) {
    ARGUMENTS(1, 1, MP_QSTR_letters);
    mp_obj_t hand = mp_call_function_0(self);
    CHECK(lexitile_hand_from_letters(HAND(hand), lx_text(arg[0]), &error));
    return hand;
}

METHOD_0(hand_get_size) {
    return MP_OBJ_NEW_SMALL_INT(GET(size_t, lexitile_hand_size(HAND(self), &result)));
}

static mp_obj_t letter_at(mp_obj_t self, mp_obj_t index) {
    lexitile_letter letter;
    CHECK_AT(index, lexitile_hand_letter(HAND(self), lx_index(index), &letter, &error));
    return lx_entry(letter);
}

METHOD(hand_get_letter) {
    ARGUMENTS(1, 1, MP_QSTR_index);
    return letter_at(self, arg[0]);
}

METHOD(hand_insert) {
    ARGUMENTS(2, 2, MP_QSTR_letter, MP_QSTR_index);
    CHECK_AT(arg[1], lexitile_hand_insert(HAND(self), *LETTER(arg[0]), lx_index(arg[1]), &error));
    return mp_const_none;
}

METHOD(hand_remove) {
    ARGUMENTS(1, 1, MP_QSTR_index);
    // The Letter is made first, so that a MemoryError loses no tile.
    mp_obj_t letter = letter_at(self, arg[0]);
    GET(lexitile_letter, lexitile_hand_remove(HAND(self), lx_index(arg[0]), &result, &error));
    return letter;
}

METHOD(hand_index_of) {
    ARGUMENTS(1, 1, MP_QSTR_char);
    return MP_OBJ_NEW_SMALL_INT(GET(int32_t, lexitile_hand_index_of(HAND(self), lx_only_character(arg[0]), &result)));
}

METHOD(hand_can_form) {
    ARGUMENTS(1, 1, MP_QSTR_word);
    return TEST(lexitile_hand_can_form(HAND(self), lx_text(arg[0]), &result));
}

static mp_obj_t slots(mp_obj_t self) {
    mp_obj_t list = mp_obj_new_list(0, NULL);
    for (mp_int_t slot = 0; slot < mp_obj_get_int(hand_get_size(self)); slot++) {
        mp_obj_list_append(list, letter_at(self, MP_OBJ_NEW_SMALL_INT(slot)));
    }
    return list;
}

static mp_obj_t hand_subscript(mp_obj_t self, mp_obj_t key, mp_obj_t value) {
    return value == MP_OBJ_SENTINEL ? lx_subscript("slot", slots(self), key, value) : MP_OBJ_NULL;
}

static mp_obj_t hand_iter(mp_obj_t self, mp_obj_iter_buf_t *room) {
    return mp_getiter(slots(self), room);
}

static mp_obj_t hand_unary(mp_unary_op_t op, mp_obj_t self) {
    return op == MP_UNARY_OP_LEN ? hand_get_size(self) : MP_OBJ_NULL;
}

static void hand_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print(print, self, kind, TEXT(lexitile_hand_text(HAND(self), buffer, size)));
}

static const mp_rom_map_elem_t hand_table[] = {
    {MP_ROM_QSTR(MP_QSTR_MAX_SIZE), MP_ROM_INT(LEXITILE_MAX_TILES)},
    ENTRY(MP_QSTR_from_letters, hand_from_letters_obj),
    ENTRY(MP_QSTR_get_size, hand_get_size_obj),
    ENTRY(MP_QSTR_get_letter, hand_get_letter_obj),
    ENTRY(MP_QSTR_insert, hand_insert_obj),
    ENTRY(MP_QSTR_remove, hand_remove_obj),
    ENTRY(MP_QSTR_index_of, hand_index_of_obj),
    ENTRY(MP_QSTR_can_form, hand_can_form_obj),
};
static MP_DEFINE_CONST_DICT(hand_methods, hand_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_hand_type, MP_QSTR_EnhancedHand, COMPARES,
    make_new, hand_new, print, hand_print, unary_op, hand_unary, binary_op, lx_equality,
    subscr, hand_subscript, iter, hand_iter, locals_dict, &hand_methods);
