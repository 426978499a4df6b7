#include "views/state.h"

#include "base/decimal.h"
#include "game/birds/perches.h"
#include "game/core/records.h"
#include "game/economy/shop.h"
#include "game/strays/ringed.h"
#include "game/strays/stray.h"
#include "game/strays/trap.h"
#include "protocol/json_patch.h"
#include "views/birds.h"
#include "views/fields.h"
#include "views/flying.h"
#include "views/pets.h"

static const struct json_text nothing;

static void patch_bird(struct json_writer *out, const struct difference *difference,
                       enum viewer viewer)
{
    const struct bird *before = difference->before;
    const struct bird *after = difference->after;
    bool was_shown = before && bird_is_kept(before);
    bool is_shown = after && bird_is_kept(after);

    if (is_shown) {
        size_t start = json_open_object(out, decimal_of(after->id).text);
        if (was_shown)
            write_bird_patch(out, difference, viewer);
        else
            write_bird(out, after, viewer);
        json_close_unless_empty(out, start);
    } else if (was_shown) {
        json_write_null(out, decimal_of(before->id).text);
    }
}

// What can be told of a stray from a distance: not its stats, nor a stranger's name.
static struct json_text stray_text(const struct loft *loft, const struct record *record)
{
    if (!loft || !loft->stray.bird)
        return nothing;
    const struct bird *bird = loft_bird(loft, loft->stray.bird);
    struct json_writer out = json_begin_object();
    write_fields(&out, record, &loft->stray, VIEWER_KEEPER);
    write_appearance(&out, bird);
    if (bird_is_known(bird) || loft->stray.ringed_bird)
        json_write_text(&out, "name", bird->name);
    if (loft->stray.ringed_bird)
        json_write_text(&out, "ring", bird->ring);
    if (loft->stray.ringed_bird && ringed_reward(bird))
        json_write_integer(&out, "reward", ringed_reward(bird));
    json_write_integer(&out, "dealer_price", dealer_price(bird));
    json_write_rounded(&out, "wariness", stray_wariness(bird), 1);
    if (trap_knows_stray(loft))
        json_write_boolean(&out, "known_breed", true);
    return json_finish(&out);
}

static struct json_text attempt_text(const struct loft *loft, const struct record *record)
{
    if (!loft || !loft->attempt.bird)
        return nothing;
    struct json_writer out = json_begin_object();
    write_fields(&out, record, &loft->attempt, VIEWER_KEEPER);
    write_word(&out, "advised", &trap_move_words, trap_advised_move(&loft->attempt));
    return json_finish(&out);
}

static void patch_row(struct json_writer *out, const char *key, const struct difference *difference,
                      enum viewer viewer)
{
    if (!difference->after) {
        json_write_null(out, key);
        return;
    }
    size_t start = json_open_object(out, key);
    write_fields_patch(out, difference, viewer);
    json_close_unless_empty(out, start);
}

static void patch_nest(struct json_writer *out, const struct difference *difference,
                       enum viewer viewer)
{
    const struct nest *nest = difference->after ? difference->after : difference->before;
    patch_row(out, decimal_of(nest->number).text, difference, viewer);
}

static void patch_pet(struct json_writer *out, const struct difference *difference)
{
    const struct pet *before = difference->before, *after = difference->after;
    json_write_patch(out, pet_species(after)->id, before ? pet_text(before) : nothing,
                     pet_text(after));
}

// NULL for the loft's own row, a bird, a nest or a pet.
static const struct loft_part *part_of(const struct record *record)
{
    for (const struct loft_part *part = loft_parts; part < loft_parts + LOFT_PART_COUNT; part++) {
        if (part->record == record)
            return part;
    }
    return NULL;
}

static void patch_part(struct json_writer *out, const struct differences *differences,
                       const struct difference *difference, enum viewer viewer)
{
    const struct record *record = difference->record;
    const struct loft_part *part = part_of(record);
    if (viewer == VIEWER_ANYONE && !(part && part->public))
        return;
    if (record == &pet_record)
        patch_pet(out, difference);
    else if (difference->after == &differences->after->stray)
        json_write_patch(out, "stray", stray_text(differences->before, record),
                         stray_text(differences->after, record));
    else if (difference->after == &differences->after->attempt)
        json_write_patch(out, "attempt", attempt_text(differences->before, record),
                         attempt_text(differences->after, record));
    else if (part)
        patch_row(out, part->name, difference, viewer);
}

static struct json_text weather_of(const struct loft *loft)
{
    return loft ? weather_text(weather_on_day(&loft->key, loft->day)) : nothing;
}

static void patch_loft(struct json_writer *out, const struct differences *differences,
                       enum viewer viewer)
{
    const struct loft *before = differences->before, *after = differences->after;
    size_t start = json_open_object(out, "loft");
    if (differences->count > 0 && differences->items[0].record == &loft_record)
        write_fields_patch(out, &differences->items[0], viewer);
    int perches = perches_taken(after);
    if (viewer == VIEWER_KEEPER && (!before || perches != perches_taken(before)))
        json_write_integer(out, "perches_taken", perches);
    if (viewer == VIEWER_ANYONE)
        write_pets_for_visitors(out, before, after);
    if (!before || before->day != after->day)
        json_write_patch(out, "weather", weather_of(before), weather_of(after));
    json_close_unless_empty(out, start);
}

typedef void row_patcher(struct json_writer *out, const struct difference *difference,
                         enum viewer viewer);

// A whole state has the member even if it is empty.
static void patch_each(struct json_writer *out, const struct differences *differences,
                       const struct record *record, row_patcher *patch, enum viewer viewer)
{
    size_t start = json_open_object(out, record->table);
    for (size_t i = 0; i < differences->count; i++) {
        if (differences->items[i].record == record)
            patch(out, &differences->items[i], viewer);
    }
    if (differences->before)
        json_close_unless_empty(out, start);
    else
        json_close_object(out);
}

static void write_patch(struct json_writer *out, const struct differences *differences,
                        enum viewer viewer)
{
    for (size_t i = 0; i < differences->count; i++)
        patch_part(out, differences, &differences->items[i], viewer);
    patch_loft(out, differences, viewer);
    patch_each(out, differences, &bird_record, patch_bird, viewer);
    patch_each(out, differences, &nest_record, patch_nest, viewer);
}

struct json_text state_patch(const struct differences *differences)
{
    struct json_writer out = json_begin_object();
    write_patch(&out, differences, VIEWER_KEEPER);
    return json_finish(&out);
}

struct json_text state_patch_for_visitors(const struct differences *differences, int32_t run)
{
    struct json_writer out = json_begin_object();
    write_patch(&out, differences, VIEWER_ANYONE);
    bool online = differences->after->awake_in_run == run;
    if (online != (differences->before->awake_in_run == run)) {
        json_open_object(&out, "keeper");
        json_write_boolean(&out, "online", online);
        json_close_object(&out);
    }
    return json_finish(&out);
}

static void write_whole(struct json_writer *out, const struct loft *loft, enum viewer viewer)
{
    struct differences everything;
    loft_compare(NULL, loft, &everything);
    write_patch(out, &everything, viewer);
}

static struct json_text player_text(const struct player *player)
{
    struct json_writer out = json_begin_object();
    json_write_id(&out, "id", player->id);
    json_write_text(&out, "name", player->name);
    json_write_boolean(&out, "guest", player->guest);
    return json_finish(&out);
}

struct json_text state_whole(const struct player *player, const struct loft *loft)
{
    struct json_writer out = json_begin_object();
    if (player)
        json_write_raw(&out, "player", player_text(player));
    if (loft)
        write_whole(&out, loft, VIEWER_KEEPER);
    return json_finish(&out);
}

struct json_text state_for_visitors(const struct loft *loft, const cJSON *keeper)
{
    struct json_writer out = json_begin_object();
    write_whole(&out, loft, VIEWER_ANYONE);
    json_write_raw(&out, "keeper", json_print(keeper));
    return json_finish(&out);
}

cJSON *state_of_player(const struct player *player)
{
    cJSON *state = cJSON_CreateObject();
    if (player)
        json_put(state, "player", json_raw(player_text(player).bytes));
    return state;
}
