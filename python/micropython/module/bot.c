// The crossword game's Bot.

#include "binding.h"

typedef struct {
    int level;
    // Each is a Lexicon or None.
    mp_obj_t known, avoid;
} bot_t;

#define BOT(object) ((bot_t *)lx_value(object, &lx_bot_type))

static const uint16_t levels[] = {
    [LEXITILE_GREEDY] = MP_QSTR_greedy,
    [LEXITILE_STRONG] = MP_QSTR_strong,
    [LEXITILE_BEGINNER] = MP_QSTR_beginner,
    [LEXITILE_CASUAL] = MP_QSTR_casual,
    0,
};

// A script that also runs on a PC says `known=()` for no list.
static mp_obj_t words_or_none(mp_obj_t words) {
    return lx_is_given(words) && words != mp_const_empty_tuple ? lx_words(words) : mp_const_none;
}

CONSTRUCTOR(bot_new) {
    ARGUMENTS(0, 1, MP_QSTR_level, MP_QSTR_known, MP_QSTR_avoid);
    mp_obj_t bot = NEW(lx_bot_type, bot_t, MP_OBJ_NULL);
    int level = arg[0] == MP_OBJ_NULL ? LEXITILE_STRONG : lx_choice("level", arg[0], levels);
    *BOT(bot) = (bot_t) {level, words_or_none(arg[1]), words_or_none(arg[2])};
    return bot;
}

static bool is_not_in(const char *word, void *words) {
    bool is_in = false;
    return lexitile_words_contains(words, word, &is_in) == LEXITILE_OK && !is_in;
}

METHOD(bot_choose) {
    ARGUMENTS(1, 2, MP_QSTR_position, MP_QSTR_rng);
    const bot_t *bot = BOT(self);
    const lexitile_position *position = POSITION(arg[0]);
    // Chance plays no part in greedy and strong, so they work on a port with no random numbers.
    bool needs_chance = bot->level == LEXITILE_BEGINNER || bot->level == LEXITILE_CASUAL;
    mp_obj_t rng = needs_chance || lx_is_given(arg[1]) ? arg[1] : MP_OBJ_NEW_SMALL_INT(0);
    lexitile_style style;
    CHECK(lexitile_style_new(&style, bot->level, RNG(rng)));
    if (bot->known != mp_const_none) {
        CHECK(lexitile_style_set_known(&style, WORDS(bot->known)));
    }
    if (bot->avoid != mp_const_none) {
        CHECK(lexitile_style_set_filter(&style, is_not_in, WORDS(bot->avoid)));
    }

    mp_obj_t move = NEW(lx_move_type, lexitile_move, arg[0]);
    lexitile_bot *search = m_new_obj(lexitile_bot);
    CHECK(lexitile_bot_begin(search));
    NEXT(lexitile_bot_resume_in(search, position, &style, STEPS, MOVE(move)));
    m_del_obj(lexitile_bot, search);
    return move;
}

ATTRIBUTES(bot_attr) {
    return attribute == MP_QSTR_level ? MP_OBJ_NEW_QSTR(levels[BOT(self)->level]) : MP_OBJ_NULL;
}

static void bot_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    mp_printf(print, "Bot('%q')", (qstr)levels[BOT(self)->level]);
}

static const mp_rom_map_elem_t bot_table[] = {ENTRY(MP_QSTR_choose, bot_choose_obj)};
static MP_DEFINE_CONST_DICT(bot_methods, bot_table);

MP_DEFINE_CONST_OBJ_TYPE(lx_bot_type, MP_QSTR_Bot, MP_TYPE_FLAG_NONE,
    make_new, bot_new, print, bot_print, attr, bot_attr, locals_dict, &bot_methods);
