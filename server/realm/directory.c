#include "realm/directory.h"

#include "base/name_keys.h"
#include "base/scratch.h"
#include "game/birds/names.h"
#include "protocol/names.h"
#include "realm/awake_loft.h"
#include "store/former_birds.h"
#include "store/lineage.h"
#include "store/lofts.h"
#include "store/moderation/removed_names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool find_guest(struct store *store, const char *key, struct account *account)
{
    size_t prefix = strlen(GUEST_NAME_PREFIX);
    if (strncasecmp(key, GUEST_NAME_PREFIX, prefix) != 0)
        return false;
    const char *number = key + prefix;
    return number[strspn(number, "0123456789")] == '\0' &&
           players_find_by_id(store, strtoll(number, NULL, 10), account) && account->player.guest;
}

static bool find_exactly(struct store *store, const char *name, struct account *account)
{
    char *key = name_key(name);
    bool found = find_guest(store, key, account) || players_find_by_name(store, key, account);
    free(key);
    return found;
}

enum name_match directory_match_player(struct store *store, const char *name,
                                       struct account *account)
{
    if (find_exactly(store, name, account))
        return NAME_FITS_ONE;
    char *key = name_loose_key(name);
    int count = find_guest(store, key, account);
    count += players_find_by_loose_key(store, key, account);
    free(key);
    return count > 1 ? NAME_FITS_SEVERAL : (enum name_match)count;
}

bool directory_find_player(struct store *store, const char *name, struct account *account)
{
    return directory_match_player(store, name, account) == NAME_FITS_ONE;
}

bool directory_find_keeper(struct store *store, int64_t id, struct account *account)
{
    return players_find_by_id(store, id, account) && !account->banned_for[0];
}

struct breeder directory_find_breeder(struct realm *realm, int64_t id)
{
    struct store *store = realm_store(realm);
    struct account account;
    if (!directory_find_keeper(store, id, &account))
        return (struct breeder){.name = FORMER_KEEPER};
    const struct awake_loft *awake = awake_loft_find(realm, id);
    return (struct breeder){id, scratch_copy_text(account.player.name),
                            awake ? scratch_copy_text(awake->loft.strain)
                                  : lofts_strain(store, id)};
}

static const char name_removed[] = "A moderator has removed a name like that one. Try another.";

bool directory_name_is_allowed(struct store *store, const char *name, int64_t player_id,
                               struct refusal *refusal)
{
    return !removed_names_forbid(store, name, player_id) ||
           refuse(refusal, "bad_name", name_removed);
}

bool directory_name_is_free(struct store *store, const char *name, int64_t player_id,
                            struct refusal *refusal)
{
    struct account holder;
    if (find_exactly(store, name, &holder) && holder.player.id != player_id)
        return refuse(refusal, "name_taken", "That name is taken. Try another.");
    if (name_looks_like_a_guests(name))
        return refuse(refusal, "name_taken", "That name looks like a guest's. Try another.");
    if (players_have_look_alike(store, name, player_id))
        return refuse(refusal, "name_taken",
                      "That name looks too much like one that is taken. Try another.");
    return true;
}

bool directory_may_choose_name(struct store *store, const char *name, struct refusal *refusal)
{
    if (!directory_name_is_free(store, name, 0, refusal))
        return false;
    if (removed_names_forbid(store, name, REMOVED_FOR_EVERYONE))
        return refuse(refusal, "name_taken", name_removed);
    return !name_looks_official(name) ||
           refuse(
               refusal, "name_taken",
               "That name looks official, and is kept for those who run the realm. Try another.");
}

// False, and a blank bird, if a read has failed since the mark.
static bool finish_reading(struct store *store, struct store_mark mark, struct bird *bird)
{
    const char *name = bird->name;
    bird->name = scratch_copy_text(name);
    names_release(name);
    if (!store_recover(store, mark, (char[STORE_ERROR_BYTES]){0}))
        return true;
    *bird = (struct bird){0};
    return false;
}

// From memory if its loft is awake, which is quicker and needs no write-back.
int64_t directory_find_bird(struct realm *realm, int64_t id, struct bird *bird)
{
    struct store *store = realm_store(realm);
    struct store_mark mark = store_mark(store);
    int64_t keeper_id = lineage_find_keeper(store, id);
    const struct awake_loft *awake = awake_loft_find(realm, keeper_id);
    const struct bird *present = awake ? loft_bird(&awake->loft, id) : NULL;
    if (present) {
        *bird = *present;
        bird->name = scratch_copy_text(present->name);
        return keeper_id;
    }
    bool found = lineage_find_bird(store, keeper_id, id, bird);
    return finish_reading(store, mark, bird) && found ? keeper_id : 0;
}

struct breeder directory_find_breeder_of(struct realm *realm, const struct bird *bird)
{
    return bird->origin == ORIGIN_BRED ? directory_find_breeder(realm, bird->breeder)
                                       : (struct breeder){0};
}

int32_t directory_find_day(struct realm *realm, int64_t player_id)
{
    const struct awake_loft *awake = awake_loft_find(realm, player_id);
    return awake ? awake->loft.day : lofts_day(realm_store(realm), player_id);
}

bool directory_find_former_bird(struct store *store, int64_t id, struct bird *bird)
{
    struct store_mark mark = store_mark(store);
    bool found = former_birds_find(store, id, bird);
    return finish_reading(store, mark, bird) && found;
}
