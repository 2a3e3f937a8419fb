// The crossword game's Game.

#include "binding.h"

#define GAME(object) ((lexitile_game *)lx_value(object, &lx_game_type))

static lexitile_game_info info(mp_obj_t self) {
    return GET(lexitile_game_info, lexitile_game_get_info(GAME(self), &result));
}

CONSTRUCTOR(game_new) {
    ARGUMENTS(0, 2, MP_QSTR_players, MP_QSTR_words, MP_QSTR_rng);
    if (lx_is_given(arg[0]) && mp_obj_is_str(arg[0])) {
        lx_wrong_type("a number of players or their names", arg[0]);
    }
    bool has_names = lx_is_given(arg[0]) && !mp_obj_is_integer(arg[0]);
    const mp_obj_list_t *given = has_names ? lx_items(arg[0], LEXITILE_MAX_PLAYERS) : NULL;
    size_t players = has_names ? given->len : lx_is_given(arg[0]) ? lx_index(arg[0]) : 2;
    if (!has_names && (players < 2 || players > LEXITILE_MAX_PLAYERS)) {
        RAISE(lx_out_of_range_error, "players is out of range: it must be 2 to %d", LEXITILE_MAX_PLAYERS);
    }
    mp_obj_t words = lx_words(arg[1]), game = NEW(lx_game_type, lexitile_game, words);
    lexitile_rules *rules = m_new_obj(lexitile_rules);
    // A copy deals, so that a name that is refused leaves the caller's generator as it was.
    lexitile_rng *rng = RNG(arg[2]), dealer = *rng;
    CHECK(lexitile_rules_for_words(rules, WORDS(words), "standard", &error));
    CHECK(lexitile_game_new(GAME(game), WORDS(words), rules, players, &dealer, &error));
    for (size_t player = 0; has_names && player < players; player++) {
        CHECK(lexitile_game_set_name(GAME(game), player, lx_text(given->items[player]), &error));
    }
    *rng = dealer;
    return game;
}

CLASS_METHOD(game_from_position) {
    ARGUMENTS(1, 1, MP_QSTR_position, MP_QSTR_rng);
    mp_obj_t game = NEW(lx_game_type, lexitile_game, lx_owner(arg[0], &lx_position_type));
    CHECK(lexitile_game_from_position(GAME(game), POSITION(arg[0]), RNG(arg[1]), &error));
    return game;
}

CLASS_METHOD(game_from_bytes) {
    ARGUMENTS(1, 2, MP_QSTR_data, MP_QSTR_words);
    mp_obj_t words = lx_words(arg[1]), game = NEW(lx_game_type, lexitile_game, words);
    mp_buffer_info_t data = lx_bytes(arg[0]);
    CHECK(lexitile_game_load(GAME(game), WORDS(words), data.buf, data.len, &error));
    return game;
}

METHOD_0(game_to_bytes) {
    return BYTES(lexitile_game_save(GAME(self), buffer, size, &length, &error));
}

static mp_obj_t position_of(mp_obj_t self) {
    mp_obj_t position = NEW(lx_position_type, lexitile_position, lx_owner(self, &lx_game_type));
    CHECK(lexitile_game_position(GAME(self), POSITION(position)));
    return position;
}

METHOD(game_play) {
    ARGUMENTS(1, 1, MP_QSTR_move_or_text);
    CHECK(info(self).over ? LEXITILE_MOVE_GAME_OVER : LEXITILE_OK);
    mp_obj_t position = position_of(self), move = lx_move(position, arg[0]);
    lexitile_error cause;
    lx_check_move(position, lexitile_game_play(GAME(self), MOVE(move), &cause), &cause);
    return move;
}

METHOD_0(game_challenge) {
    return TEST(lexitile_game_challenge(GAME(self), &result, &error));
}

METHOD_0(game_undo) {
    CHECK(lexitile_game_undo(GAME(self), &error));
    return mp_const_none;
}

static mp_obj_t rack_of(mp_obj_t self, size_t player) {
    return TEXT(lexitile_game_rack(GAME(self), player, buffer, size, &error));
}

static mp_obj_t score_of(mp_obj_t self, size_t player) {
    return mp_obj_new_int(info(self).scores[player]);
}

static mp_obj_t name_of(mp_obj_t self, size_t player) {
    mp_obj_t name = TEXT(lexitile_game_name(GAME(self), player, buffer, size, &error));
    char unnamed[] = "Player 1";
    unnamed[sizeof unnamed - 2] += player;
    return mp_obj_is_true(mp_call_function_0(mp_load_attr(name, MP_QSTR_strip))) ? name : lx_str(unnamed);
}

static mp_obj_t by_player(mp_obj_t self, mp_obj_t (*item_of)(mp_obj_t, size_t)) {
    mp_obj_t list = mp_obj_new_list(0, NULL);
    for (size_t player = 0; player < info(self).players; player++) {
        mp_obj_list_append(list, item_of(self, player));
    }
    return list;
}

ATTRIBUTES(game_attr) {
    switch (attribute) {
        case MP_QSTR_position:
            return position_of(self);
        case MP_QSTR_players:
            return by_player(self, name_of);
        case MP_QSTR_racks:
            return by_player(self, rack_of);
        case MP_QSTR_scores:
            return by_player(self, score_of);
        case MP_QSTR_turn:
            return MP_OBJ_NEW_SMALL_INT(info(self).turn);
        case MP_QSTR_over:
            return mp_obj_new_bool(info(self).over);
        case MP_QSTR_can_challenge:
            return mp_obj_new_bool(info(self).can_challenge);
        case MP_QSTR_words:
            return lx_owner(self, &lx_game_type);
        default:
            return MP_OBJ_NULL;
    }
}

static void game_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    lx_print_fields(print, self, (const uint16_t[]) {MP_QSTR_players, MP_QSTR_scores, MP_QSTR_turn, 0});
}

static const mp_rom_map_elem_t game_table[] = {
    ENTRY(MP_QSTR_from_position, game_from_position_obj),
    ENTRY(MP_QSTR_from_bytes, game_from_bytes_obj),
    ENTRY(MP_QSTR_to_bytes, game_to_bytes_obj),
    ENTRY(MP_QSTR_play, game_play_obj),
    ENTRY(MP_QSTR_challenge, game_challenge_obj),
    ENTRY(MP_QSTR_undo, game_undo_obj),
};
static MP_DEFINE_CONST_DICT(game_methods, game_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_game_type, MP_QSTR_Game, COMPARES,
    make_new, game_new, print, game_print, unary_op, lx_unhashable, binary_op, lx_equality,
    attr, game_attr, locals_dict, &game_methods);
