// Names as players type them, in any script. The text given must be UTF-8.
#pragma once

#include "game/player.h"
#include "game/refusal.h"

// Gives the name in NFC, without the spaces around it.
bool name_clean(const char *typed, int length_least, char name[NAME_BYTES_MAX + 1],
                struct refusal *refusal);
// What two names share if they differ only in case or in invisible characters. The caller frees it.
char *name_key(const char *name);
