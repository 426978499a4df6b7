#include "support/audit/loft_history.h"

#include "base/array.h"
#include "support/audit/stakes.h"
#include "support/bots/mirror.h"

#include <inttypes.h>

enum { CLUTCH = 2, PRICE_MOST = 1000000 };

enum {
    NEVER_FALLS = 1,
    NEEDS_COMMAND = 2,        // to change
    NEEDS_COMMAND_OR_DAY = 4, // to change
    FOR_THE_WORLD = 8,        // to change at any time, while the bird is out in it
    FOR_THE_ROUTINE = 16,     // to change at any time, while the morning routine is on
};

struct field {
    const char *path;
    int rules;
};

static const struct field of_the_state[] = {
    {"loft.day", NEVER_FALLS},
    {"loft.has_trap", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.perches", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.practices", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.strays_caught", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.rings", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.holds_caught_bird", NEEDS_COMMAND},
    {"loft.hand_fed_today", NEEDS_COMMAND_OR_DAY | FOR_THE_ROUTINE},
    {"loft.routine", NEEDS_COMMAND_OR_DAY},
    {"loft.weather", NEEDS_COMMAND_OR_DAY},
    {"loft.tossed_today", NEEDS_COMMAND_OR_DAY},
    {"loft.nest_boxes", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.decorations", NEEDS_COMMAND},
    {"loft.on_show", NEEDS_COMMAND},
    {"loft.guided_until", NEEDS_COMMAND},
    {"loft.tips_seen", NEEDS_COMMAND},
    {"loft.news_latest", NEVER_FALLS},
    {"loft.news_seen", NEVER_FALLS | NEEDS_COMMAND},
    {"loft.race_wins", NEVER_FALLS},
    {"loft.derby_cups", NEVER_FALLS},
    {"loft.first_rosettes", NEVER_FALLS},
    {"nests", NEEDS_COMMAND_OR_DAY},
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
    {"type", NEEDS_COMMAND},
    {"status", NEEDS_COMMAND_OR_DAY | FOR_THE_WORLD | FOR_THE_ROUTINE},
    {"flew_today", NEEDS_COMMAND_OR_DAY | FOR_THE_ROUTINE},
    {"in_usual_flock", NEEDS_COMMAND_OR_DAY | FOR_THE_ROUTINE},
    {"bond", NEVER_FALLS | NEEDS_COMMAND | FOR_THE_ROUTINE},
    {"locked", NEEDS_COMMAND},
    {"in_kit", NEEDS_COMMAND | FOR_THE_WORLD},
    {"price", NEEDS_COMMAND},
    {"races", NEVER_FALLS | NEEDS_COMMAND | FOR_THE_WORLD},
    {"shows", NEVER_FALLS | NEEDS_COMMAND | FOR_THE_WORLD},
    {"chicks", NEVER_FALLS},
    {"stamina", NEVER_FALLS},
    {"navigation", NEVER_FALLS},
};

struct gap {
    struct findings *findings;
    const char *who;
    bool undisturbed, same_day, has_routine;
    bool out_in_the_world; // the bird, when last seen
};

static double magnitude(const json_t *value)
{
    return json_is_true(value) ? 1 : json_number_value(value);
}

static bool is_allowed(const struct gap *gap, int rules, const json_t *was, const json_t *is)
{
    if ((rules & NEVER_FALLS) && magnitude(is) < magnitude(was))
        return false;
    if (!gap->undisturbed || ((rules & FOR_THE_WORLD) && gap->out_in_the_world))
        return true;
    if ((rules & FOR_THE_ROUTINE) && gap->has_routine)
        return true;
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

// The most that a bird can have earned by itself. `is` is NULL if it has left the loft.
static int64_t earnings(const json_t *state, const json_t *was, const json_t *is)
{
    int64_t price = integer_at(was, "price");
    int64_t takings = price - stakes_market_fee(price);
    if (text_is(was, "status", "listed"))
        return is ? 0 : takings;
    if (text_is(was, "status", "at_stud")) // once he has retired, nothing tells of his hires
        return is ? takings * (integer_at(is, "chicks") - integer_at(was, "chicks")) / CLUTCH
                  : PRICE_MOST;
    bool is_back = value_at(was, "heat") && !value_at(is, "heat");
    return is_back ? stakes_at_most(state, was)->prizes[0] : 0;
}

static int64_t coins_of_new_goals(const json_t *catalog, const json_t *before, const json_t *after)
{
    const json_t *goals = value_at(catalog, "career.goals");
    int64_t coins = 0;
    size_t i;
    const json_t *goal;
    json_array_foreach (goals, i, goal) {
        const char *id = text_at(goal, "id");
        if (listed_at(after, "loft.goals", id) && !listed_at(before, "loft.goals", id))
            coins += integer_at(goal, "coins");
    }
    return coins;
}

// Without a command, coins fall only by the night's feed, and rise only by what has been earned.
static void check_coins(const struct gap *gap, int64_t had, int64_t has, int64_t earned)
{
    if (gap->undisturbed && has != had)
        findings_check(gap->findings, PROMISE_KEPT,
                       has <= had + earned && (has > had || !gap->same_day),
                       "%s: last saw %" PRId64 " coins, can have earned %" PRId64
                       ", and has %" PRId64 " on reconnecting",
                       gap->who, had, earned, has);
}

static void check_bird(struct gap gap, const char *id, const json_t *was, const json_t *is)
{
    bool lost = text_is(was, "status", "lost");
    gap.out_in_the_world = lost || value_at(was, "heat") || text_is(was, "status", "tossed");
    for (size_t i = 0; is && i < ARRAY_LENGTH(of_a_bird); i++)
        check_field(&gap, &of_a_bird[i], was, is);
    if (gap.undisturbed && gap.same_day && !lost && !text_is(was, "status", "listed"))
        findings_check(gap.findings, PROMISE_KEPT, is != NULL, "%s: bird %s has vanished", gap.who,
                       id);
}

void continuity_check(struct findings *findings, const char *who, const json_t *catalog,
                      json_t *before, json_t *after, bool undisturbed)
{
    bool same_day = integer_at(before, "loft.day") == integer_at(after, "loft.day");
    struct gap gap = {findings, who, undisturbed, .same_day = same_day,
                      .has_routine = text_is(before, "loft.routine", "on")};
    for (size_t i = 0; i < ARRAY_LENGTH(of_the_state); i++)
        check_field(&gap, &of_the_state[i], before, after);

    int64_t earned = coins_of_new_goals(catalog, before, after);
    json_t *birds = value_at(before, "birds");
    const char *id;
    const json_t *was;
    json_object_foreach (birds, id, was) {
        const json_t *is = json_object_get(value_at(after, "birds"), id);
        check_bird(gap, id, was, is);
        earned += earnings(before, was, is);
    }
    check_coins(&gap, integer_at(before, "loft.coins"), integer_at(after, "loft.coins"), earned);
}
