#include "views/state.h"

#include "game/birds/perches.h"
#include "game/core/records.h"
#include "game/economy/shop.h"
#include "game/strays/ringed.h"
#include "game/strays/stray.h"
#include "views/birds.h"
#include "views/fields.h"
#include "views/flying.h"
#include "views/pets.h"

static void put_unless_empty(cJSON *object, const char *key, cJSON *members)
{
    if (members->child)
        json_put(object, key, members);
}

static void patch_bird(cJSON *birds, const struct difference *difference, enum viewer viewer)
{
    const struct bird *before = difference->before;
    const struct bird *after = difference->after;
    bool was_shown = before && bird_is_kept(before);
    bool is_shown = after && bird_is_kept(after);

    if (is_shown)
        put_unless_empty(birds, json_decimal(after->id),
                         was_shown ? bird_patch(difference, viewer) : bird_json(after, viewer));
    else if (was_shown)
        json_put(birds, json_decimal(before->id), cJSON_CreateNull());
}

// What can be told of a stray from a distance: not its stats, nor a stranger's name.
static cJSON *stray_json(const struct loft *loft, const struct record *record)
{
    const struct bird *bird = loft_bird(loft, loft->stray.bird);
    cJSON *stray = fields_json(record, &loft->stray, VIEWER_KEEPER);
    put_appearance(stray, bird);
    if (bird_is_known(bird) || loft->stray.ringed_bird)
        json_put_text(stray, "name", bird->name);
    if (loft->stray.ringed_bird)
        json_put_text(stray, "ring", bird->ring);
    if (loft->stray.ringed_bird && ringed_reward(bird))
        json_put_integer(stray, "reward", ringed_reward(bird));
    json_put_integer(stray, "dealer_price", dealer_price(bird));
    json_put(stray, "wariness", json_rounded(stray_wariness(bird), 1));
    return stray;
}

static const struct loft_part *part_of(const struct record *record)
{
    const struct loft_part *part = loft_parts;
    while (part->record != record)
        part++;
    return part;
}

static void patch_row(cJSON *patch, const char *key, const struct difference *difference,
                      enum viewer viewer)
{
    if (difference->after)
        put_unless_empty(patch, key, fields_patch(difference, viewer));
    else
        json_put(patch, key, cJSON_CreateNull());
}

static void patch_stray(cJSON *patch, const struct differences *differences,
                        const struct record *record)
{
    cJSON *stray = stray_json(differences->after, record);
    if (differences->before && differences->before->stray.bird)
        json_reduce_to_patch(stray, stray_json(differences->before, record));
    put_unless_empty(patch, "stray", stray);
}

static void patch_nest(cJSON *nests, const struct difference *difference, enum viewer viewer)
{
    const struct nest *nest = difference->after ? difference->after : difference->before;
    patch_row(nests, json_decimal(nest->number), difference, viewer);
}

static void patch_pet(cJSON *patch, const struct difference *difference)
{
    const struct pet *pet = difference->after;
    cJSON *view = pet_json(pet);
    if (difference->before)
        json_reduce_to_patch(view, pet_json(difference->before));
    put_unless_empty(patch, pet_species(pet)->id, view);
}

// Anything but the loft's own row, its birds and its nests.
static void patch_part(cJSON *patch, const struct differences *differences,
                       const struct difference *difference, enum viewer viewer)
{
    const struct loft_part *part =
        difference->record == &pet_record ? NULL : part_of(difference->record);
    if (viewer == VIEWER_ANYONE && !(part && part->public))
        return;
    if (!part)
        patch_pet(patch, difference);
    else if (difference->after == &differences->after->stray)
        patch_stray(patch, differences, difference->record);
    else
        patch_row(patch, part->name, difference, viewer);
}

static void patch_weather(cJSON *loft, const struct loft *before, const struct loft *after)
{
    if (before && before->day == after->day)
        return;
    cJSON *weather = weather_json(weather_on_day(&after->key, after->day));
    if (before)
        json_reduce_to_patch(weather, weather_json(weather_on_day(&before->key, before->day)));
    put_unless_empty(loft, "weather", weather);
}

static cJSON *patch_into(cJSON *patch, const struct differences *differences, enum viewer viewer)
{
    cJSON *loft = cJSON_CreateObject(), *birds = cJSON_CreateObject();
    cJSON *nests = cJSON_CreateObject();
    for (size_t i = 0; i < differences->count; i++) {
        const struct difference *difference = &differences->items[i];
        if (difference->record == &loft_record)
            loft = fields_patch(difference, viewer);
        else if (difference->record == &bird_record)
            patch_bird(birds, difference, viewer);
        else if (difference->record == &nest_record)
            patch_nest(nests, difference, viewer);
        else
            patch_part(patch, differences, difference, viewer);
    }

    bool is_whole = !differences->before;
    int perches = perches_taken(differences->after);
    if (viewer == VIEWER_KEEPER && (is_whole || perches != perches_taken(differences->before)))
        json_put_integer(loft, "perches_taken", perches);
    patch_weather(loft, differences->before, differences->after);
    put_unless_empty(patch, "loft", loft);
    if (is_whole || birds->child)
        json_put(patch, "birds", birds);
    if (is_whole || nests->child)
        json_put(patch, "nests", nests);
    return patch;
}

cJSON *state_patch(const struct differences *differences, enum viewer viewer)
{
    return patch_into(cJSON_CreateObject(), differences, viewer);
}

static cJSON *whole_into(cJSON *state, const struct loft *loft, enum viewer viewer)
{
    struct differences everything;
    loft_compare(NULL, loft, &everything);
    return patch_into(state, &everything, viewer);
}

cJSON *state_whole(const struct player *player, const struct loft *loft)
{
    return whole_into(state_of_player(player), loft, VIEWER_KEEPER);
}

cJSON *state_for_visitors(const struct loft *loft)
{
    return whole_into(cJSON_CreateObject(), loft, VIEWER_ANYONE);
}

cJSON *state_of_player(const struct player *player)
{
    cJSON *state = cJSON_CreateObject();
    if (player) {
        cJSON *members = json_put_object(state, "player");
        json_put_id(members, "id", player->id);
        json_put_text(members, "name", player->name);
        json_put_boolean(members, "guest", player->guest);
    }
    return state;
}
