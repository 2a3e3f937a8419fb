/* Prints y or n for each line of its input: whether the library takes it as text. */

#include "check.h"

int main(void)
{
    lexitile_hand hand;
    char line[16];
    bool can;

    OK(lexitile_hand_new(&hand, 0));
    while (fgets(line, sizeof line, stdin)) {
        line[strlen(line) - 1] = '\0';
        putchar(lexitile_hand_can_form(&hand, line, &can) == LEXITILE_NOT_UTF8 ? 'n' : 'y');
    }
    return 0;
}
