// Grid: a rectangle of faces.

#include "binding.h"

static void read_rows(lexitile_grid *grid, const mp_obj_list_t *rows) {
    if (rows->len == 0 || mp_obj_is_str(rows->items[0])) {
        CHECK(lexitile_grid_from_rows(grid, lx_texts(rows), rows->len, &error));
        return;
    }
    mp_obj_list_t *faces = lx_items(rows->items[0], LEXITILE_MAX_CELLS);
    size_t cols = faces->len;
    for (size_t at = 1; at < rows->len; at++) {
        mp_obj_list_t *row = lx_items(rows->items[at], LEXITILE_MAX_CELLS);
        if (row->len != cols) {
            RAISE(lx_format_error, "row %d has %d cells, but row 1 has %d", (int)at + 1, (int)row->len, (int)cols);
        }
        mp_binary_op(MP_BINARY_OP_INPLACE_ADD, MP_OBJ_FROM_PTR(faces), MP_OBJ_FROM_PTR(row));
    }
    CHECK(lexitile_grid_from_faces(grid, lx_texts(faces), faces->len, cols, &error));
}

mp_obj_t lx_grid(mp_obj_t given) {
    if (mp_obj_is_type(given, &lx_grid_type)) {
        return given;
    }
    mp_obj_t grid = NEW(lx_grid_type, lexitile_grid, MP_OBJ_NULL);
    if (mp_obj_is_str(given)) {
        CHECK(lexitile_grid_parse(GRID(grid), lx_text(given), &error));
    } else {
        read_rows(GRID(grid), lx_items(given, LEXITILE_MAX_CELLS));
    }
    return grid;
}

CONSTRUCTOR(grid_new) {
    ARGUMENTS(1, 1, MP_QSTR_text);
    return lx_grid(arg[0]);
}

METHOD(grid_trace) {
    ARGUMENTS(1, 1, MP_QSTR_word);
    lexitile_paths search;
    lexitile_path path;
    bool is_text = lexitile_paths_begin(&search, GRID(self), lx_text(arg[0])) == LEXITILE_OK;
    return is_text && NEXT(lexitile_paths_next(&search, &path)) ? lx_pairs(path.length, path.rows, path.cols) : mp_const_none;
}

METHOD(grid_solve) {
    ARGUMENTS(0, 1, MP_QSTR_words, MP_QSTR_min_length);
    return lx_solve(GRID(self), arg[0], arg[1], true);
}

METHOD(grid_score) {
    ARGUMENTS(0, 1, MP_QSTR_words, MP_QSTR_min_length);
    return lx_solve(GRID(self), arg[0], arg[1], false);
}

ATTRIBUTES(grid_attr) {
    switch (attribute) {
        case MP_QSTR_rows:
            return MP_OBJ_NEW_SMALL_INT(GET(size_t, lexitile_grid_rows(GRID(self), &result)));
        case MP_QSTR_cols:
            return MP_OBJ_NEW_SMALL_INT(GET(size_t, lexitile_grid_cols(GRID(self), &result)));
        default:
            return MP_OBJ_NULL;
    }
}

// A row or a column, which counts from the end if it is negative.
static size_t wrapped(const char *what, mp_obj_t index, mp_obj_t count) {
    mp_obj_t all = mp_call_function_1(MP_OBJ_FROM_PTR(&mp_type_range), count);
    return lx_index(lx_subscript(what, all, lx_int(index), MP_OBJ_SENTINEL));
}

static mp_obj_t grid_subscript(mp_obj_t self, mp_obj_t key, mp_obj_t value) {
    if (value != MP_OBJ_SENTINEL) {
        return MP_OBJ_NULL;
    }
    if (!mp_obj_is_type(key, &mp_type_tuple) || mp_obj_len(key) != MP_OBJ_NEW_SMALL_INT(2)) {
        lx_wrong_type("a row and a column", key);
    }
    mp_obj_t *cell;
    mp_obj_get_array_fixed_n(key, 2, &cell);
    size_t row = wrapped("row", cell[0], grid_attr_get(self, MP_QSTR_rows));
    size_t col = wrapped("column", cell[1], grid_attr_get(self, MP_QSTR_cols));
    return TEXT(lexitile_grid_face(GRID(self), row, col, buffer, size, &error));
}

static mp_obj_t text_of(mp_obj_t self) {
    return TEXT(lexitile_grid_text(GRID(self), buffer, size));
}

static mp_obj_t grid_unary(mp_unary_op_t op, mp_obj_t self) {
    return op == MP_UNARY_OP_HASH ? mp_unary_op(op, text_of(self)) : MP_OBJ_NULL;
}

static void grid_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_printf(print, kind == PRINT_STR ? "%s" : "Grid('%s')", lx_text(text_of(self)));
}

static const mp_rom_map_elem_t grid_table[] = {
    ENTRY(MP_QSTR_trace, grid_trace_obj),
    ENTRY(MP_QSTR_solve, grid_solve_obj),
    ENTRY(MP_QSTR_score, grid_score_obj),
};
static MP_DEFINE_CONST_DICT(grid_methods, grid_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_grid_type, MP_QSTR_Grid, COMPARES,
    make_new, grid_new, print, grid_print, unary_op, grid_unary, binary_op, lx_equality,
    subscr, grid_subscript, attr, grid_attr, locals_dict, &grid_methods);
