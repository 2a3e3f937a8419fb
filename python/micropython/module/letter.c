// Letter: one tile.

#include "binding.h"

mp_obj_t lx_entry(lexitile_letter letter) {
    if (letter.character == 0) {
        return mp_const_none;
    }
    mp_obj_t object = NEW(lx_letter_type, lexitile_letter, MP_OBJ_NULL);
    *LETTER(object) = letter;
    return object;
}

CONSTRUCTOR(letter_new) {
    ARGUMENTS(2, 2, MP_QSTR_letter, MP_QSTR_points);
    return lx_entry((lexitile_letter) {lx_character(arg[0]), lx_points("points", arg[1])});
}

METHOD_0(letter_get_letter) {
    vstr_t text;
    vstr_init(&text, 5);
    vstr_add_char(&text, LETTER(self)->character);
    return mp_obj_new_str_from_vstr(&text);
}

METHOD_0(letter_get_points) {
    return MP_OBJ_NEW_SMALL_INT(LETTER(self)->points);
}

METHOD(letter_set_letter) {
    ARGUMENTS(1, 1, MP_QSTR_letter);
    LETTER(self)->character = lx_character(arg[0]);
    lx_letter_changed(self);
    return mp_const_none;
}

METHOD(letter_set_points) {
    ARGUMENTS(1, 1, MP_QSTR_points);
    LETTER(self)->points = lx_points("points", arg[0]);
    lx_letter_changed(self);
    return mp_const_none;
}

static void letter_attr(mp_obj_t self, qstr attribute, mp_obj_t *result) {
    bool is_letter = attribute == MP_QSTR_letter;
    if (!is_letter && attribute != MP_QSTR_points) {
        result[1] = MP_OBJ_SENTINEL;
    } else if (result[0] == MP_OBJ_NULL) {
        result[0] = is_letter ? letter_get_letter(self) : letter_get_points(self);
    } else if (result[1] != MP_OBJ_NULL) {
        mp_call_function_2(MP_OBJ_FROM_PTR(is_letter ? &letter_set_letter_obj : &letter_set_points_obj), self, result[1]);
        result[0] = MP_OBJ_NULL;
    }
}

static mp_obj_t letter_equality(mp_binary_op_t op, mp_obj_t self, mp_obj_t other) {
    if (op != MP_BINARY_OP_EQUAL || !lx_native(other, &lx_letter_type)) {
        return MP_OBJ_NULL;
    }
    const lexitile_letter *ours = LETTER(self), *theirs = LETTER(other);
    return mp_obj_new_bool(ours->character == theirs->character && ours->points == theirs->points);
}

static void letter_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_print_str(print, kind == PRINT_STR ? "" : "Letter(");
    mp_obj_print_helper(print, letter_get_letter(self), kind);
    mp_printf(print, kind == PRINT_STR ? ":%d" : ", %d)", LETTER(self)->points);
}

static const mp_rom_map_elem_t letter_table[] = {
    ENTRY(MP_QSTR_get_letter, letter_get_letter_obj),
    ENTRY(MP_QSTR_get_points, letter_get_points_obj),
    ENTRY(MP_QSTR_set_letter, letter_set_letter_obj),
    ENTRY(MP_QSTR_set_points, letter_set_points_obj),
};
static MP_DEFINE_CONST_DICT(letter_methods, letter_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_letter_type, MP_QSTR_Letter, COMPARES,
    make_new, letter_new, print, letter_print, unary_op, lx_unhashable, binary_op, letter_equality,
    attr, letter_attr, locals_dict, &letter_methods);
