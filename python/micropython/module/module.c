// The names in `lexitile` and `lexitile.crossword`.

#include "py/objstr.h"

#include "binding.h"

static const mp_rom_map_elem_t crossword_table[] = {
    {MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR_crossword)},
    ENTRY(MP_QSTR_Bot, lx_bot_type),
    ENTRY(MP_QSTR_Game, lx_game_type),
    ENTRY(MP_QSTR_IllegalMoveError, lx_illegal_move_error),
    ENTRY(MP_QSTR_Move, lx_move_type),
    ENTRY(MP_QSTR_Position, lx_position_type),
};
static MP_DEFINE_CONST_DICT(crossword_names, crossword_table);
static const mp_obj_module_t crossword_module = {{&mp_type_module}, (mp_obj_dict_t *)&crossword_names};

static const MP_DEFINE_STR_OBJ(version, LEXITILE_VERSION);

static const mp_rom_map_elem_t lexitile_table[] = {
    {MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR_lexitile)},
    ENTRY(MP_QSTR___version__, version),
    ENTRY(MP_QSTR_crossword, crossword_module),
    ENTRY(MP_QSTR_Board, lx_board_type),
    ENTRY(MP_QSTR_Boggle, lx_boggle_type),
    ENTRY(MP_QSTR_BoggleDie, lx_boggle_die_type),
    ENTRY(MP_QSTR_CapacityError, lx_capacity_error),
    ENTRY(MP_QSTR_Die, lx_die_type),
    ENTRY(MP_QSTR_EnhancedHand, lx_hand_type),
    ENTRY(MP_QSTR_FormatError, lx_format_error),
    ENTRY(MP_QSTR_Found, lx_found_type),
    ENTRY(MP_QSTR_Grid, lx_grid_type),
    ENTRY(MP_QSTR_Letter, lx_letter_type),
    ENTRY(MP_QSTR_Lexicon, lx_lexicon_type),
    ENTRY(MP_QSTR_LexitileError, lx_lexitile_error),
    ENTRY(MP_QSTR_NotFoundError, lx_not_found_error),
    ENTRY(MP_QSTR_OccupiedError, lx_occupied_error),
    ENTRY(MP_QSTR_OutOfRangeError, lx_out_of_range_error),
    ENTRY(MP_QSTR_Play, lx_play_type),
    ENTRY(MP_QSTR_Reason, lx_reason_type),
    ENTRY(MP_QSTR_RejectedWordError, lx_rejected_word_error),
    ENTRY(MP_QSTR_Rng, lx_rng_type),
    ENTRY(MP_QSTR_Round, lx_round_type),
    ENTRY(MP_QSTR_ShortcutGame, lx_shortcut_type),
    ENTRY(MP_QSTR_Solution, lx_solution_type),
};
static MP_DEFINE_CONST_DICT(lexitile_names, lexitile_table);
const mp_obj_module_t lexitile_module = {{&mp_type_module}, (mp_obj_dict_t *)&lexitile_names};

MP_REGISTER_MODULE(MP_QSTR_lexitile, lexitile_module);
