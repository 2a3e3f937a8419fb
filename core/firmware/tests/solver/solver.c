/* An image that only solves a grid. */

#include <lexitile.h>

#include "board.h"

int main(void)
{
    lexitile_words words;
    lexitile_grid grid;
    lexitile_solver solver;
    lexitile_found found;

    board_start();
    lexitile_status status = lexitile_grid_parse(&grid, "pers latg sine ters", NULL);
    if (status != LEXITILE_OK) return status;
    lexitile_words_english_medium(&words);
    lexitile_solver_begin(&solver, &grid, &words, 3, NULL);
    while (lexitile_solver_next(&solver, LEXITILE_MANY_STEPS, &found) == LEXITILE_OK) {
        print(found.word);
        print("\n");
    }
    return 0;
}
