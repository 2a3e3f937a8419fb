/* One of everything, ready for use, from which test_c_arguments.py takes each call's arguments. */

#define _DEFAULT_SOURCE
#include <sys/mman.h>

#include "check.h"

#define CGP "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/ 0/0 0"

typedef struct {
    lexitile_error error;
    lexitile_rng rng;
    lexitile_words words;
    lexitile_listing listing;
    lexitile_anagrams anagrams;
    lexitile_matches matches;
    lexitile_hand hand;
    lexitile_board board;
    lexitile_plays plays;
    lexitile_shortcut shortcut;
    lexitile_die die;
    lexitile_boggle boggle;
    lexitile_grid grid;
    lexitile_paths paths;
    lexitile_solver solver;
    lexitile_round round;
    lexitile_missed missed;
    lexitile_hint hint;
    lexitile_rules rules;
    lexitile_position position;
    lexitile_move move;
    lexitile_moves moves;
    lexitile_bot bot;
    lexitile_style style;
    lexitile_game game;

    lexitile_play play;
    lexitile_path path;
    const lexitile_die *dice[9];
    const lexitile_round *rounds[9];
    uint64_t results[LEXITILE_TEXT_SIZE / 8];
} World;

static World *world, *original;
static const World zeros;
static const char *const texts[9] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
static const int16_t multipliers[9];
static const lexitile_letter letter = {'a', 1};
static lexitile_error error;
static int calls;

static uint32_t next(void *context) { return context ? 1 : 2; }
static bool allows(const char *word, void *context) { return word != context; }
static void each(const lexitile_move *move, void *context) { (void)move, (void)context; }

static void make(World *w)
{
    size_t count;
    OK(lexitile_rng_seed(&w->rng, 7));
    OK(lexitile_words_english_small(&w->words));
    OK(lexitile_listing_begin(&w->listing, &w->words));
    OK(lexitile_anagrams_begin(&w->anagrams, &w->words, "cat", 2, false, NULL));
    OK(lexitile_matches_begin(&w->matches, &w->words, "a?e", NULL));
    OK(lexitile_hand_from_letters(&w->hand, "cat", NULL));
    OK(lexitile_board_standard(&w->board, &w->words));
    OK(lexitile_plays_begin(&w->plays, &w->board, &w->hand));
    OK(lexitile_board_best_plays(&w->board, &w->hand, &w->play, 1, &count));
    OK(lexitile_shortcut_new(&w->shortcut, &w->board, LEXITILE_DEAL_BAG, &w->rng));
    OK(lexitile_die_from_letters(&w->die, "abcdef", NULL));
    OK(lexitile_boggle_new(&w->boggle, LEXITILE_DICE_NEW));
    OK(lexitile_grid_parse(&w->grid, "cat/xxs", NULL));
    OK(lexitile_paths_begin(&w->paths, &w->grid, "cat"));
    OK(lexitile_paths_next(&w->paths, &w->path));
    OK(lexitile_solver_begin(&w->solver, &w->grid, &w->words, 3, NULL));
    OK(lexitile_round_new(&w->round, &w->grid, &w->words, LEXITILE_ROUND_MS, 3, NULL));
    OK(lexitile_missed_begin(&w->missed, &w->round));
    OK(lexitile_hint_begin(&w->hint, &w->round));
    OK(lexitile_rules_standard(&w->rules));
    OK(lexitile_position_from_cgp(&w->position, &w->words, &w->rules, CGP, NULL));
    OK(lexitile_move_read(&w->move, &w->position, "8D RETAINS", NULL));
    OK(lexitile_moves_begin(&w->moves));
    OK(lexitile_bot_begin(&w->bot));
    OK(lexitile_style_new(&w->style, LEXITILE_CASUAL, &w->rng));
    OK(lexitile_game_from_position(&w->game, &w->position, &w->rng, NULL));
    GIVES(LEXITILE_MOVE_NOTATION, lexitile_move_read(&w->move, &w->position, "?", &w->error));
    for (size_t at = 0; at < 9; at++) w->dice[at] = &w->die, w->rounds[at] = &w->round;
}

static void start(void)
{
    world = mmap(NULL, sizeof *world, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    original = malloc(sizeof *original);
    CHECK(world != MAP_FAILED && original);
    make(world);
    *original = *world;
    setvbuf(stdout, NULL, _IONBF, 0);
}

/* With nothing wrong in the call itself, it may still find fault with a move or a number. */
#define ACCEPTS(call) \
    do { \
        lexitile_status status = call; \
        CHECK(status < LEXITILE_NULL_POINTER || status >= LEXITILE_PENDING); \
        CHECK(status != LEXITILE_BUFFER_TOO_SMALL); \
        *world = *original; \
    } while (0)

/* The world is read-only meanwhile, so a call that changes anything is a crash. */
#define REFUSES(status, call) \
    do { \
        CHECK(mprotect(world, sizeof *world, PROT_READ) == 0); \
        GIVES(status, call); \
        CHECK(mprotect(world, sizeof *world, PROT_READ | PROT_WRITE) == 0); \
        calls++; \
    } while (0)
