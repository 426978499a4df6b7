// A keeper, as others know them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    NAME_LENGTH_MAX = 24,  // in characters as a reader sees them, for players and birds alike
    NAME_BYTES_MAX = 1024, // room for 24 of the longest emoji
};

// Who is named, with no id, in what outlasts a deleted account.
#define FORMER_KEEPER "a former keeper"
// What others see in place of the name of a banned keeper's bird.
#define HIDDEN_BIRD_NAME "A pigeon"

// As others may see them. A former keeper has no id and no strain.
struct breeder {
    int64_t id;
    const char *name;
    const char *strain; // or NULL
};

struct player {
    int64_t id;
    bool guest;
    char name[NAME_BYTES_MAX + 1];
};
