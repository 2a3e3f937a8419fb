// Die, BoggleDie and Boggle.

#include "binding.h"

#define SIDES 6
#define MAX_DICE 36
#define NUMBER(object) ((uint8_t *)lx_value(object, &lx_die_type))
#define DIE(object) ((lexitile_die *)lx_value(object, &lx_boggle_die_type))
#define BOGGLE(object) ((lexitile_boggle *)lx_value(object, &lx_boggle_type))

// ---- Die ----

CONSTRUCTOR(die_new) {
    mp_arg_check_num(call->count, call->keywords->used, 0, 0, false);
    mp_obj_t die = NEW(lx_die_type, uint8_t, MP_OBJ_NULL);
    *NUMBER(die) = 1;
    return die;
}

METHOD_0(die_get_value) {
    return MP_OBJ_NEW_SMALL_INT(*NUMBER(self));
}

METHOD(die_roll) {
    ARGUMENTS(0, 1, MP_QSTR_rng);
    CHECK(lexitile_roll(RNG(arg[0]), NUMBER(self)));
    return die_get_value(self);
}

static mp_obj_t die_equality(mp_binary_op_t op, mp_obj_t self, mp_obj_t other) {
    bool compares = op == MP_BINARY_OP_EQUAL && lx_native(other, &lx_die_type);
    return compares ? mp_obj_new_bool(*NUMBER(self) == *NUMBER(other)) : MP_OBJ_NULL;
}

static void die_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_printf(print, kind == PRINT_STR ? "%d" : "<Die showing %d>", *NUMBER(self));
}

static const mp_rom_map_elem_t die_table[] = {
    ENTRY(MP_QSTR_get_value, die_get_value_obj),
    ENTRY(MP_QSTR_roll, die_roll_obj),
};
static MP_DEFINE_CONST_DICT(die_methods, die_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_die_type, MP_QSTR_Die, COMPARES,
    make_new, die_new, print, die_print, unary_op, lx_unhashable, binary_op, die_equality,
    locals_dict, &die_methods);

// ---- BoggleDie ----

static lexitile_die die_from(mp_obj_t faces) {
    if (lx_native(faces, &lx_boggle_die_type)) {
        return *DIE(faces);
    }
    if (mp_obj_is_str(faces)) {
        return GET(lexitile_die, lexitile_die_from_letters(&result, lx_text(faces), &error));
    }
    const mp_obj_list_t *each = lx_items(faces, 10 * SIDES);
    return GET(lexitile_die, lexitile_die_from_faces(&result, lx_texts(each), each->len, &error));
}

static mp_obj_t wrap_die(lexitile_die value) {
    mp_obj_t die = NEW(lx_boggle_die_type, lexitile_die, MP_OBJ_NULL);
    *DIE(die) = value;
    return die;
}

CONSTRUCTOR(lettered_new) {
    ARGUMENTS(1, 1, MP_QSTR_faces);
    return wrap_die(die_from(arg[0]));
}

METHOD_0(lettered_get_value) {
    return TEXT(lexitile_die_text(DIE(self), buffer, size));
}

METHOD_0(lettered_get_faces) {
    mp_obj_t faces = mp_obj_new_list(0, NULL);
    for (size_t side = 0; side < SIDES; side++) {
        mp_obj_list_append(faces, TEXT(lexitile_die_face(DIE(self), side, buffer, size)));
    }
    return faces;
}

METHOD(lettered_roll) {
    ARGUMENTS(0, 1, MP_QSTR_rng);
    CHECK(lexitile_die_roll(DIE(self), RNG(arg[0])));
    return lettered_get_value(self);
}

static void lettered_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print(print, self, kind, lettered_get_value(self));
}

static const mp_rom_map_elem_t lettered_table[] = {
    ENTRY(MP_QSTR_get_value, lettered_get_value_obj),
    ENTRY(MP_QSTR_get_faces, lettered_get_faces_obj),
    ENTRY(MP_QSTR_roll, lettered_roll_obj),
};
static MP_DEFINE_CONST_DICT(lettered_methods, lettered_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_boggle_die_type, MP_QSTR_BoggleDie, COMPARES,
    make_new, lettered_new, print, lettered_print, unary_op, lx_unhashable, binary_op, lx_equality,
    parent, &lx_die_type, locals_dict, &lettered_methods);

// ---- Boggle ----

CONSTRUCTOR(boggle_new) {
    ARGUMENTS(0, 1, MP_QSTR_dice);
    static const uint16_t sets[] = {
        [LEXITILE_DICE_NEW] = MP_QSTR_new, [LEXITILE_DICE_CLASSIC] = MP_QSTR_classic,
        [LEXITILE_DICE_BIG] = MP_QSTR_big, [LEXITILE_DICE_SUPER_BIG] = MP_QSTR_super_big,
        [LEXITILE_DICE_FRENCH] = MP_QSTR_french, 0,
    };
    mp_obj_t boggle = NEW(lx_boggle_type, lexitile_boggle, MP_OBJ_NULL);
    if (!lx_is_given(arg[0]) || mp_obj_is_str(arg[0])) {
        int set = lx_is_given(arg[0]) ? lx_choice("the dice set", arg[0], sets) : LEXITILE_DICE_NEW;
        CHECK(lexitile_boggle_new(BOGGLE(boggle), set));
        return boggle;
    }
    const mp_obj_list_t *given = lx_items(arg[0], MAX_DICE);
    if (given->len > MAX_DICE) {
        RAISE(lx_format_error, "got more than %d dice", MAX_DICE);
    }
    lexitile_die *dice = m_new(lexitile_die, given->len);
    const lexitile_die *pointers[MAX_DICE] = {NULL};
    for (size_t at = 0; at < given->len; at++) {
        dice[at] = die_from(given->items[at]);
        pointers[at] = &dice[at];
    }
    CHECK(lexitile_boggle_from_dice(BOGGLE(boggle), pointers, given->len, &error));
    m_del(lexitile_die, dice, given->len);
    return boggle;
}

CLASS_METHOD(boggle_get_instance) {
    // It is outside the heap, which a soft reset empties.
    static uint64_t room[(sizeof(lx_object_t) + sizeof(lexitile_boggle)) / sizeof(uint64_t) + 1];
    lx_object_t *instance = (void *)room;
    mp_arg_check_num(call->count, call->keywords->used, 0, 0, false);
    if (!instance->base.type) {
        CHECK(lexitile_boggle_new((void *)instance->value, LEXITILE_DICE_NEW));
        instance->base.type = &lx_boggle_type;
    }
    return MP_OBJ_FROM_PTR(instance);
}

METHOD_0(boggle_get_dice) {
    mp_obj_t dice = mp_obj_new_list(0, NULL);
    size_t count = GET(size_t, lexitile_boggle_size(BOGGLE(self), &result));
    for (size_t cell = 0; cell < count; cell++) {
        mp_obj_list_append(dice, wrap_die(GET(lexitile_die, lexitile_boggle_die(BOGGLE(self), cell, &result, &error))));
    }
    return dice;
}

METHOD(boggle_shuffle_and_roll) {
    ARGUMENTS(0, 1, MP_QSTR_rng);
    CHECK(lexitile_boggle_shake(BOGGLE(self), RNG(arg[0])));
    return mp_const_none;
}

METHOD_0(boggle_grid) {
    mp_obj_t grid = NEW(lx_grid_type, lexitile_grid, MP_OBJ_NULL);
    CHECK(lexitile_boggle_grid(BOGGLE(self), GRID(grid)));
    return grid;
}

ATTRIBUTES(boggle_attr) {
    if (attribute != MP_QSTR_min_length) {
        return MP_OBJ_NULL;
    }
    return MP_OBJ_NEW_SMALL_INT(GET(size_t, lexitile_boggle_min_length(BOGGLE(self), &result)));
}

static void boggle_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    const lexitile_grid grid = *GRID(boggle_grid(self));
    lx_print(print, self, kind, TEXT(lexitile_grid_text(&grid, buffer, size)));
}

static const mp_rom_map_elem_t boggle_table[] = {
    ENTRY(MP_QSTR_get_instance, boggle_get_instance_obj),
    ENTRY(MP_QSTR_get_dice, boggle_get_dice_obj),
    ENTRY(MP_QSTR_shuffle_and_roll, boggle_shuffle_and_roll_obj),
    ENTRY(MP_QSTR_grid, boggle_grid_obj),
};
static MP_DEFINE_CONST_DICT(boggle_methods, boggle_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_boggle_type, MP_QSTR_Boggle, COMPARES,
    make_new, boggle_new, print, boggle_print, unary_op, lx_unhashable, binary_op, lx_equality,
    attr, boggle_attr, locals_dict, &boggle_methods);
