/* The micro:bit's serial port and random numbers. */

#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void board_start(void);
uint32_t board_random(void *unused);
void print(const char *text);
void print_number(int32_t number);

/* Reads a line with echo. Returns false if it was too long. */
bool read_line(char *line, size_t size);

#endif
