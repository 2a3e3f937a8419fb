/* Prints the moves of gentle.py, with the small list as its words. */

#include "check.h"

static lexitile_words words, small;
static const int levels[] = {LEXITILE_BEGINNER, LEXITILE_CASUAL, LEXITILE_GREEDY,
                             LEXITILE_BEGINNER, LEXITILE_CASUAL, LEXITILE_STRONG};

static bool is_not_in(const char *word, void *list)
{
    bool is_in;
    OK(lexitile_words_contains(list, word, &is_in));
    return !is_in;
}

static void play(uint64_t seed, bool knows_small, bool avoids_small)
{
    lexitile_rng rng;
    lexitile_rules rules;
    lexitile_game game;

    OK(lexitile_rng_seed(&rng, seed));
    OK(lexitile_rules_standard(&rules));
    OK(lexitile_game_new(&game, &words, &rules, 2, &rng, NULL));
    for (int turn = 0; turn < 18; turn++) {
        lexitile_position position;
        lexitile_style style;
        lexitile_bot bot;
        lexitile_move move;
        char text[80];

        OK(lexitile_game_position(&game, &position));
        OK(lexitile_style_new(&style, levels[turn % 6], &rng));
        if (knows_small) OK(lexitile_style_set_known(&style, &small));
        if (avoids_small) OK(lexitile_style_set_filter(&style, is_not_in, &small));
        OK(lexitile_bot_begin(&bot));
        while (lexitile_bot_resume_in(&bot, &position, &style, 100, &move) == LEXITILE_PENDING) {
        }
        OK(lexitile_move_text(&move, &position, text, sizeof text));
        puts(text);
        OK(lexitile_game_play(&game, &move, NULL));
    }
}

int main(void)
{
    OK(lexitile_words_english_medium(&words));
    OK(lexitile_words_english_small(&small));
    play(7, false, false);
    play(8, true, false);
    play(9, false, true);
    return 0;
}
