// How much room a file system has.
#pragma once

#include <stdint.h>

struct disk_space {
    int64_t total_bytes, free_bytes; // free for a user other than root
};

// Of the one that holds that file or folder. Both are 0 if it does not tell.
struct disk_space disk_space_of(const char *path);
