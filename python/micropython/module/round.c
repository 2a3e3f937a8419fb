// Round: one player's sheet, and its clock.

#include "py/builtin.h"

#include "binding.h"

#define MAX_SECONDS 4000000

typedef struct {
    lexitile_round round; // first, for lx_equality
    mp_obj_t clock;       // or MP_OBJ_NULL for time.ticks_ms
    mp_obj_t opened;      // its reading when the round was made or loaded
    uint32_t played_ms;   // before that
} timed_t;

#define TIMED(object) ((timed_t *)lx_value(object, &lx_round_type))
#define ROUND(object) (&TIMED(object)->round)

static lexitile_round_info info(mp_obj_t self) {
    return GET(lexitile_round_info, lexitile_round_get_info(ROUND(self), &result));
}

static bool is_less(mp_obj_t first, mp_obj_t second) {
    return mp_obj_is_true(mp_binary_op(MP_BINARY_OP_LESS, first, second));
}

static mp_obj_t number_of_seconds(mp_obj_t seconds) {
    if (!mp_obj_is_float(seconds) && !mp_obj_is_integer(seconds)) {
        lx_wrong_type("a number of seconds", seconds);
    }
    return seconds;
}

// It is in Python's numbers, as a port's floats may be too short for a clock that counts from 1970.
static uint32_t milliseconds(mp_obj_t seconds) {
    if (is_less(seconds, MP_OBJ_NEW_SMALL_INT(0))) {
        return 0;
    }
    if (is_less(MP_OBJ_NEW_SMALL_INT(MAX_SECONDS), seconds)) {
        return UINT32_MAX;
    }
    mp_obj_t micro = mp_binary_op(MP_BINARY_OP_MULTIPLY, seconds, MP_OBJ_NEW_SMALL_INT(1000000));
    micro = mp_call_function_1(MP_OBJ_FROM_PTR(&mp_builtin_round_obj), micro);
    return mp_obj_get_int_truncated(mp_binary_op(MP_BINARY_OP_FLOOR_DIVIDE, micro, MP_OBJ_NEW_SMALL_INT(1000)));
}

static mp_obj_t seconds_or_none(uint32_t ms) {
    return ms == LEXITILE_UNTIMED ? mp_const_none : mp_obj_new_float((mp_float_t)ms / 1000);
}

static mp_obj_t time_function(qstr name) {
    mp_obj_t function = lx_port_function(MP_QSTR_time, name);
    if (function == MP_OBJ_NULL) {
        RAISE(lx_lexitile_error, "this port has no time.%q: pass clock=, or seconds=None", name);
    }
    return function;
}

static mp_obj_t read_clock(mp_obj_t clock) {
    return number_of_seconds(mp_call_function_0(clock == MP_OBJ_NULL ? time_function(MP_QSTR_ticks_ms) : clock));
}

static mp_obj_t started(mp_obj_t self, mp_obj_t clock) {
    timed_t *timed = TIMED(self);
    timed->clock = lx_is_given(clock) ? clock : MP_OBJ_NULL;
    timed->played_ms = info(self).elapsed_ms;
    timed->opened = info(self).limit_ms == LEXITILE_UNTIMED ? MP_OBJ_NULL : read_clock(timed->clock);
    return self;
}

// The round, once it has been told the time.
static lexitile_round *now(mp_obj_t self) {
    timed_t *timed = TIMED(self);
    if (timed->opened != MP_OBJ_NULL) {
        mp_obj_t reading = read_clock(timed->clock);
        // Ticks wrap. A difference that is negative has passed half their period, and so is huge here.
        uint64_t since = timed->clock == MP_OBJ_NULL ?
            (uint32_t)mp_obj_get_int(mp_call_function_2(time_function(MP_QSTR_ticks_diff), reading, timed->opened)) :
            milliseconds(mp_binary_op(MP_BINARY_OP_SUBTRACT, reading, timed->opened));
        CHECK(lexitile_round_set_elapsed(&timed->round, (uint32_t)MIN(timed->played_ms + since, UINT32_MAX)));
    }
    return &timed->round;
}

static uint32_t limit_of(mp_obj_t seconds) {
    if (!lx_is_given(seconds)) {
        return seconds == mp_const_none ? LEXITILE_UNTIMED : LEXITILE_ROUND_MS;
    }
    mp_float_t value = mp_obj_get_float(number_of_seconds(seconds));
    if (!(value >= 0 && value <= MAX_SECONDS)) {
        RAISE(lx_out_of_range_error, "seconds is out of range: it must be 0 to %d", MAX_SECONDS);
    }
    return milliseconds(seconds);
}

CONSTRUCTOR(round_new) {
    ARGUMENTS(1, 2, MP_QSTR_grid, MP_QSTR_words, MP_QSTR_seconds, MP_QSTR_min_length, MP_QSTR_clock);
    mp_obj_t words = lx_words(arg[1]), self = NEW(lx_round_type, timed_t, words);
    size_t min_length = arg[3] == MP_OBJ_NULL ? 3 : lx_index(arg[3]);
    uint32_t limit_ms = limit_of(arg[2]);
    CHECK_AT(arg[3], lexitile_round_new(ROUND(self), GRID(lx_grid(arg[0])), WORDS(words), limit_ms, min_length, &error));
    return started(self, arg[4]);
}

CLASS_METHOD(round_from_bytes) {
    ARGUMENTS(1, 2, MP_QSTR_data, MP_QSTR_words, MP_QSTR_clock);
    mp_obj_t words = lx_words(arg[1]), round = NEW(lx_round_type, timed_t, words);
    mp_buffer_info_t data = lx_bytes(arg[0]);
    CHECK(lexitile_round_load(ROUND(round), WORDS(words), data.buf, data.len, &error));
    return started(round, arg[2]);
}

METHOD_0(round_to_bytes) {
    now(self);
    return BYTES(lexitile_round_save(ROUND(self), buffer, size, &length, &error));
}

METHOD(round_submit) {
    ARGUMENTS(1, 1, MP_QSTR_word);
    now(self);
    return MP_OBJ_NEW_SMALL_INT(GET(uint32_t, lexitile_round_submit(ROUND(self), lx_text(arg[0]), &result, &error)));
}

METHOD_0(round_missed) {
    mp_obj_t missed = mp_obj_new_list(0, NULL);
    lexitile_missed *search = m_new_obj(lexitile_missed);
    CHECK(lexitile_missed_begin(search, ROUND(self)));
    for (lexitile_found found; NEXT(lexitile_missed_next(search, ROUND(self), STEPS, &found));) {
        mp_obj_list_append(missed, lx_str(found.word));
    }
    return missed;
}

METHOD_0(round_hint) {
    lexitile_hint *search = m_new_obj(lexitile_hint);
    lexitile_found found;
    CHECK(lexitile_hint_begin(search, ROUND(self)));
    return NEXT(lexitile_hint_resume(search, ROUND(self), STEPS, &found)) ? lx_str(found.word) : mp_const_none;
}

static mp_obj_t found_words(mp_obj_t self) {
    mp_obj_t words = mp_obj_new_list(0, NULL);
    for (size_t at = 0, count = info(self).count; at < count; at++) {
        lexitile_word word;
        CHECK(lexitile_round_word(ROUND(self), at, &word, &error));
        mp_obj_list_append(words, lx_str(word.text));
    }
    return words;
}

ATTRIBUTES(round_attr) {
    mp_obj_t grid;
    switch (attribute) {
        case MP_QSTR_grid:
            grid = NEW(lx_grid_type, lexitile_grid, MP_OBJ_NULL);
            CHECK(lexitile_round_grid(ROUND(self), GRID(grid)));
            return grid;
        case MP_QSTR_words:
            return lx_owner(self, &lx_round_type);
        case MP_QSTR_seconds:
            return seconds_or_none(info(self).limit_ms);
        case MP_QSTR_min_length:
            return MP_OBJ_NEW_SMALL_INT(info(self).min_length);
        case MP_QSTR_remaining:
            now(self);
            return seconds_or_none(info(self).remaining_ms);
        case MP_QSTR_score:
            return MP_OBJ_NEW_SMALL_INT(info(self).score);
        case MP_QSTR_found:
            return found_words(self);
        default:
            return MP_OBJ_NULL;
    }
}

static void round_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print_fields(print, self, (const uint16_t[]) {MP_QSTR_grid, MP_QSTR_score, 0});
}

static const mp_rom_map_elem_t round_table[] = {
    ENTRY(MP_QSTR_from_bytes, round_from_bytes_obj),
    ENTRY(MP_QSTR_to_bytes, round_to_bytes_obj),
    ENTRY(MP_QSTR_submit, round_submit_obj),
    ENTRY(MP_QSTR_missed, round_missed_obj),
    ENTRY(MP_QSTR_hint, round_hint_obj),
};
static MP_DEFINE_CONST_DICT(round_methods, round_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_round_type, MP_QSTR_Round, COMPARES,
    make_new, round_new, print, round_print, unary_op, lx_unhashable, binary_op, lx_equality,
    attr, round_attr, locals_dict, &round_methods);
