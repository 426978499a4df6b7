#include "support/audit/odds.h"

#include "support/bots/mirror.h"

#include <math.h>
#include <stdlib.h>

enum { FLOCK_MAX = 50, TICK_MS = 15000, TICKS_A_DAY = 8, RARITIES = 6, FAMILIAR_DAYS = 10 };

static const double familiar_share = 0.05, ringed_share = 0.05;

struct flock {
    size_t count;
    const json_t *birds[FLOCK_MAX], *breeds[FLOCK_MAX];
};

// A bird's pull in a role is the base, and so much for each hundred points of its scores.
static const struct role {
    const char *name;
    double base, per_hundred;
    const char *scores[2];
} anchor = {"anchor", 1, 1, {"stamina"}},
  high_flyer = {"high_flyer", 0.8, 0.5, {"stamina", "navigation"}},
  roller = {"roller", 0.8, 1, {"power"}}, show = {"show", 0, 2, {"show_quality"}};

static double score(const json_t *bird, const char *name)
{
    return name ? (double)integer_at(bird, name) : 0;
}

static const json_t *breed_of(const json_t *catalog, const json_t *bird)
{
    return json_object_get(value_at(catalog, "breeds"), text_at(bird, "breed"));
}

static int strongest_first(const void *one, const void *other)
{
    double difference = *(const double *)other - *(const double *)one;
    return (difference > 0) - (difference < 0);
}

static double pull(const struct flock *flock, const struct role *role)
{
    double pulls[FLOCK_MAX];
    size_t count = 0;
    for (size_t i = 0; i < flock->count; i++) {
        const json_t *bird = flock->birds[i];
        if (true_at(bird, "cross") || !listed_at(flock->breeds[i], "roles", role->name))
            continue;
        double points = score(bird, role->scores[0]) + score(bird, role->scores[1]);
        double fitness = 0.5 + 0.5 * score(bird, "condition") / 100;
        pulls[count++] = (role->base + role->per_hundred * points / 100) * fitness;
    }
    qsort(pulls, count, sizeof *pulls, strongest_first);
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += pulls[i] * pow(0.7, (double)i);
    return total;
}

static bool has_class(const struct flock *flock, const char *class)
{
    for (size_t i = 0; i < flock->count; i++) {
        if (text_is(flock->breeds[i], "class", class))
            return true;
    }
    return false;
}

static double stray_chance(const struct flock *flock)
{
    double lure =
        pull(flock, &anchor) + pull(flock, &high_flyer) + pull(flock, &roller) + pull(flock, &show);
    double plain = fmin(0.10 + 0.02 * ((double)flock->count - 1), 0.25);
    double mixed = has_class(flock, "flying") && has_class(flock, "fancy") ? 1.25 : 1;
    return fmin(plain * (1 + fmin(lure / 8, 1)) * mixed, 0.55);
}

static void count_rarity(struct tallies *tallies, const struct flock *flock, const json_t *breed)
{
    static const char *const words[RARITIES] = {"common", "uncommon",  "rare",
                                                "epic",   "legendary", "mythic"};
    double shift = fmin(3 * (pull(flock, &high_flyer) + pull(flock, &show)), 12);
    double boost = 1 + 0.5 * shift / 12;
    double points[RARITIES] = {
        100, 25 + 0.5 * shift, 10 + 0.35 * shift, 4 + 0.15 * shift, 0.8 * boost, 0.2 * boost,
    };
    for (size_t i = 1; i < RARITIES; i++)
        points[0] -= points[i];
    for (size_t i = 0; i < RARITIES; i++)
        tally_record(&tallies->of[TALLY_COMMON + i], 1, points[i] / 100,
                     text_is(breed, "rarity", words[i]));
}

static double catch_chance(const struct flock *flock, const json_t *prey)
{
    bool escorted = false;
    for (size_t i = 0; i < flock->count; i++)
        escorted |= score(flock->birds[i], "speed") > 70 && score(flock->birds[i], "power") > 70;
    double ease = fmax((200 - score(prey, "speed") - score(prey, "navigation")) / 100, 0.1);
    return fmin(fmax(0.10 * ease, 0.02), 0.20) * (escorted ? 0.6 : 1);
}

bool odds_has_lost_bird(json_t *state, int64_t days)
{
    json_t *birds = value_at(state, "birds");
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird) {
        if (text_is(bird, "status", "lost") && !true_at(bird, "found") &&
            integer_at(state, "loft.day") - integer_at(bird, "lost_on_day") >= days)
            return true;
    }
    return false;
}

// Returns whether the arrival is a stranger: not the loft's own lost bird, nor another keeper's.
static bool count_acquaintance(struct tallies *tallies, json_t *state, const json_t *update,
                               bool many_lost)
{
    const json_t *last = value_at(state, "stray");
    bool own_has_left = value_at(last, "name") && !value_at(last, "ringed_keeper");
    bool can_be_familiar = own_has_left || odds_has_lost_bird(state, FAMILIAR_DAYS - 1);
    bool familiar = value_at(event_of(update, "stray_arrived"), "name") != NULL;
    if (can_be_familiar || familiar)
        tally_record(&tallies->of[TALLY_FAMILIAR], can_be_familiar, familiar_share, familiar);
    if (familiar)
        return false;

    bool ringed = value_after(last, value_at(update, "patch.stray"), "ringed_keeper") != NULL;
    tally_record(&tallies->of[many_lost ? TALLY_RINGED : TALLY_RINGED_IF_ANY], 1, ringed_share,
                 ringed);
    return !ringed;
}

// The gains of the day's last tick are left out. They move no chance by as much as 0.001.
void odds_count_day(struct tallies *tallies, const json_t *catalog, json_t *state,
                    const json_t *update, bool many_lost)
{
    json_t *birds = value_at(state, "birds");
    struct flock flock = {0};
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird) {
        if (true_at(bird, "flew_today") && flock.count < FLOCK_MAX) {
            flock.birds[flock.count] = bird;
            flock.breeds[flock.count++] = breed_of(catalog, bird);
        }
    }
    if (flock.count == 0)
        return;

    const json_t *hawk = event_of(update, "hawk");
    tally_record(&tallies->of[TALLY_HAWK_VISITS], 1, 1.0 / 60, hawk != NULL);
    if (hawk)
        tally_record(&tallies->of[TALLY_HAWK_CATCHES], 1,
                     catch_chance(&flock, json_object_get(birds, text_at(hawk, "bird"))),
                     text_is(hawk, "outcome", "killed"));

    bool one_waits = value_at(state, "stray") && !event_of(update, "stray_left");
    if (!true_at(state, "loft.has_trap") || one_waits)
        return;
    const json_t *arrival = event_of(update, "stray_arrived");
    tally_record(&tallies->of[TALLY_STRAYS], 1, stray_chance(&flock), arrival != NULL);
    if (arrival && count_acquaintance(tallies, state, update, many_lost))
        count_rarity(tallies, &flock, breed_of(catalog, arrival));
}

void odds_count_toss(struct tallies *tallies, const json_t *previewed, const json_t *update)
{
    const json_t *events = value_at(update, "events");
    size_t i;
    const json_t *event;
    json_array_foreach (events, i, event) {
        const json_t *shown = json_object_get(previewed, text_at(event, "bird"));
        bool lost = text_is(event, "kind", "lost");
        if (shown && !value_at(shown, "refusal") && (lost || text_is(event, "kind", "toss_return")))
            tally_record(&tallies->of[TALLY_TOSS_LOSSES], 1,
                         json_number_value(value_at(shown, "risk")), lost);
    }
}

// The routine's flock goes out just before the tick whose update tells of it.
static bool trains(const char *id, const json_t *bird, const json_t *update)
{
    if (event_of(update, "routine"))
        bird = json_object_get(value_at(update, "patch.birds"), id);
    return text_is(bird, "status", "outside");
}

static void count_ticks(struct tallies *tallies, json_t *birds, int64_t ticks, const json_t *update)
{
    const json_t *events = value_at(update, "events");
    int64_t outside = 0, rolls = 0, gains = 0;
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird) {
        if (!trains(id, bird, update))
            continue;
        outside++;
        rolls += score(bird, "stamina") < score(bird, "stamina_potential");
        rolls += score(bird, "navigation") < score(bird, "navigation_potential");
    }
    size_t i;
    const json_t *event;
    json_array_foreach (events, i, event)
        gains += text_is(event, "kind", "training");

    if (outside >= 3)
        tally_record(&tallies->of[TALLY_TRAINING_IN_COMPANY], ticks * rolls, 0.40, gains);
    else
        tally_record(&tallies->of[TALLY_TRAINING_ALONE], ticks * rolls, 0.30, gains);
}

void odds_count_training(struct tallies *tallies, struct training_watch *watch, json_t *state,
                         const json_t *update)
{
    bool day_ends = event_of(update, "day") != NULL;
    int64_t tick = day_ends ? TICKS_A_DAY : integer_at(update, "clock.day_ms") / TICK_MS;
    if (watch->open && tick > watch->tick)
        count_ticks(&watch->today, value_at(state, "birds"), tick - watch->tick, update);
    if (day_ends) {
        tallies_merge(tallies, &watch->today);
        watch->today = (struct tallies){0};
    }
    watch->open = true;
    watch->tick = tick % TICKS_A_DAY;
}
