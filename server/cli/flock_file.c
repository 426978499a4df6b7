#include "cli/input.h"

#include "base/name_keys.h"
#include "protocol/json_reading.h"

#include <stdlib.h>
#include <string.h>

enum { TYPICAL_SHOW_QUALITY = 68 };

// The scores come first, and the stats first among them.
enum member {
    CONDITION = STAT_COUNT,
    SHOW_QUALITY,
    SCORE_COUNT,
    BREED = SCORE_COUNT,
    NAME,
    MEMBER_COUNT
};

static bool same_name(const char *wanted_key, const char *name)
{
    char *key = name_key(name);
    bool same = strcmp(key, wanted_key) == 0;
    free(key);
    return same;
}

// By its id or its name, in any letter case.
static bool read_breed(const cJSON *item, breed_index *breed, struct refusal *refusal)
{
    if (!cJSON_IsString(item))
        return refuse(refusal, "bad_argument", "It needs a \"breed\", such as \"racing_homer\".");

    char *key = name_key(json_quotable(item->valuestring));
    for (*breed = 0; *breed < BREED_COUNT; ++*breed) {
        if (same_name(key, breeds[*breed].id) || same_name(key, breeds[*breed].name))
            break;
    }
    free(key);
    if (*breed == BREED_COUNT)
        return refuse(refusal, "bad_argument",
                      "There is no breed \"%s\". `loftd breeds` lists them.",
                      json_quotable(item->valuestring));
    return true;
}

static bool read_bird(const cJSON *item, struct bird *bird, struct refusal *refusal)
{
    const char *names[MEMBER_COUNT] = {[CONDITION] = "condition",
                                       [SHOW_QUALITY] = "show_quality",
                                       [BREED] = "breed",
                                       [NAME] = "name"};
    uint8_t *scores[SCORE_COUNT] = {
        [CONDITION] = &bird->condition, [SHOW_QUALITY] = &bird->show_quality};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        names[stat] = vocabulary_word(&stat_words, stat);
        scores[stat] = &bird->stats[stat];
    }

    const cJSON *members[MEMBER_COUNT];
    if (!cJSON_IsObject(item))
        return refuse(refusal, "bad_argument",
                      "It must be an object, such as {\"breed\": \"helmet\"}.");
    if (!json_read_members(item, names, MEMBER_COUNT, members, refusal) ||
        !read_breed(members[BREED], &bird->breed, refusal))
        return false;

    memcpy(bird->stats, bird_breed(bird)->stats, sizeof bird->stats);
    bird->condition = SCORE_MAX;
    bird->show_quality = TYPICAL_SHOW_QUALITY;
    for (size_t i = 0; i < SCORE_COUNT; i++) {
        int64_t score = *scores[i];
        if (members[i] && !json_read_integer(members[i], 0, SCORE_MAX, &score))
            return refuse(refusal, "bad_argument",
                          "Its \"%s\" must be a whole number from 0 to %d, without quotes.",
                          names[i], SCORE_MAX);
        *scores[i] = (uint8_t)score;
    }
    return true;
}

bool flock_file_read(const char *text, size_t length, struct change *change,
                     struct refusal *refusal)
{
    cJSON *file;
    const cJSON *birds;
    if (!json_read_object(text, length, &file, refusal) ||
        !json_read_members(file, (const char *[]){"birds"}, 1, &birds, refusal))
        return false;
    if (!cJSON_IsArray(birds) || !birds->child)
        return refuse(refusal, "bad_argument",
                      "The flock is empty: \"birds\" must list at least one bird.");
    if (cJSON_GetArraySize(birds) > PERCHES_MAX)
        return refuse(refusal, "bad_argument",
                      "The flock has %d birds, and a loft holds at most %d.",
                      cJSON_GetArraySize(birds), PERCHES_MAX);

    change_begin(change, &(struct loft){.day = 1, .has_trap = true, .perches = PERCHES_MAX}, 0);
    const cJSON *item;
    cJSON_ArrayForEach (item, birds) {
        struct bird *bird = change_add_bird(change);
        bird->name = "";
        bird->status = BIRD_OUTSIDE;
        bird->flew_today = true;
        memset(bird->potentials, SCORE_MAX, sizeof bird->potentials);

        struct refusal cause;
        if (!read_bird(item, bird, &cause))
            return refuse(refusal, cause.code, "Bird %zu: %s", change->loft.bird_count,
                          cause.message);
    }
    return true;
}
