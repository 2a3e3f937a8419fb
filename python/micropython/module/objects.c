// Objects that hold one of the library's values.

#include "py/objtype.h"

#include "binding.h"

mp_obj_t lx_new(const mp_obj_type_t *type, size_t size, mp_obj_t owner) {
    lx_object_t *object = m_malloc0(sizeof(lx_object_t) + size);
    object->base.type = type;
    object->owner = owner;
    return MP_OBJ_FROM_PTR(object);
}

lx_object_t *lx_native(mp_obj_t object, const mp_obj_type_t *type) {
    const mp_obj_type_t *actual = mp_obj_get_type(object);
    if (mp_obj_is_instance_type(actual) &&
        mp_obj_is_subclass_fast(MP_OBJ_FROM_PTR(actual), MP_OBJ_FROM_PTR(type))) {
        object = ((mp_obj_instance_t *)MP_OBJ_TO_PTR(object))->subobj[0];
    }
    return mp_obj_get_type(object) == type ? MP_OBJ_TO_PTR(object) : NULL;
}

static lx_object_t *required(mp_obj_t object, const mp_obj_type_t *type) {
    lx_object_t *native = lx_native(object, type);
    if (!native) {
        lx_wrong_type(qstr_str(type->name), object);
    }
    return native;
}

void *lx_value(mp_obj_t object, const mp_obj_type_t *type) {
    return required(object, type)->value;
}

mp_obj_t lx_owner(mp_obj_t object, const mp_obj_type_t *type) {
    return required(object, type)->owner;
}

mp_obj_t lx_equality(mp_binary_op_t op, mp_obj_t self, mp_obj_t other) {
    const mp_obj_type_t *type = mp_obj_get_type(self);
    if (op != MP_BINARY_OP_EQUAL || !lx_native(other, type)) {
        return MP_OBJ_NULL;
    }
    return TEST(lexitile_equal(lx_value(self, type), lx_value(other, type), &result));
}

mp_obj_t lx_unhashable(mp_unary_op_t op, mp_obj_t self) {
    return MP_OBJ_NULL;
}

void lx_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind, mp_obj_t text) {
    if (kind == PRINT_STR) {
        mp_print_str(print, mp_obj_str_get_str(text));
    } else {
        mp_printf(print, "<%s %s>", mp_obj_get_type_str(self), mp_obj_str_get_str(text));
    }
}

mp_obj_t lx_fields_equal(mp_binary_op_t op, mp_obj_t self, mp_obj_t other, const uint16_t *fields) {
    if (op != MP_BINARY_OP_EQUAL || mp_obj_get_type(self) != mp_obj_get_type(other)) {
        return MP_OBJ_NULL;
    }
    while (*fields && mp_obj_equal(mp_load_attr(self, *fields), mp_load_attr(other, *fields))) {
        fields++;
    }
    return mp_obj_new_bool(*fields == 0);
}

void lx_print_fields(const mp_print_t *print, mp_obj_t self, const uint16_t *fields) {
    mp_printf(print, "%s(", mp_obj_get_type_str(self));
    for (; *fields; fields++) {
        mp_printf(print, "%q=", (qstr)*fields);
        mp_obj_print_helper(print, mp_load_attr(self, *fields), PRINT_REPR);
        mp_print_str(print, fields[1] ? ", " : ")");
    }
}

mp_obj_t lx_pairs(size_t count, const uint8_t *firsts, const uint8_t *seconds) {
    mp_obj_t pairs = mp_obj_new_list(0, NULL);
    for (size_t at = 0; at < count; at++) {
        mp_obj_t pair[] = {MP_OBJ_NEW_SMALL_INT(firsts[at]), MP_OBJ_NEW_SMALL_INT(seconds[at])};
        mp_obj_list_append(pairs, mp_obj_new_tuple(2, pair));
    }
    return pairs;
}
