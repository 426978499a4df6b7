#include "audit/continuity.h"

#include "base/array.h"
#include "bots/mirror.h"

enum {
    NEVER_FALLS = 1,
    NEEDS_COMMAND = 2,        // to change
    NEEDS_COMMAND_OR_DAY = 4, // to change
    RISES_BY_COMMAND = 8,
};

struct field {
    const char *path;
    int rules;
};

static const struct field of_the_state[] = {
    {"loft.day", NEVER_FALLS},
    {"loft.coins", NEEDS_COMMAND_OR_DAY | RISES_BY_COMMAND},
    {"loft.has_trap", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.perches", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.practices", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.strays_caught", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.hand_fed_today", NEEDS_COMMAND_OR_DAY},
    {"stray", NEEDS_COMMAND_OR_DAY},
    {"attempt", NEEDS_COMMAND_OR_DAY},
    {"away", NEEDS_COMMAND_OR_DAY},
    {"macaw.day", NEVER_FALLS},
    {"macaw.task.number", NEVER_FALLS},
    {"macaw.name", NEEDS_COMMAND},
    {"macaw.climate", NEEDS_COMMAND},
    {"macaw.owned", NEEDS_COMMAND},
    {"macaw.in_use", NEEDS_COMMAND},
    {"hedgehog.day", NEVER_FALLS},
    {"hedgehog.task.number", NEVER_FALLS},
    {"hedgehog.name", NEEDS_COMMAND},
    {"hedgehog.climate", NEEDS_COMMAND},
    {"hedgehog.owned", NEEDS_COMMAND},
    {"hedgehog.in_use", NEEDS_COMMAND},
};

static const struct field of_a_bird[] = {
    {"name", NEEDS_COMMAND},
    {"ring", NEEDS_COMMAND},
    {"looks", NEEDS_COMMAND},
    {"status", NEEDS_COMMAND_OR_DAY},
    {"flew_today", NEEDS_COMMAND_OR_DAY},
    {"in_usual_flock", NEEDS_COMMAND_OR_DAY},
    {"bond", NEVER_FALLS | NEEDS_COMMAND},
    {"stamina", NEVER_FALLS},
    {"navigation", NEVER_FALLS},
};

struct gap {
    struct findings *findings;
    const char *who;
    bool undisturbed, same_day;
};

static double magnitude(const json_t *value)
{
    return json_is_true(value) ? 1 : json_number_value(value);
}

static bool is_allowed(const struct gap *gap, int rules, const json_t *was, const json_t *is)
{
    if ((rules & NEVER_FALLS) && magnitude(is) < magnitude(was))
        return false;
    if (!gap->undisturbed)
        return true;
    if ((rules & RISES_BY_COMMAND) && magnitude(is) > magnitude(was))
        return false;
    return !(rules & NEEDS_COMMAND) && !((rules & NEEDS_COMMAND_OR_DAY) && gap->same_day);
}

static void check_field(const struct gap *gap, const struct field *field, const json_t *before,
                        const json_t *after)
{
    json_t *was = value_at(before, field->path);
    json_t *is = value_at(after, field->path);
    char difference[MIRROR_DIFFERENCE_BYTES];
    if (was != is && mirror_difference(was, is, difference))
        findings_check(gap->findings, PROMISE_KEPT, is_allowed(gap, field->rules, was, is),
                       "%s: last saw %s %s on reconnecting", gap->who, field->path, difference);
}

void continuity_check(struct findings *findings, const char *who, json_t *before, json_t *after,
                      bool undisturbed)
{
    bool same_day = integer_at(before, "loft.day") == integer_at(after, "loft.day");
    struct gap gap = {findings, who, undisturbed, same_day};
    for (size_t i = 0; i < ARRAY_LENGTH(of_the_state); i++)
        check_field(&gap, &of_the_state[i], before, after);

    json_t *birds = value_at(before, "birds");
    const char *id;
    const json_t *was;
    json_object_foreach (birds, id, was) {
        const json_t *is = json_object_get(value_at(after, "birds"), id);
        for (size_t i = 0; is && i < ARRAY_LENGTH(of_a_bird); i++)
            check_field(&gap, &of_a_bird[i], was, is);
        if (undisturbed && same_day)
            findings_check(findings, PROMISE_KEPT, is != NULL, "%s: bird %s has vanished", who, id);
    }
}
