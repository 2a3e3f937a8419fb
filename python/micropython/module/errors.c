// From the library's statuses to the package's exceptions.

#include "py/objexcept.h"
#include "py/objtuple.h"

#include "binding.h"

typedef struct {
    mp_obj_base_t base;
    uint16_t name, value;
} reason_t;

// In the order of their statuses.
static const reason_t reasons[] = {
    {{&lx_reason_type}, MP_QSTR_TIME_UP, MP_QSTR_time_up},
    {{&lx_reason_type}, MP_QSTR_TOO_SHORT, MP_QSTR_too_short},
    {{&lx_reason_type}, MP_QSTR_REPEATED, MP_QSTR_repeated},
    {{&lx_reason_type}, MP_QSTR_NOT_ON_GRID, MP_QSTR_not_on_grid},
    {{&lx_reason_type}, MP_QSTR_NOT_A_WORD, MP_QSTR_not_a_word},
};
static const uint16_t illegal_moves[] = {
    MP_QSTR_notation, MP_QSTR_unknown_tile, MP_QSTR_off_board, MP_QSTR_occupied, MP_QSTR_gap,
    MP_QSTR_incomplete, MP_QSTR_no_tiles, MP_QSTR_too_short, MP_QSTR_misses_centre,
    MP_QSTR_detached, MP_QSTR_too_many_tiles, MP_QSTR_not_on_rack, MP_QSTR_bag_too_low,
    MP_QSTR_invalid_words, MP_QSTR_stale, MP_QSTR_game_over, MP_QSTR_nothing_to_challenge,
    MP_QSTR_nothing_to_undo,
};

static void reason_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_printf(print, "Reason.%q", (qstr)((reason_t *)MP_OBJ_TO_PTR(self))->name);
}

ATTRIBUTES(reason_attr) {
    const reason_t *reason = MP_OBJ_TO_PTR(self);
    return attribute == MP_QSTR_name ? MP_OBJ_NEW_QSTR(reason->name) :
           attribute == MP_QSTR_value ? MP_OBJ_NEW_QSTR(reason->value) : MP_OBJ_NULL;
}

static const mp_rom_map_elem_t reason_table[] = {
    ENTRY(MP_QSTR_TIME_UP, reasons[0]),
    ENTRY(MP_QSTR_TOO_SHORT, reasons[1]),
    ENTRY(MP_QSTR_REPEATED, reasons[2]),
    ENTRY(MP_QSTR_NOT_ON_GRID, reasons[3]),
    ENTRY(MP_QSTR_NOT_A_WORD, reasons[4]),
};
static MP_DEFINE_CONST_DICT(reason_members, reason_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_reason_type, MP_QSTR_Reason, MP_TYPE_FLAG_NONE,
    print, reason_print, attr, reason_attr, locals_dict, &reason_members);

// A built-in exception has no room for attributes, so a `reason` is kept as its second argument.
static mp_obj_t reason_of(mp_obj_t exception) {
    const mp_obj_tuple_t *args = ((mp_obj_exception_t *)MP_OBJ_TO_PTR(exception))->args;
    return args && args->len == 2 ? args->items[1] : MP_OBJ_NULL;
}

static void reasoned_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_obj_exception_t plain = *(mp_obj_exception_t *)MP_OBJ_TO_PTR(self);
    if (reason_of(self) != MP_OBJ_NULL) {
        plain.args = MP_OBJ_TO_PTR(mp_obj_new_tuple(1, plain.args->items));
    }
    mp_obj_exception_print(print, MP_OBJ_FROM_PTR(&plain), kind);
}

static void reasoned_attr(mp_obj_t self, qstr attribute, mp_obj_t *result) {
    if (attribute == MP_QSTR_reason && result[0] == MP_OBJ_NULL) {
        result[0] = reason_of(self);
    } else {
        mp_obj_exception_attr(self, attribute, result);
    }
}

#define EXCEPTION(type, name, base, behaviour) \
    MP_DEFINE_CONST_OBJ_TYPE(type, name, MP_TYPE_FLAG_NONE, make_new, mp_obj_exception_make_new, \
    print, behaviour##_print, attr, behaviour##_attr, parent, &(base))

static const mp_rom_obj_tuple_t out_of_range_bases = {
    {&mp_type_tuple}, 2, {MP_ROM_PTR(&lx_lexitile_error), MP_ROM_PTR(&mp_type_IndexError)},
};

EXCEPTION(lx_lexitile_error, MP_QSTR_LexitileError, mp_type_ValueError, mp_obj_exception);
EXCEPTION(lx_out_of_range_error, MP_QSTR_OutOfRangeError, out_of_range_bases, mp_obj_exception);
EXCEPTION(lx_occupied_error, MP_QSTR_OccupiedError, lx_lexitile_error, mp_obj_exception);
EXCEPTION(lx_capacity_error, MP_QSTR_CapacityError, lx_lexitile_error, mp_obj_exception);
EXCEPTION(lx_format_error, MP_QSTR_FormatError, lx_lexitile_error, mp_obj_exception);
EXCEPTION(lx_not_found_error, MP_QSTR_NotFoundError, lx_lexitile_error, mp_obj_exception);
EXCEPTION(lx_rejected_word_error, MP_QSTR_RejectedWordError, lx_lexitile_error, reasoned);
EXCEPTION(lx_illegal_move_error, MP_QSTR_IllegalMoveError, lx_lexitile_error, reasoned);

static const mp_obj_type_t *exception_for(lexitile_status status) {
    switch (status) {
        case LEXITILE_OUT_OF_RANGE:
            return &lx_out_of_range_error;
        case LEXITILE_OCCUPIED:
            return &lx_occupied_error;
        case LEXITILE_CAPACITY:
            return &lx_capacity_error;
        case LEXITILE_WRONG_COUNT ... LEXITILE_WRONG_DICTIONARY:
        case LEXITILE_MALFORMED ... LEXITILE_UNKNOWN_NAME:
        case LEXITILE_NOT_UTF8:
            return &lx_format_error;
        case LEXITILE_NOT_IN_HAND:
            return &lx_not_found_error;
        case LEXITILE_TIME_UP ... LEXITILE_NOT_A_WORD:
            return &lx_rejected_word_error;
        case LEXITILE_MOVE_NOTATION ... LEXITILE_MOVE_NOTHING_TO_UNDO:
            return &lx_illegal_move_error;
        default:
            return &lx_lexitile_error;
    }
}

void lx_raise_saying(lexitile_status status, mp_obj_t message) {
    const mp_obj_type_t *type = exception_for(status);
    mp_obj_t args[2] = {message, MP_OBJ_NULL};
    if (type == &lx_rejected_word_error) {
        args[1] = MP_OBJ_FROM_PTR(&reasons[status - LEXITILE_TIME_UP]);
    } else if (type == &lx_illegal_move_error) {
        args[1] = MP_OBJ_NEW_QSTR(illegal_moves[status - LEXITILE_MOVE_NOTATION]);
    }
    nlr_raise(mp_obj_new_exception_args(type, args[1] == MP_OBJ_NULL ? 1 : 2, args));
}

void lx_raise(lexitile_status status, const lexitile_error *error, mp_obj_t index) {
    char text[256];
    lexitile_status written;
    if (index != MP_OBJ_NULL && status == LEXITILE_OUT_OF_RANGE) {
        mp_obj_t value = mp_call_function_1(MP_OBJ_FROM_PTR(&mp_type_str), index);
        written = lexitile_error_message_with_value(error, lx_text(value), text, sizeof text);
    } else {
        written = lexitile_error_message(error, text, sizeof text);
    }
    lx_raise_saying(status, lx_str(written == LEXITILE_OK ? text : lexitile_status_text(status)));
}
