// A sum of coins, or any large number, as people read it.
#pragma once

#include <stdint.h>

struct grouped {
    char text[28];
};

struct gold {
    char text[32];
};

// "1,250", for a number of 0 or more.
struct grouped grouped_digits(int64_t number);
// "1,250 G", for a sum of 0 or more.
struct gold gold_of(int64_t coins);
