// What names are compared by. Each function takes a name in NFC, and its caller frees the result.
#pragma once

// What two names share if they differ only in case or in invisible characters. It is unique among
// accounts, and those of every format log in by it, so it must never change.
char *name_key(const char *name);
// What two names share if they differ only in those, or in spacing, width or kind of apostrophe.
char *name_loose_key(const char *name);

enum skeleton_case { SKELETON_AS_TYPED, SKELETON_LOWER, SKELETON_UPPER, SKELETON_CASES };

// Two names look alike if they share a skeleton (UTS 39) in the same case. Arnie and Amie do, so a
// skeleton is for refusing a name, and never for finding a player.
struct name_skeletons {
    char *in[SKELETON_CASES];
};

struct name_skeletons name_skeletons(const char *name);
void name_skeletons_free(struct name_skeletons *skeletons);

// Changes whenever loose keys or skeletons may, so that stored ones can be made again.
struct name_keys_version {
    char text[64];
};

struct name_keys_version name_keys_version(void);
