#pragma once

long pincheck_ticks(void);

// Each tick beyond the limit calls the function, with the address of the code that is running.
extern volatile long pincheck_max_ticks;
extern void (*pincheck_on_excess)(char* place);

// Is called, if it is set, once the program has ended.
extern void (*pincheck_on_finish)(void);
