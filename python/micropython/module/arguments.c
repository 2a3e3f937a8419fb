// From Python's arguments to C's.

#include "py/unicode.h"

#include "binding.h"

#define MAX_ARGUMENTS 6

void lx_parse(const lx_call_t *call, size_t required, size_t positional, const uint16_t *names,
    size_t count, mp_obj_t *arg) {
    mp_arg_t allowed[MAX_ARGUMENTS];
    mp_arg_val_t values[MAX_ARGUMENTS];
    assert(count <= MAX_ARGUMENTS);
    for (size_t at = 0; at < count; at++) {
        int flags = (at < required ? MP_ARG_REQUIRED : 0) | (at < positional ? 0 : MP_ARG_KW_ONLY);
        allowed[at] = (mp_arg_t) {names[at], MP_ARG_OBJ | flags, {.u_obj = MP_OBJ_NULL}};
    }
    mp_arg_parse_all(call->count, call->positional, call->keywords, count, allowed, values);
    for (size_t at = 0; at < count; at++) {
        arg[at] = values[at].u_obj;
    }
}

void lx_wrong_type(const char *expected, mp_obj_t given) {
    RAISE(mp_type_TypeError, "expected %s, not %s", expected, mp_obj_get_type_str(given));
}

static const char *shown(mp_obj_t value) {
    return mp_obj_str_get_str(mp_call_function_1(MP_OBJ_FROM_PTR(&mp_type_str), value));
}

mp_obj_t lx_int(mp_obj_t number) {
    if (mp_obj_is_bool(number)) {
        return MP_OBJ_NEW_SMALL_INT(number == mp_const_true);
    }
    if (!mp_obj_is_int(number)) {
        lx_wrong_type("int", number);
    }
    return number;
}

// Arithmetic can leave a small number in a long integer, so its size is found by comparing.
static mp_int_t clamped(mp_obj_t number) {
    const mp_int_t most = 1 << 29;
    if (mp_obj_is_true(mp_binary_op(MP_BINARY_OP_LESS, lx_int(number), MP_OBJ_NEW_SMALL_INT(-most)))) {
        return -most;
    }
    bool is_huge = mp_obj_is_true(mp_binary_op(MP_BINARY_OP_MORE, lx_int(number), MP_OBJ_NEW_SMALL_INT(most)));
    return is_huge ? most : mp_obj_get_int(number);
}

size_t lx_index(mp_obj_t number) {
    mp_int_t index = clamped(number);
    return index < 0 ? SIZE_MAX : (size_t)index;
}

size_t lx_count(const char *what, mp_obj_t number, size_t otherwise) {
    if (number != MP_OBJ_NULL && clamped(number) < 0) {
        RAISE(lx_out_of_range_error, "%s %s is out of range: it must be 0 or more", what, shown(number));
    }
    return number == MP_OBJ_NULL ? otherwise : lx_index(number);
}

int16_t lx_points(const char *what, mp_obj_t number) {
    mp_int_t points = clamped(number);
    if (points < INT16_MIN || points > INT16_MAX) {
        RAISE(lx_out_of_range_error, "%s %s is out of range: it must be -32768 to 32767", what, shown(number));
    }
    return (int16_t)points;
}

const char *lx_text(mp_obj_t string) {
    if (!mp_obj_is_str(string)) {
        lx_wrong_type("str", string);
    }
    size_t length;
    const char *text = mp_obj_str_get_data(string, &length);
    if (strlen(text) == length) {
        return text;
    }
    // A NUL would cut the text short, so the symbol for one takes its place.
    mp_obj_t replace = mp_load_attr(string, MP_QSTR_replace);
    return mp_obj_str_get_str(mp_call_function_2(replace, mp_obj_new_str("", 1), lx_str("\xE2\x90\x80")));
}

uint32_t lx_only_character(mp_obj_t string) {
    lx_text(string);
    bool is_one = mp_obj_len(string) == MP_OBJ_NEW_SMALL_INT(1);
    return is_one ? utf8_get_char((const byte *)mp_obj_str_get_str(string)) : 0;
}

uint32_t lx_character(mp_obj_t string) {
    uint32_t character = lx_only_character(string);
    if (character == 0 || (character >= 0xD800 && character < 0xE000)) {
        RAISE(lx_format_error, "a letter must be one character, not '%s'", lx_text(string));
    }
    return character;
}

mp_buffer_info_t lx_bytes(mp_obj_t data) {
    mp_buffer_info_t buffer;
    if (mp_obj_is_str(data) || !mp_get_buffer(data, &buffer, MP_BUFFER_READ)) {
        lx_wrong_type("bytes", data);
    }
    if (buffer.len == 0) {
        buffer.buf = "";
    }
    return buffer;
}

int lx_choice(const char *what, mp_obj_t name, const uint16_t *choices) {
    const char *text = name == MP_OBJ_NULL ? qstr_str(choices[0]) : lx_text(name);
    for (int at = 0; choices[at]; at++) {
        if (strcmp(text, qstr_str(choices[at])) == 0) {
            return at;
        }
    }
    mp_obj_t allowed = mp_obj_new_list(0, NULL);
    while (*choices) {
        mp_obj_list_append(allowed, MP_OBJ_NEW_QSTR(*choices++));
    }
    RAISE(lx_format_error, "%s '%s' is unknown: it must be one of %s", what, text, shown(allowed));
}

mp_obj_list_t *lx_items(mp_obj_t iterable, size_t limit) {
    mp_obj_list_t *items = MP_OBJ_TO_PTR(mp_obj_new_list(0, NULL));
    mp_obj_t iterator = mp_getiter(iterable, NULL), item;
    while (items->len <= limit && (item = mp_iternext(iterator)) != MP_OBJ_STOP_ITERATION) {
        mp_obj_list_append(MP_OBJ_FROM_PTR(items), item);
    }
    return items;
}

const char **lx_texts(const mp_obj_list_t *strings) {
    const char **texts = m_new(const char *, strings->len + 1);
    for (size_t at = 0; at < strings->len; at++) {
        texts[at] = lx_text(strings->items[at]);
    }
    return texts;
}

mp_obj_t lx_subscript(const char *what, mp_obj_t items, mp_obj_t key, mp_obj_t value) {
    mp_int_t length = mp_obj_get_int(mp_obj_len(items));
    if (mp_obj_is_int(key) && (clamped(key) < -length || clamped(key) >= length)) {
        RAISE(lx_out_of_range_error, "%s %s is out of range: there are %d", what, shown(key), (int)length);
    }
    return mp_obj_subscr(items, key, value);
}
