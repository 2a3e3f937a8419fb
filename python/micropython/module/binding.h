// What the module's files share: objects, arguments, results and errors.

#ifndef LEXITILE_BINDING_H
#define LEXITILE_BINDING_H

#include <string.h>

#include "py/runtime.h"

#include "lexitile.h"

#if !MICROPY_PY_BUILTINS_FLOAT || MICROPY_LONGINT_IMPL != MICROPY_LONGINT_IMPL_MPZ || \
    !MICROPY_MULTIPLE_INHERITANCE || !MICROPY_PY_BUILTINS_STR_UNICODE
#error "lexitile needs a port with floats, long integers, multiple inheritance and Unicode"
#endif

// ---- Objects (objects.c) ----

typedef struct {
    mp_obj_base_t base;
    // What `value` points into, such as its Lexicon. The collector ignores pointers to the inside
    // of a block, so only this keeps it alive.
    mp_obj_t owner;
    uint64_t value[];
} lx_object_t;

mp_obj_t lx_new(const mp_obj_type_t *type, size_t size, mp_obj_t owner);
#define NEW(type, value_type, owner) lx_new(&(type), sizeof(value_type), owner)

// The native object of `type` that `object` is, or that it extends. Otherwise NULL.
lx_object_t *lx_native(mp_obj_t object, const mp_obj_type_t *type);
// These two raise TypeError instead.
void *lx_value(mp_obj_t object, const mp_obj_type_t *type);
mp_obj_t lx_owner(mp_obj_t object, const mp_obj_type_t *type);

// Slots that several types use.
mp_obj_t lx_equality(mp_binary_op_t op, mp_obj_t self, mp_obj_t other);
mp_obj_t lx_unhashable(mp_unary_op_t op, mp_obj_t self);
void lx_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind, mp_obj_t text);
// The same for a record with these attributes, which end with 0.
mp_obj_t lx_fields_equal(mp_binary_op_t op, mp_obj_t self, mp_obj_t other, const uint16_t *fields);
void lx_print_fields(const mp_print_t *print, mp_obj_t self, const uint16_t *fields);
// A list of tuples, such as the cells of a path.
mp_obj_t lx_pairs(size_t count, const uint8_t *firsts, const uint8_t *seconds);
// The flag with which `==` also reaches a type's slot when the other object is of a subclass.
#define COMPARES MP_TYPE_FLAG_EQ_CHECKS_OTHER_TYPE

// An attribute that an `attr` slot gives as MP_OBJ_NULL is then looked for among the methods.
#define ATTRIBUTES(name) \
    static mp_obj_t name##_get(mp_obj_t self, qstr attribute); \
    static void name(mp_obj_t self, qstr attribute, mp_obj_t *result) { \
        if (result[0] == MP_OBJ_NULL && (result[0] = name##_get(self, attribute)) == MP_OBJ_NULL) { \
            result[1] = MP_OBJ_SENTINEL; \
        } \
    } \
    static mp_obj_t name##_get(mp_obj_t self, qstr attribute)

// ---- Calls (arguments.c) ----

typedef struct {
    size_t count;
    const mp_obj_t *positional;
    mp_map_t *keywords;
} lx_call_t;

// Each of these starts a function's definition, and also defines what MicroPython calls.
#define METHOD_0(name) \
    static mp_obj_t name(mp_obj_t self); \
    static MP_DEFINE_CONST_FUN_OBJ_1(name##_obj, name); \
    static mp_obj_t name(mp_obj_t self)

#define METHOD(name) \
    static mp_obj_t name(mp_obj_t self, const lx_call_t *call); \
    static mp_obj_t name##_call(size_t count, const mp_obj_t *given, mp_map_t *keywords) { \
        return name(given[0], &(lx_call_t) {count - 1, given + 1, keywords}); \
    } \
    static MP_DEFINE_CONST_FUN_OBJ_KW(name##_obj, 1, name##_call); \
    static mp_obj_t name(mp_obj_t self, const lx_call_t *call)

#define CLASS_METHOD(name) \
    static const mp_obj_fun_builtin_var_t name##_function_obj; \
    static MP_DEFINE_CONST_CLASSMETHOD_OBJ(name##_obj, MP_ROM_PTR(&name##_function_obj)); \
    METHOD(name##_function)

#define CONSTRUCTOR(name) \
    static mp_obj_t name##_with(const lx_call_t *call); \
    static mp_obj_t name(const mp_obj_type_t *type, size_t count, size_t named, const mp_obj_t *given) { \
        mp_map_t keywords; \
        mp_map_init_fixed_table(&keywords, named, given + count); \
        return name##_with(&(lx_call_t) {count, given, &keywords}); \
    } \
    static mp_obj_t name##_with(const lx_call_t *call)

#define ENTRY(name, object) {MP_ROM_QSTR(name), MP_ROM_PTR(&(object))}

// Fills `arg` from `call`, by these names. The first `required` must be given, only the first
// `positional` may come without their names, and one that is left out is MP_OBJ_NULL.
#define ARGUMENTS(required, positional, ...) \
    static const uint16_t names[] = {__VA_ARGS__}; \
    mp_obj_t arg[MP_ARRAY_SIZE(names)]; \
    lx_parse(call, required, positional, names, MP_ARRAY_SIZE(names), arg)
void lx_parse(const lx_call_t *call, size_t required, size_t positional, const uint16_t *names,
    size_t count, mp_obj_t *arg);

static inline bool lx_is_given(mp_obj_t argument) {
    return argument != MP_OBJ_NULL && argument != mp_const_none;
}

NORETURN void lx_wrong_type(const char *expected, mp_obj_t given);
mp_obj_t lx_int(mp_obj_t number);
// SIZE_MAX for a number that is no index, such as -1.
size_t lx_index(mp_obj_t number);
size_t lx_count(const char *what, mp_obj_t number, size_t otherwise);
int16_t lx_points(const char *what, mp_obj_t number);
const char *lx_text(mp_obj_t string);
// 0 unless the string is one character.
uint32_t lx_only_character(mp_obj_t string);
uint32_t lx_character(mp_obj_t string);
mp_buffer_info_t lx_bytes(mp_obj_t data);
// The place of a name among `choices`, which end with 0. Leaving it out chooses the first.
int lx_choice(const char *what, mp_obj_t name, const uint16_t *choices);
// A new list of the iterable's items. It stops soon after `limit`, so that it cannot be endless.
mp_obj_list_t *lx_items(mp_obj_t iterable, size_t limit);
const char **lx_texts(const mp_obj_list_t *strings);
// `items[key]`, or an assignment of `value` to it.
mp_obj_t lx_subscript(const char *what, mp_obj_t items, mp_obj_t key, mp_obj_t value);

// ---- Errors and results (errors.c) ----

extern const mp_obj_type_t lx_lexitile_error, lx_out_of_range_error, lx_occupied_error,
    lx_capacity_error, lx_format_error, lx_not_found_error, lx_rejected_word_error,
    lx_illegal_move_error, lx_reason_type;

NORETURN void lx_raise_saying(lexitile_status status, mp_obj_t message);
// `index` is the argument that the library may find out of range, or MP_OBJ_NULL.
NORETURN void lx_raise(lexitile_status status, const lexitile_error *error, mp_obj_t index);
#define RAISE(type, format, ...) mp_raise_msg_varg(&(type), MP_ERROR_TEXT(format), ##__VA_ARGS__)

// Each of these raises if the library's `call` fails. It may pass `&error`.
#define CHECK(call) CHECK_AT(MP_OBJ_NULL, call)
#define CHECK_AT(index, call) \
    do { \
        lexitile_error error = {0}; \
        lexitile_status status = (call); \
        if (status != LEXITILE_OK) { \
            lx_raise(status, &error, index); \
        } \
    } while (0)

// The value that `call` puts in `result`.
#define GET(type, call) ({ type result; CHECK(call); result; })

// The same as a bool. Text that is not UTF-8 is simply no word.
#define TEST(call) ({ \
        bool result = false; \
        CHECK(({ lexitile_status tested = (call); tested == LEXITILE_NOT_UTF8 ? LEXITILE_OK : tested; })); \
        mp_obj_new_bool(result); \
    })

#define FILLING(call, make) ({ \
        size_t size = 16; \
        void *buffer = NULL; \
        CHECK(({ \
            lexitile_status filled; \
            do { \
                buffer = m_renew(char, buffer, buffer ? size : 0, 4 * size); \
                size *= 4; \
            } while ((filled = (call)) == LEXITILE_BUFFER_TOO_SMALL); \
            filled; \
        })); \
        mp_obj_t made = (make); \
        m_del(char, buffer, size); \
        made; \
    })

// The str that `call` writes to `buffer, size`, and the bytes that it writes to `buffer, size, &length`.
#define TEXT(call) FILLING(call, lx_str(buffer))
#define BYTES(call) ({ size_t length; FILLING(call, mp_obj_new_bytes(buffer, length)); })

static inline mp_obj_t lx_str(const char *text) {
    return mp_obj_new_str(text, strlen(text));
}

// A small int where one will do, as not every built-in takes a long one.
static inline mp_obj_t lx_long(int64_t number) {
    return number == (mp_int_t)number ? mp_obj_new_int((mp_int_t)number) : mp_obj_new_int_from_ll(number);
}

// Runs a search until it has a result or is done, and says which. Ctrl-C stops it between slices.
#define STEPS 500
#define NEXT(call) ({ \
        lexitile_status reached; \
        do { \
            mp_handle_pending(true); \
        } while ((reached = (call)) == LEXITILE_PENDING); \
        CHECK(reached == LEXITILE_DONE ? LEXITILE_OK : reached); \
        reached == LEXITILE_OK; \
    })

// ---- The classes ----

extern const mp_obj_type_t lx_rng_type, lx_lexicon_type, lx_letter_type, lx_hand_type,
    lx_board_type, lx_play_type, lx_shortcut_type, lx_die_type, lx_boggle_die_type,
    lx_boggle_type, lx_grid_type, lx_found_type, lx_solution_type, lx_round_type,
    lx_position_type, lx_move_type, lx_game_type, lx_bot_type;

#define WORDS(object) ((lexitile_words *)lx_value(object, &lx_lexicon_type))
#define LETTER(object) ((lexitile_letter *)lx_value(object, &lx_letter_type))
#define HAND(object) ((lexitile_hand *)lx_value(object, &lx_hand_type))
#define BOARD(object) ((lexitile_board *)lx_value(object, &lx_board_type))
#define PLAY(object) ((lexitile_play *)lx_value(object, &lx_play_type))
#define GRID(object) ((lexitile_grid *)lx_value(object, &lx_grid_type))
#define POSITION(object) ((lexitile_position *)lx_value(object, &lx_position_type))
#define MOVE(object) ((lexitile_move *)lx_value(object, &lx_move_type))

// The generator that `rng=` means: that of an Rng, or else a new one in `room`.
lexitile_rng *lx_rng(mp_obj_t rng, lexitile_rng *room);
#define RNG(object) lx_rng(object, &(lexitile_rng) {0})
// A function of a built-in module, or MP_OBJ_NULL if this port lacks it.
mp_obj_t lx_port_function(qstr module, qstr name);
// The Lexicon that `words=` means.
mp_obj_t lx_words(mp_obj_t words);
// A new Letter, or None for an empty slot or square.
mp_obj_t lx_entry(lexitile_letter letter);
typedef struct {
    lexitile_board board;
    // The Letter that the entries handed out for each square, until the square is assigned to.
    mp_obj_t lent[LEXITILE_MAX_SQUARES];
} lx_board_t;
// Passes a change to a Letter on to the board that lent it, if one did.
void lx_letter_changed(mp_obj_t letter);
mp_obj_t lx_new_board(mp_obj_t multiplier, mp_obj_t words);
mp_obj_t lx_best_plays(const lexitile_board *board, const lexitile_hand *hand, mp_obj_t limit);
// The Grid that a Grid, its text or its rows mean.
mp_obj_t lx_grid(mp_obj_t grid);
// A Solution, or unless it `keeps_words` only the score.
mp_obj_t lx_solve(const lexitile_grid *grid, mp_obj_t words, mp_obj_t min_length, bool keeps_words);
// The Move that a Move or its text means in a Position. Its words are not judged.
mp_obj_t lx_move(mp_obj_t position, mp_obj_t move);
// Raises an error about a move, naming each invalid word.
void lx_check_move(mp_obj_t position, lexitile_status refusal, const lexitile_error *cause);

#endif
