// The entries of the realm's register of first breeders.
#pragma once

#include "game/breeding/colour_register.h"
#include "store/store.h"

struct register_entry {
    breed_index breed;
    int colour;
    int64_t breeder_id; // may be a former keeper
    int64_t bird;
    int64_t hatched_at; // Unix time, or 0 if it is not known
};

void register_add(struct store *store, const struct register_entry *entry);
void register_load(struct store *store, struct colour_register *book);

// Each gives the latest first, and returns how many.
size_t register_read_breed(struct store *store, breed_index breed,
                           struct register_entry entries[STUDBOOK_COLOUR_COUNT]);
size_t register_read_latest(struct store *store, struct register_entry *entries, size_t capacity);

// How many entries a keeper has in each breed.
void register_count_own(struct store *store, int64_t player_id, int counts[BREED_COUNT]);
