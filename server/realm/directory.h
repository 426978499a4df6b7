// Looking up any player or bird of the realm, with no loft loaded.
#pragma once

#include "game/birds/bird.h"
#include "realm/realm.h"
#include "store/accounts/players.h"

// A name finds the player who has it in any letter case. Failing that, it forgives spacing, width
// and the kind of apostrophe, unless it then fits several. A guest is found by the name that the
// realm gave it.
enum name_match { NAME_FITS_NOBODY, NAME_FITS_ONE, NAME_FITS_SEVERAL };
enum name_match directory_match_player(struct store *store, const char *name,
                                       struct account *account);
// True if it fits one.
bool directory_find_player(struct store *store, const char *name, struct account *account);

// As other players may see them: false for one who is banned.
bool directory_find_keeper(struct store *store, int64_t id, struct account *account);
// The same, with the strain's name. Both names last until scratch_reset.
struct breeder directory_find_breeder(struct realm *realm, int64_t id);

// Refuses a name, for a bird, a pet or the strain of this player's, that looks like one that was
// removed.
bool directory_name_is_allowed(struct store *store, const char *name, int64_t player_id,
                               struct refusal *refusal);
// Refuses a name that looks like a guest's, or like that of anyone but the player with this id.
bool directory_name_is_free(struct store *store, const char *name, int64_t player_id,
                            struct refusal *refusal);
// For a player's own first name, which must not look official or removed either.
bool directory_may_choose_name(struct store *store, const char *name, struct refusal *refusal);

// Living or not. Returns its keeper's id, or 0 and a blank bird. Its name lasts until
// scratch_reset. One that cannot be read counts as missing, so that it spoils nobody else's search
// or pedigree.
int64_t directory_find_bird(struct realm *realm, int64_t id, struct bird *bird);
// A bird that was not bred in the realm has a blank one, with no name.
struct breeder directory_find_breeder_of(struct realm *realm, const struct bird *bird);
// Of a loft's calendar.
int32_t directory_find_day(struct realm *realm, int64_t player_id);
// Likewise for a deleted account's bird, of which it reads only what a pedigree shows.
bool directory_find_former_bird(struct store *store, int64_t id, struct bird *bird);
