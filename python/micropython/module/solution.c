// Solution and Found: the words of a grid.

#include "binding.h"

// A grid may have a thousand words, so each takes only the bytes that it needs.
typedef struct {
    uint8_t points, length;
    uint8_t rest[]; // the rows, the columns and the word
} found_t;

#define FOUND(object) ((found_t *)lx_value(object, &lx_found_type))

static mp_obj_t wrap_found(const lexitile_found *whole) {
    size_t length = whole->path.length, word_size = strlen(whole->word) + 1;
    mp_obj_t object = lx_new(&lx_found_type, sizeof(found_t) + 2 * length + word_size, MP_OBJ_NULL);
    found_t *found = FOUND(object);
    found->points = (uint8_t)whole->points;
    found->length = whole->path.length;
    memcpy(found->rest, whole->path.rows, length);
    memcpy(found->rest + length, whole->path.cols, length);
    memcpy(found->rest + 2 * length, whole->word, word_size);
    return object;
}

ATTRIBUTES(found_attr) {
    const found_t *found = FOUND(self);
    switch (attribute) {
        case MP_QSTR_word:
            return lx_str((const char *)found->rest + 2 * found->length);
        case MP_QSTR_points:
            return MP_OBJ_NEW_SMALL_INT(found->points);
        case MP_QSTR_path:
            return lx_pairs(found->length, found->rest, found->rest + found->length);
        default:
            return MP_OBJ_NULL;
    }
}

static const uint16_t fields[] = {MP_QSTR_word, MP_QSTR_points, MP_QSTR_path, 0};

static mp_obj_t found_equality(mp_binary_op_t op, mp_obj_t self, mp_obj_t other) {
    return lx_fields_equal(op, self, other, fields);
}

static void found_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print_fields(print, self, fields);
}

MP_DEFINE_CONST_OBJ_TYPE(lx_found_type, MP_QSTR_Found, MP_TYPE_FLAG_NONE,
    print, found_print, unary_op, lx_unhashable, binary_op, found_equality, attr, found_attr);

// A Solution holds its score, and owns a list of Found.
#define SCORE(object) (*(uint32_t *)lx_value(object, &lx_solution_type))
#define ALL(object) lx_owner(object, &lx_solution_type)

mp_obj_t lx_solve(const lexitile_grid *grid, mp_obj_t words, mp_obj_t min_length, bool keeps_words) {
    mp_obj_t solution = NEW(lx_solution_type, uint32_t, mp_obj_new_list(0, NULL));
    lexitile_solver *search = m_new_obj(lexitile_solver);
    size_t shortest = min_length == MP_OBJ_NULL ? 3 : lx_index(min_length);
    CHECK_AT(min_length, lexitile_solver_begin(search, grid, WORDS(lx_words(words)), shortest, &error));
    for (lexitile_found found; NEXT(lexitile_solver_next(search, STEPS, &found));) {
        SCORE(solution) += found.points;
        if (keeps_words) {
            mp_obj_list_append(ALL(solution), wrap_found(&found));
        }
    }
    return keeps_words ? solution : mp_obj_new_int_from_uint(SCORE(solution));
}

ATTRIBUTES(solution_attr) {
    if (attribute != MP_QSTR_words) {
        return attribute == MP_QSTR_score ? mp_obj_new_int_from_uint(SCORE(self)) : MP_OBJ_NULL;
    }
    const mp_obj_list_t *all = MP_OBJ_TO_PTR(ALL(self));
    mp_obj_t words = mp_obj_new_list(0, NULL);
    for (size_t at = 0; at < all->len; at++) {
        mp_obj_list_append(words, found_attr_get(all->items[at], MP_QSTR_word));
    }
    return words;
}

static mp_obj_t solution_subscript(mp_obj_t self, mp_obj_t key, mp_obj_t value) {
    return value == MP_OBJ_SENTINEL ? lx_subscript("word", ALL(self), key, value) : MP_OBJ_NULL;
}

static mp_obj_t solution_iter(mp_obj_t self, mp_obj_iter_buf_t *room) {
    return mp_getiter(ALL(self), room);
}

static mp_obj_t solution_unary(mp_unary_op_t op, mp_obj_t self) {
    return op == MP_UNARY_OP_LEN ? mp_obj_len(ALL(self)) : MP_OBJ_NULL;
}

static mp_obj_t solution_binary(mp_binary_op_t op, mp_obj_t self, mp_obj_t other) {
    if (op == MP_BINARY_OP_CONTAINS && mp_obj_is_str(other)) {
        const mp_obj_list_t *all = MP_OBJ_TO_PTR(ALL(self));
        size_t at = 0;
        while (at < all->len && !mp_obj_equal(found_attr_get(all->items[at], MP_QSTR_word), other)) {
            at++;
        }
        return mp_obj_new_bool(at < all->len);
    }
    bool compares = op == MP_BINARY_OP_EQUAL && lx_native(other, &lx_solution_type);
    return compares ? mp_obj_new_bool(mp_obj_equal(ALL(self), ALL(other))) : MP_OBJ_NULL;
}

static void solution_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_printf(print, "<Solution of %d words for %d points>", (int)mp_obj_get_int(mp_obj_len(ALL(self))), (int)SCORE(self));
}

MP_DEFINE_CONST_OBJ_TYPE(lx_solution_type, MP_QSTR_Solution, MP_TYPE_FLAG_NONE,
    print, solution_print, unary_op, solution_unary, binary_op, solution_binary,
    subscr, solution_subscript, iter, solution_iter, attr, solution_attr);
