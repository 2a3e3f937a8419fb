/* Assertions that name their line. A failed one ends the program. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lexitile.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))
#define GIVES(status, call) CHECK((call) == (status))
#define OK(call) GIVES(LEXITILE_OK, call)
#define SAME(text, expected) CHECK(strcmp(text, expected) == 0)
