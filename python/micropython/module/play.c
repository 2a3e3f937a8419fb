// Play, and the best of a hand on a board.

#include "binding.h"

// Up to this limit it is cheaper to make room for that many plays than to count them first.
#define FEW_PLAYS 20

static size_t count_plays(const lexitile_board *board, const lexitile_hand *hand) {
    lexitile_plays *search = m_new_obj(lexitile_plays);
    size_t count = 0;
    CHECK(lexitile_plays_begin(search, board, hand));
    for (lexitile_play play; NEXT(lexitile_plays_next(search, &play));) {
        count++;
    }
    return count;
}

mp_obj_t lx_best_plays(const lexitile_board *given_board, const lexitile_hand *given_hand, mp_obj_t limit) {
    // Copies, which no scheduled callback can change during the search.
    const lexitile_board board = *given_board;
    const lexitile_hand hand = *given_hand;
    size_t room = limit == mp_const_none ? SIZE_MAX : lx_count("limit", limit, 10);
    if (room > FEW_PLAYS) {
        size_t all = count_plays(&board, &hand);
        room = MIN(room, all);
    }
    lexitile_play *best = m_new(lexitile_play, room + 1);
    size_t count = GET(size_t, lexitile_board_best_plays(&board, &hand, best, room, &result));
    mp_obj_t plays = mp_obj_new_list(0, NULL);
    for (size_t at = 0; at < count; at++) {
        mp_obj_t play = NEW(lx_play_type, lexitile_play, MP_OBJ_NULL);
        *PLAY(play) = best[at];
        mp_obj_list_append(plays, play);
    }
    m_del(lexitile_play, best, room + 1);
    return plays;
}

ATTRIBUTES(play_attr) {
    const lexitile_play *play = PLAY(self);
    switch (attribute) {
        case MP_QSTR_word:
            return lx_str(play->word);
        case MP_QSTR_start:
            return MP_OBJ_NEW_SMALL_INT(play->start);
        case MP_QSTR_score:
            return lx_long(play->score);
        case MP_QSTR_placements:
            return lx_pairs(play->count, play->squares, play->slots);
        default:
            return MP_OBJ_NULL;
    }
}

static const uint16_t fields[] = {MP_QSTR_word, MP_QSTR_start, MP_QSTR_score, MP_QSTR_placements, 0};

static mp_obj_t play_equality(mp_binary_op_t op, mp_obj_t self, mp_obj_t other) {
    return lx_fields_equal(op, self, other, fields);
}

static void play_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print_fields(print, self, fields);
}

MP_DEFINE_CONST_OBJ_TYPE(lx_play_type, MP_QSTR_Play, MP_TYPE_FLAG_NONE,
    print, play_print, unary_op, lx_unhashable, binary_op, play_equality, attr, play_attr);
