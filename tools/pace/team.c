#include "pace/team.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum place {
    RACING_COCK,
    RACING_HEN,
    YOUNGSTER,
    SHOW_BIRD,
    SHOW_COCK,
    SHOW_HEN,
    TRAIT_BEARER,
    LURE_ANCHOR,
    LURE_HIGH_FLYER,
    LURE_ROLLER,
    LURE_SHOW,
};

// In the order in which they are filled, while there are perches.
// clang-format off
static const enum place places[] = {
    RACING_COCK, RACING_HEN, LURE_ANCHOR, LURE_SHOW, LURE_HIGH_FLYER, YOUNGSTER, LURE_ROLLER,
    LURE_SHOW, YOUNGSTER, TRAIT_BEARER, SHOW_BIRD, LURE_ANCHOR, TRAIT_BEARER, RACING_COCK,
    RACING_HEN, YOUNGSTER, TRAIT_BEARER, LURE_HIGH_FLYER, LURE_ROLLER, SHOW_COCK, SHOW_HEN,
    YOUNGSTER, LURE_SHOW, RACING_COCK, RACING_HEN, YOUNGSTER, YOUNGSTER, RACING_COCK, RACING_HEN,
    YOUNGSTER, YOUNGSTER, RACING_COCK, RACING_HEN, YOUNGSTER, YOUNGSTER,
};
// clang-format on

// So many of them are filled even if the orders need every perch.
enum { PLACES_ALWAYS_FILLED = 4 };

static const char *const lure_roles[] = {"anchor", "high_flyer", "roller", "show"};
static const double racing_potential_least = 67;

static double mean_of(const json_t *bird, const char *const keys[4])
{
    int64_t sum = 0;
    for (int i = 0; i < 4; i++)
        sum += integer_at(bird, keys[i]);
    return (double)sum / 4;
}

double bird_mean_stat(const json_t *bird)
{
    static const char *const stats[] = {"speed", "stamina", "navigation", "power"};
    return mean_of(bird, stats);
}

double bird_mean_potential(const json_t *bird)
{
    static const char *const potentials[] = {"speed_potential", "stamina_potential",
                                             "navigation_potential", "power_potential"};
    return mean_of(bird, potentials);
}

struct member *team_member(struct team *team, const char *id)
{
    FOR_EACH_MEMBER (member, team) {
        if (strcmp(member->id, id) == 0)
            return member;
    }
    return NULL;
}

bool member_is_free(const struct member *member)
{
    return text_is(member->bird, "status", "home") && !true_at(member->bird, "flew_today");
}

bool member_is_tame(const struct member *member)
{
    return integer_at(member->bird, "bond") == BOND_TO_FLY;
}

bool member_is_trained(const struct member *member)
{
    return bird_mean_stat(member->bird) >= member->potential - 1;
}

// A tame bird that the dealer would give little for.
static double fitness_to_lure(const struct member *member, const char *role)
{
    if (true_at(member->bird, "cross") || !listed_at(member->breed, "roles", role))
        return 0;
    return (double)(1 + integer_at(member->bird, "bond")) /
           (double)integer_at(member->bird, "dealer_price");
}

// 0 if it will not do.
static double fitness(const struct fancier *fancier, const struct team *team,
                      const struct member *member, enum place place)
{
    double racing = member->potential >= racing_potential_least ? member->potential : 0;
    switch (place) {
    case RACING_COCK:
    case RACING_HEN:
        return member->adult && member->cock == (place == RACING_COCK) ? racing : 0;
    case YOUNGSTER:
        return member->adult ? 0 : racing;
    case SHOW_COCK:
    case SHOW_HEN:
        if (!fancier->habit->breeds_for_show || member->cock != (place == SHOW_COCK))
            return 0;
        return (double)integer_at(member->bird, "type");
    case TRAIT_BEARER:
        if (fancier->habit->keeps_to_basics)
            return 0;
        return word_set_count(traits_seen_in(member->bird) & ~team->traits);
    case SHOW_BIRD:
        return json_number_value(json_object_get(fancier->show_merits, member->id));
    default:
        return fitness_to_lure(member, lure_roles[place - LURE_ANCHOR]);
    }
}

static enum job job_in(enum place place)
{
    if (place <= YOUNGSTER)
        return JOB_RACING;
    if (place <= SHOW_HEN)
        return JOB_SHOWING;
    return place == TRAIT_BEARER ? JOB_BREEDING : JOB_LURING;
}

static bool fill(struct team *team, const struct fancier *fancier, enum place place)
{
    struct member *best = NULL;
    double best_fitness = 0;
    FOR_EACH_MEMBER (member, team) {
        double its_fitness = member->job ? 0 : fitness(fancier, team, member, place);
        if (its_fitness > best_fitness) {
            best = member;
            best_fitness = its_fitness;
        }
    }
    if (!best)
        return false;
    best->job = job_in(place);
    team->traits |= traits_seen_in(best->bird);
    return true;
}

static int by_potential(const void *a, const void *b)
{
    const struct member *one = a, *other = b;
    if (one->potential == other->potential)
        return strcmp(one->id, other->id);
    return one->potential > other->potential ? -1 : 1;
}

static void list_members(struct team *team, const struct keeper *keeper)
{
    const json_t *catalog = keeper->realm->catalog;
    int64_t adults_hatched_by =
        integer_at(keeper->state, "loft.day") - integer_at(catalog, "career.breeding_age_days");
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(keeper->state, "birds"), id, bird) {
        if (text_is(bird, "status", "lost") || text_is(bird, "status", "squab"))
            continue;
        struct member *member = &team->members[team->count++];
        *member = (struct member){
            .bird = json_incref(bird),
            .breed = value_at(value_at(catalog, "breeds"), text_at(bird, "breed")),
            .cock = text_is(bird, "sex", "cock"),
            .adult = integer_at(bird, "hatched_on_day") <= adults_hatched_by,
            .potential = bird_mean_potential(bird),
        };
        snprintf(member->id, sizeof member->id, "%s", id);
    }
    qsort(team->members, team->count, sizeof *team->members, by_potential);
}

// A perch stays free for a stray, and two for each nest.
static int64_t room_for_birds(const struct fancier *fancier)
{
    const json_t *loft = value_at(fancier->keeper.state, "loft");
    double nests = fmin((double)integer_at(loft, "nest_boxes"),
                        fancier->habit->nests_most + fancier->habit->order_nests);
    double perches = (double)integer_at(loft, "perches") - 1 - 2 * nests;
    return (int64_t)fmin(perches, fancier->habit->birds_most);
}

static bool is_needed_for_an_order(const struct fancier *fancier, const struct member *member)
{
    return json_object_get(fancier->order_stock, member->id);
}

static bool has_room(struct team *team, const struct fancier *fancier)
{
    int64_t kept = 0;
    FOR_EACH_MEMBER (member, team)
        kept += member->job || is_needed_for_an_order(fancier, member);
    return kept < room_for_birds(fancier);
}

void team_pick(struct team *team, const struct fancier *fancier)
{
    *team = (struct team){.lacks_cock = true, .lacks_hen = true};
    list_members(team, &fancier->keeper);
    for (size_t i = 0; i < ARRAY_LENGTH(places); i++) {
        if (i >= PLACES_ALWAYS_FILLED && !has_room(team, fancier))
            break;
        if (!fill(team, fancier, places[i]))
            continue;
        team->lacks_cock &= places[i] != RACING_COCK;
        team->lacks_hen &= places[i] != RACING_HEN;
    }
    FOR_EACH_MEMBER (member, team) {
        if (!member->job && is_needed_for_an_order(fancier, member))
            member->job = JOB_BREEDING;
    }
}

void team_free(struct team *team)
{
    FOR_EACH_MEMBER (member, team)
        json_decref(member->bird);
}
