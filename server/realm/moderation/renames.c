#include "realm/moderation/renames.h"

#include "game/birds/names.h"
#include "realm/chat.h"
#include "realm/heat_scheduler.h"
#include "realm/offline_change.h"
#include "store/accounts/players.h"
#include "store/moderation/removed_names.h"

enum { FINDERS_MAX = 16 };

// Birds of one keeper.
struct bird_list {
    size_t count;
    bool has_more;
    struct named_bird birds[NAMES_RESET_AT_ONCE];
};

static void keep_bird(void *kept, const struct named_bird *bird)
{
    *(struct named_bird *)kept =
        (struct named_bird){bird->id, bird->keeper_id, json_copy_text(bird->name)};
}

struct named_bird renames_find_bird(struct store *store, int64_t id)
{
    struct named_bird bird = {0};
    animal_names_read_bird(store, id, keep_bird, &bird);
    return bird;
}

static bool begin(struct offline_change *offline, struct realm *realm, int64_t keeper_id,
                  struct refusal *refusal)
{
    return offline_change_begin(offline, realm, keeper_id) ||
           refuse(refusal, "set_aside", "that loft is set aside; `loftd check` tells why");
}

static const char *pick_name(const struct realm *realm, const struct loft *loft, int64_t subject)
{
    struct dice dice = dice_for(realm_dice_key(realm), DICE_NEW_NAME, subject, loft->day, 0);
    return names_roll_unused(loft, &dice);
}

// The game goes on giving its own names, so those are never removed. Nor is the new name, which a
// moderator may have chosen to undo a mistake.
static void remove_name(struct store *store, const char *old_name, const char *name,
                        int64_t player_id)
{
    if (!names_is_stock(old_name))
        removed_names_add(store, old_name, player_id);
    if (name && !names_is_stock(name))
        removed_names_allow(store, name);
}

static void rename_likenesses(struct realm *realm, int64_t bird_id, const char *name)
{
    int64_t finders[FINDERS_MAX];
    size_t count = animal_names_find_finders(realm_store(realm), bird_id, finders, FINDERS_MAX);
    for (size_t i = 0; i < count; i++) {
        struct offline_change offline;
        if (!offline_change_begin(&offline, realm, finders[i]))
            continue;
        struct bird *likeness = loft_bird(&offline.change.loft, offline.change.loft.stray.bird);
        if (likeness) {
            likeness->name = name;
            animal_names_replace_in_journals(realm_store(realm), likeness->id, name);
        }
        offline_change_finish(&offline);
    }
}

static void rename_bird(struct realm *realm, struct loft *loft, const struct named_bird *bird,
                        const char *name, int64_t removed_for)
{
    struct bird *present = loft_bird(loft, bird->id);
    if (present)
        present->name = name;
    animal_names_replace(realm_store(realm), bird, name);
    remove_name(realm_store(realm), bird->name, name, removed_for);
    rename_likenesses(realm, bird->id, name);
}

// Returns the old name.
static const char *rename_pet(struct realm *realm, struct offline_change *offline,
                              enum species_kind species, const char *name, int64_t removed_for)
{
    struct pet *pet = &offline->change.loft.pets[species];
    const char *old_name = json_copy_text(pet->name);
    pet->name = name;
    animal_names_replace_pet(realm_store(realm), offline->player.id, old_name, name);
    remove_name(realm_store(realm), old_name, name, removed_for);
    return old_name;
}

static void finish(struct realm *realm, struct offline_change *offline)
{
    heat_scheduler_publish_heats_of(realm, &offline->change.loft);
    chat_tell_of_change_to(realm, offline->player.id);
    offline_change_finish(offline);
}

bool renames_bird(struct realm *realm, struct named_bird bird, const char **name,
                  struct refusal *refusal)
{
    struct store *store = realm_store(realm);
    struct offline_change offline;
    struct loft no_loft = {0};
    bool has_keeper = players_find_by_id(store, bird.keeper_id, &(struct account){0});
    if (has_keeper && !begin(&offline, realm, bird.keeper_id, refusal))
        return false;
    struct loft *loft = has_keeper ? &offline.change.loft : &no_loft;
    if (!*name)
        *name = pick_name(realm, loft, bird.id);
    rename_bird(realm, loft, &bird, *name, REMOVED_FOR_EVERYONE);
    if (has_keeper)
        finish(realm, &offline);
    return true;
}

bool renames_pet(struct realm *realm, int64_t keeper_id, enum species_kind species,
                 const char **name, const char **old_name, struct refusal *refusal)
{
    struct offline_change offline;
    if (!begin(&offline, realm, keeper_id, refusal))
        return false;
    if (!offline.change.loft.pets[species].name) {
        offline_change_drop(&offline);
        return refuse(refusal, "no_pet", "%s has no %s", offline.player.name,
                      vocabulary_word(&species_words, species));
    }
    if (!*name)
        *name = pick_name(realm, &offline.change.loft, species);
    *old_name = rename_pet(realm, &offline, species, *name, REMOVED_FOR_EVERYONE);
    offline_change_finish(&offline);
    return true;
}

bool renames_strain(struct realm *realm, int64_t keeper_id, const char *name, const char **old_name,
                    struct refusal *refusal)
{
    struct offline_change offline;
    if (!begin(&offline, realm, keeper_id, refusal))
        return false;
    struct loft *loft = &offline.change.loft;
    if (!loft->strain) {
        offline_change_drop(&offline);
        return refuse(refusal, "no_strain", "%s has not named a strain", offline.player.name);
    }
    *old_name = json_copy_text(loft->strain);
    remove_name(realm_store(realm), loft->strain, name, REMOVED_FOR_EVERYONE);
    loft->strain = name;
    offline_change_finish(&offline);
    return true;
}

static void list_if_named_by_hand(void *context, const struct named_bird *bird)
{
    struct bird_list *list = context;
    if (names_is_stock(bird->name))
        return;
    if (list->count < NAMES_RESET_AT_ONCE)
        keep_bird(&list->birds[list->count++], bird);
    else
        list->has_more = true;
}

bool renames_reset_loft(struct realm *realm, int64_t keeper_id, struct names_reset *reset,
                        struct refusal *refusal)
{
    struct store *store = realm_store(realm);
    struct bird_list list = {0};
    animal_names_read_birds_of(store, keeper_id, list_if_named_by_hand, &list);
    struct offline_change offline;
    if (!begin(&offline, realm, keeper_id, refusal))
        return false;

    struct loft *loft = &offline.change.loft;
    *reset = (struct names_reset){list.count, list.has_more};
    for (const struct named_bird *bird = list.birds; bird < list.birds + list.count; bird++)
        rename_bird(realm, loft, bird, pick_name(realm, loft, bird->id), keeper_id);
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        const char *name = loft->pets[species].name;
        if (!name || names_is_stock(name))
            continue;
        rename_pet(realm, &offline, species, pick_name(realm, loft, species), keeper_id);
        reset->count++;
    }
    if (loft->strain) {
        remove_name(store, loft->strain, NULL, keeper_id);
        loft->strain = NULL;
        reset->count++;
    }
    finish(realm, &offline);
    animal_names_hide_stale_records(store, keeper_id);
    return true;
}
