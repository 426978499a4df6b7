// The mixes of the last two weeks. Keepers and birds are read under the names that may be shown
// now, which last until scratch_reset.
#pragma once

#include "game/street/mix.h"
#include "store/store.h"

// It gives the mix its id.
void mixes_add(struct store *store, struct mix *mix);
// False if there is no such mix. A keeper's birds have only their ids, names and looks.
bool mixes_load(struct store *store, const struct dice_key *realm_key, int64_t id, struct mix *mix);

// Each mix is without its kits, and lasts only for the call.
typedef void mix_reader(void *context, const struct mix *mix);

// The latest first.
void mixes_read_of_keeper(struct store *store, const struct dice_key *realm_key, int64_t player_id,
                          mix_reader *reader, void *context);
void mixes_read_of_round(struct store *store, const struct dice_key *realm_key, int64_t street_id,
                         int32_t round, mix_reader *reader, void *context);

// What a roof's present keeper has shown in this week's mixes.
struct roof_form {
    size_t count;
    struct calls calls[ROUNDS_A_WEEK]; // the latest first
    struct strengths strengths;        // in the latest
};

void mixes_read_forms(struct store *store, const struct street *street,
                      struct roof_form forms[STREET_ROOFS]);

// 0 if there are no mixes.
int32_t mixes_oldest_round(struct store *store);
// Deletes the oldest of those up to that round, and no more than `most`.
void mixes_trim(struct store *store, int32_t round, int most);
// Of a keeper who is being deleted, since no moderator could then find the birds to rename them.
void mixes_erase_bird_names(struct store *store, int64_t player_id);
