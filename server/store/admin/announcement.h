// The latest announcement, kept so that those who come after a restart see it too.
#pragma once

#include "game/core/player.h"
#include "store/store.h"

struct announcement {
    int64_t made_at, ends_at; // Unix times; 0 if there is none
    char text[NAME_BYTES_MAX + 1];
};

void stored_announcement_read(struct store *store, struct announcement *announcement);
void stored_announcement_write(struct store *store, const struct announcement *announcement);
