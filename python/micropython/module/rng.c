// Rng, and what `rng=` may be.

#include "py/objmodule.h"

#include "binding.h"

mp_obj_t lx_port_function(qstr module, qstr name) {
    mp_obj_t found[2] = {MP_OBJ_NULL}, object = mp_module_get_builtin(module, true);
    if (object != MP_OBJ_NULL) {
        mp_load_method_maybe(object, name, found);
    }
    return found[0];
}

static uint64_t entropy(void) {
    mp_obj_t urandom = lx_port_function(MP_QSTR_os, MP_QSTR_urandom);
    mp_obj_t getrandbits = lx_port_function(MP_QSTR_random, MP_QSTR_getrandbits);
    uint64_t seed = 0;
    if (urandom != MP_OBJ_NULL) {
        memcpy(&seed, lx_bytes(mp_call_function_1(urandom, MP_OBJ_NEW_SMALL_INT(sizeof seed))).buf, sizeof seed);
    } else if (getrandbits != MP_OBJ_NULL) {
        for (int bits = 0; bits < 64; bits += 16) {
            seed = seed << 16 | (uint64_t)mp_obj_get_int(mp_call_function_1(getrandbits, MP_OBJ_NEW_SMALL_INT(16)));
        }
    } else {
        RAISE(lx_lexitile_error, "this port has no random numbers: pass rng=");
    }
    return seed;
}

static uint64_t seed_of(mp_obj_t number) {
    if (!lx_is_given(number)) {
        return entropy();
    }
    mp_obj_t rest = lx_int(number);
    uint64_t seed = 0;
    for (int bits = 0; bits < 64; bits += 16) {
        seed |= (uint64_t)mp_obj_get_int(mp_binary_op(MP_BINARY_OP_AND, rest, MP_OBJ_NEW_SMALL_INT(0xFFFF))) << bits;
        rest = mp_binary_op(MP_BINARY_OP_RSHIFT, rest, MP_OBJ_NEW_SMALL_INT(16));
    }
    if (mp_obj_is_true(rest)) {
        RAISE(lx_out_of_range_error, "the seed is out of range: it must be 0 to 2**64 - 1");
    }
    return seed;
}

lexitile_rng *lx_rng(mp_obj_t rng, lexitile_rng *room) {
    if (lx_is_given(rng) && lx_native(rng, &lx_rng_type)) {
        return lx_value(rng, &lx_rng_type);
    }
    if (lx_is_given(rng) && !mp_obj_is_integer(rng)) {
        lx_wrong_type("None, an int or an Rng", rng);
    }
    CHECK(lexitile_rng_seed(room, seed_of(rng)));
    return room;
}

CONSTRUCTOR(rng_new) {
    ARGUMENTS(0, 1, MP_QSTR_seed);
    mp_obj_t rng = NEW(lx_rng_type, lexitile_rng, MP_OBJ_NULL);
    CHECK(lexitile_rng_seed(lx_value(rng, &lx_rng_type), seed_of(arg[0])));
    return rng;
}

METHOD_0(rng_next_u32) {
    return mp_obj_new_int_from_uint(GET(uint32_t, lexitile_rng_next(lx_value(self, &lx_rng_type), &result)));
}

static const mp_rom_map_elem_t rng_table[] = {ENTRY(MP_QSTR_next_u32, rng_next_u32_obj)};
static MP_DEFINE_CONST_DICT(rng_methods, rng_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_rng_type, MP_QSTR_Rng, MP_TYPE_FLAG_NONE,
    make_new, rng_new, unary_op, lx_unhashable, locals_dict, &rng_methods);
