/* Prints what seeds.py prints. */

#include <inttypes.h>

#include "check.h"

static lexitile_words words;
static lexitile_rng rng;
static char text[LEXITILE_TEXT_SIZE];
static uint8_t save[LEXITILE_SAVE_SIZE];
static size_t length;

static void print_save(void)
{
    for (size_t at = 0; at < length; at++) printf("%02x", save[at]);
    puts("");
}

static void dice(int set)
{
    lexitile_boggle boggle;
    lexitile_grid grid;
    lexitile_round round;
    lexitile_round_info info;
    lexitile_solver solver;
    lexitile_missed missed;
    lexitile_hint hint;
    lexitile_found found;
    lexitile_status status;
    size_t min_length;
    uint32_t points;
    int count = 0;

    OK(lexitile_boggle_new(&boggle, set));
    OK(lexitile_boggle_shake(&boggle, &rng));
    OK(lexitile_boggle_grid(&boggle, &grid));
    OK(lexitile_boggle_min_length(&boggle, &min_length));
    OK(lexitile_grid_text(&grid, text, sizeof text));
    puts(text);
    OK(lexitile_round_new(&round, &grid, &words, LEXITILE_ROUND_MS, min_length, NULL));
    OK(lexitile_solver_begin(&solver, &grid, &words, min_length, NULL));
    for (int n = 0; lexitile_solver_next(&solver, LEXITILE_MANY_STEPS, &found) == LEXITILE_OK; n++) {
        printf("%s %" PRIu32 " ", found.word, found.points);
        for (int at = 0; at < found.path.length; at++) {
            printf("%d%d", found.path.rows[at], found.path.cols[at]);
        }
        puts("");
        if (n % 3 == 0 && n < 90) OK(lexitile_round_submit(&round, found.word, &points, NULL));
    }
    OK(lexitile_missed_begin(&missed, &round));
    while ((status = lexitile_missed_next(&missed, &round, 50, &found)) != LEXITILE_DONE) {
        count += status == LEXITILE_OK;
    }
    OK(lexitile_hint_begin(&hint, &round));
    while (lexitile_hint_resume(&hint, &round, 50, &found) == LEXITILE_PENDING) {
    }
    OK(lexitile_round_get_info(&round, &info));
    printf("%" PRIu32 " %d %s\n", info.score, count, found.word);
    OK(lexitile_round_save(&round, save, sizeof save, &length, NULL));
    print_save();
}

static void tiles(int deal)
{
    lexitile_board board;
    lexitile_hand hand;
    lexitile_shortcut game;
    lexitile_play plays[5];
    size_t count;
    int64_t score;

    OK(lexitile_board_standard(&board, &words));
    OK(lexitile_shortcut_new(&game, &board, deal, &rng));
    OK(lexitile_shortcut_hand(&game, &hand));
    OK(lexitile_hand_text(&hand, text, sizeof text));
    puts(text);
    OK(lexitile_board_best_plays(&board, &hand, plays, 5, &count));
    for (lexitile_play *play = plays; play < plays + count; play++) {
        printf("%s %d %" PRId64 " ", play->word, play->start, play->score);
        for (int at = 0; at < play->count; at++) printf("%d%d", play->squares[at], play->slots[at]);
        puts("");
    }
    OK(lexitile_shortcut_apply(&game, &plays[count - 1], NULL));
    OK(lexitile_shortcut_board(&game, &board));
    OK(lexitile_board_text(&board, text, sizeof text));
    OK(lexitile_shortcut_score(&game, &score));
    printf("%s %" PRId64 "\n", text, score);
    OK(lexitile_shortcut_save(&game, save, sizeof save, &length, NULL));
    print_save();
}

typedef struct {
    const lexitile_position *position;
    lexitile_move top;
    int32_t score;
} Top;

static void keep_top(const lexitile_move *move, void *context)
{
    Top *top = context;
    lexitile_move_info info;
    OK(lexitile_move_get_info(move, top->position, &info));
    if (info.score > top->score) top->top = *move, top->score = info.score;
}

static void turn(lexitile_game *game, const lexitile_position *position, size_t player)
{
    lexitile_bot bot;
    lexitile_moves moves;
    lexitile_move move;
    lexitile_move_info info;
    int32_t equity;
    int level = player ? LEXITILE_GREEDY : LEXITILE_STRONG;

    OK(lexitile_bot_begin(&bot));
    while (lexitile_bot_resume(&bot, position, level, 100, &move) == LEXITILE_PENDING) {
    }
    OK(lexitile_move_get_info(&move, position, &info));
    OK(lexitile_move_equity(&move, position, &equity));
    OK(lexitile_game_rack(game, player, text, sizeof text, NULL));
    printf("%s ", text);
    OK(lexitile_move_text(&move, position, text, sizeof text));
    printf("%s %" PRId32 " ", text, info.score);
    OK(lexitile_move_leave(&move, position, text, sizeof text));
    printf("%s %" PRId32 "\n", text, equity);
    if (level == LEXITILE_GREEDY) {
        Top top = {position, move, 0};
        OK(lexitile_moves_begin(&moves));
        while (lexitile_moves_resume(&moves, position, 100, keep_top, &top) == LEXITILE_PENDING) {
        }
        CHECK(top.score == info.score);
        OK(lexitile_move_check_words(&top.top, position, NULL));
    }
    OK(lexitile_game_play(game, &move, NULL));
}

static void crossword(uint64_t seed, size_t players)
{
    lexitile_rules rules;
    lexitile_game game;
    lexitile_game_info info;
    lexitile_position position;

    OK(lexitile_rng_seed(&rng, seed));
    OK(lexitile_rules_standard(&rules));
    OK(lexitile_game_new(&game, &words, &rules, players, &rng, NULL));
    for (;;) {
        OK(lexitile_game_get_info(&game, &info));
        OK(lexitile_game_position(&game, &position));
        if (info.over) break;
        turn(&game, &position, info.turn);
    }
    OK(lexitile_position_cgp(&position, text, sizeof text));
    puts(text);
    for (size_t at = 0; at < players; at++) {
        printf("%" PRId32 "%c", info.scores[at], at + 1 < players ? ' ' : '\n');
    }
    OK(lexitile_game_save(&game, save, sizeof save, &length, NULL));
    print_save();
}

int main(void)
{
    const uint64_t seeds[] = {0, 7, UINT64_C(0x100000001), UINT64_MAX};
    const int sets[] = {LEXITILE_DICE_NEW, LEXITILE_DICE_CLASSIC, LEXITILE_DICE_BIG,
                        LEXITILE_DICE_SUPER_BIG};

    OK(lexitile_words_english_medium(&words));
    for (int at = 0; at < 4; at++) {
        OK(lexitile_rng_seed(&rng, seeds[at]));
        dice(sets[at]);
        OK(lexitile_rng_seed(&rng, seeds[at]));
        tiles(at % 2 ? LEXITILE_DEAL_UNIFORM : LEXITILE_DEAL_BAG);
    }
    crossword(7, 2);
    crossword(UINT64_MAX, 3);
    return 0;
}
