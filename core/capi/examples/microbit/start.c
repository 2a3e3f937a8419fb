/* From a reset to main(). */

#include <stdint.h>

extern uint32_t data_in_flash[], data_start[], data_end[], bss_start[], bss_end[];

int main(void);
void reset(void);

static void halt(void)
{
    for (;;) {
    }
}

void reset(void)
{
    const uint32_t *from = data_in_flash;
    for (uint32_t *to = data_start; to < data_end; to++) *to = *from++;
    for (uint32_t *to = bss_start; to < bss_end; to++) *to = 0;
    main();
    halt();
}

/* Reset, the non-maskable interrupt, and a hard fault. */
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, halt, halt};
