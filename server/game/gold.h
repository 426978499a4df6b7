// A sum of coins as people read it.
#pragma once

#include <stdint.h>

struct gold {
    char text[32];
};

// "1,250 G", for a sum of 0 or more.
struct gold gold_of(int64_t coins);
