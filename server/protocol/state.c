#include "protocol/state.h"

#include "game/loft/dealer.h"
#include "game/loft/looks.h"
#include "game/loft/stray.h"
#include "game/pets/record.h"
#include "protocol/pets.h"

static void put_field(cJSON *object, const struct field *field, const void *row)
{
    switch (field->type) {
    case FIELD_ID:
        json_put_id(object, field->name, field_number(field, row));
        break;
    case FIELD_INTEGER:
        json_put_integer(object, field->name, field_number(field, row));
        break;
    case FIELD_BOOLEAN:
        json_put_boolean(object, field->name, field_number(field, row));
        break;
    default:
        json_put_text(object, field->name, field_text(field, row));
    }
}

static cJSON *visible_fields(const struct record *record, const void *row, field_set fields)
{
    cJSON *object = cJSON_CreateObject();
    for (size_t i = 0; i < record->field_count; i++) {
        if (record->fields[i].visible && field_set_has(fields, i))
            put_field(object, &record->fields[i], row);
    }
    return object;
}

static void put_unless_empty(cJSON *object, const char *key, cJSON *members)
{
    if (members->child)
        json_put(object, key, members);
}

static cJSON *word_or_nothing(const char *word)
{
    return word ? cJSON_CreateStringReference(word) : NULL;
}

// When the looks replace another bird's, a trait that this one lacks has to be struck out.
static void put_looks(cJSON *object, const struct bird *bird, bool replacing)
{
    static const char *const colours[] = {"ash_red", "blue", "brown", "red"};
    static const char *const patterns[] = {"t_check", "check", "bar", "barless", "solid"};
    static const char *const grizzles[] = {NULL, "peppered", "white"};
    static const char *const almonds[] = {NULL, "almond", "white"};
    static const char *const feet[] = {NULL, "grouse", "slipper", "muffs"};

    struct looks looks = looks_of(&bird->genes);
    char words[LOOKS_WORDS_BYTES];
    looks_describe(&looks, words);
    const struct {
        const char *key;
        cJSON *value;
    } traits[] = {
        {"words", cJSON_CreateString(words)},
        {"colour", word_or_nothing(colours[looks.colour])},
        {"pattern", word_or_nothing(patterns[looks.pattern])},
        {"dilute", looks.dilute ? cJSON_CreateTrue() : NULL},
        {"flecked", looks.flecked ? cJSON_CreateTrue() : NULL},
        {"grizzle", word_or_nothing(grizzles[looks.grizzle_copies])},
        {"almond", word_or_nothing(almonds[looks.almond_copies])},
        {"crested", looks.crested ? cJSON_CreateTrue() : NULL},
        {"feet", word_or_nothing(feet[looks.feet])},
    };

    cJSON *members = json_put_object(object, "looks");
    for (size_t i = 0; i < ARRAY_LENGTH(traits); i++) {
        if (traits[i].value || replacing)
            json_put(members, traits[i].key,
                     traits[i].value ? traits[i].value : cJSON_CreateNull());
    }
}

static void patch_bird(cJSON *birds, const struct difference *difference)
{
    const struct bird *before = difference->before;
    const struct bird *after = difference->after;
    bool was_shown = before && bird_is_kept(before);

    if (after && bird_is_kept(after)) {
        field_set fields = was_shown ? difference->fields : record_all_fields(&bird_record);
        cJSON *bird = visible_fields(&bird_record, after, fields);
        if (!was_shown) {
            put_looks(bird, after, false);
            json_put_integer(bird, "dealer_price", dealer_price(after));
        }
        put_unless_empty(birds, json_decimal(after->id), bird);
    } else if (was_shown) {
        json_put(birds, json_decimal(before->id), cJSON_CreateNull());
    }
}

// What can be told of a stray from a distance: not its stats, nor its name.
static void describe_stray(cJSON *stray, const struct loft *loft, const struct stray *before)
{
    if (before && before->bird == loft->stray.bird)
        return;
    const struct bird *bird = loft_bird(loft, loft->stray.bird);
    json_put_constant(stray, "breed", bird_breed(bird)->id);
    json_put_constant(stray, "sex", vocabulary_word(&sex_words, bird->sex));
    put_looks(stray, bird, before != NULL);
    json_put_boolean(stray, "young", stray_is_young(loft, bird));
    json_put_integer(stray, "dealer_price", dealer_price(bird));
    json_put(stray, "wariness", json_rounded(stray_wariness(bird), 1));
}

static const char *member_name(const struct record *record)
{
    for (size_t i = 0; i < LOFT_PART_COUNT; i++) {
        if (loft_parts[i].record == record)
            return loft_parts[i].name;
    }
    return "loft";
}

static void patch_member(cJSON *patch, const struct loft *loft, const struct difference *difference)
{
    const char *name = member_name(difference->record);
    if (!difference->after) {
        json_put(patch, name, cJSON_CreateNull());
        return;
    }
    cJSON *member = visible_fields(difference->record, difference->after, difference->fields);
    if (difference->after == &loft->stray)
        describe_stray(member, loft, difference->before);
    put_unless_empty(patch, name, member);
}

static void patch_pet(cJSON *patch, const struct difference *difference)
{
    const struct pet *pet = difference->after;
    cJSON *view = pet_json(pet);
    if (difference->before)
        json_reduce_to_patch(view, pet_json(difference->before));
    put_unless_empty(patch, pet_species(pet)->id, view);
}

// Fills in all but the birds, which it returns.
static cJSON *patch_loft(cJSON *patch, const struct loft *after,
                         const struct differences *differences)
{
    cJSON *birds = cJSON_CreateObject();
    for (size_t i = 0; i < differences->count; i++) {
        const struct difference *difference = &differences->items[i];
        if (difference->record == &bird_record)
            patch_bird(birds, difference);
        else if (difference->record == &pet_record)
            patch_pet(patch, difference);
        else
            patch_member(patch, after, difference);
    }
    return birds;
}

cJSON *state_patch(const struct loft *after, const struct differences *differences)
{
    cJSON *patch = cJSON_CreateObject();
    put_unless_empty(patch, "birds", patch_loft(patch, after, differences));
    return patch;
}

cJSON *state_whole(const struct player *player, const struct loft *loft)
{
    struct differences everything;
    loft_compare(NULL, loft, &everything);
    cJSON *state = state_of_player(player);
    json_put(state, "birds", patch_loft(state, loft, &everything));
    return state;
}

cJSON *state_of_player(const struct player *player)
{
    cJSON *state = cJSON_CreateObject();
    if (player) {
        cJSON *members = json_put_object(state, "player");
        json_put_text(members, "name", player->name);
        json_put_boolean(members, "guest", player->guest);
    }
    return state;
}
