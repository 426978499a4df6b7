// A moderator's renaming of birds, pets and strains, with the copies of their names. Each function
// refuses before it has written anything. Names that it gives last until json_reset.
#pragma once

#include "game/pets/species.h"
#include "realm/realm.h"
#include "store/moderation/animal_names.h"

// So that it holds nobody up.
enum { NAMES_RESET_AT_ONCE = 60 };

// Its id is 0 if there is no such bird.
struct named_bird renames_find_bird(struct store *store, int64_t id);

// A new name that is NULL becomes one that the game picks. The old one is removed for everyone.
bool renames_bird(struct realm *realm, struct named_bird bird, const char **name,
                  struct refusal *refusal);
bool renames_pet(struct realm *realm, int64_t keeper_id, enum species_kind species,
                 const char **name, const char **old_name, struct refusal *refusal);
// Here a name that is NULL stays so.
bool renames_strain(struct realm *realm, int64_t keeper_id, const char *name, const char **old_name,
                    struct refusal *refusal);

struct names_reset {
    size_t count;
    bool has_more;
};

// Replaces each name that the game did not give, and removes it for that keeper.
bool renames_reset_loft(struct realm *realm, int64_t keeper_id, struct names_reset *reset,
                        struct refusal *refusal);
