#include "fixtures/lofts.h"
#include "game/birds/names.h"
#include "game/contests/heat.h"

enum { HEATS = 400, STARTS_MS = 600000 };

static const struct dice_key key = {{7}};

struct sample {
    double count, sum, squares;
};

static void take(struct sample *sample, double value)
{
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

static void expect_normal(const struct sample *sample, double mean, double deviation)
{
    double seen_mean = sample->sum / sample->count, error = 4 * deviation / sqrt(sample->count);
    expect_near(seen_mean, mean, error);
    expect_near(sqrt(sample->squares / sample->count - seen_mean * seen_mean), deviation, error);
}

// The first keeper's bird has `stats` for every stat, and the others' have 0. Each call replaces
// the last.
static const struct heat *started_by(size_t keepers, enum contest_kind contest, int64_t id,
                                     int64_t starts_ms, uint8_t stats)
{
    static struct heat heat;
    heat = (struct heat){.id = id, .contest = contest, .starts_ms = starts_ms};
    struct change *loft = new_loft();
    for (; heat.count < keepers; heat.count++) {
        struct bird *bird = add_bird(loft, "racing_homer");
        memset(bird->stats, heat.count ? 0 : stats, sizeof bird->stats);
        if (heat.count)
            bird->show_quality = bird->type = bird->condition = 0;
        heat_freeze(&key, &heat, 1 + (int64_t)heat.count, bird, &heat.runners[heat.count]);
    }
    heat_start(&key, &heat);
    return &heat;
}

static const struct heat *started(enum contest_kind contest, int64_t id, int64_t starts_ms,
                                  uint8_t stats)
{
    return started_by(1, contest, id, starts_ms, stats);
}

Test(heat, rivals_have_the_mean_and_deviation_of_their_contest)
{
    const double rules[CONTEST_COUNT][2] = {{60, 5}, {74, 5}, {83, 5}, {86, 5}, {68, 8}};
    for (enum contest_kind contest = 0; contest < CONTEST_COUNT; contest++) {
        struct sample sample = {0};
        for (int i = 0; i < HEATS * HEAT_SIZE; i++) {
            struct heat heat = {.id = 1 + i / HEAT_SIZE, .contest = contest};
            take(&sample, rivals_roll(&key, &heat, i % HEAT_SIZE, heat.runners, 0));
        }
        expect_normal(&sample, rules[contest][0], rules[contest][1]);
    }
}

Test(heat, no_rival_has_a_name_that_a_keepers_bird_comes_with)
{
    struct dice dice = dice_for(&key, DICE_SHOP, 0, 0, 0);
    for (int id = 1; id <= 40; id++) {
        const struct heat *heat = started(CONTEST_CLUB, id, STARTS_MS, 60);
        for (int draw = 0; draw < 500; draw++) {
            const char *name = names_roll_unused(&(struct loft){0}, &dice);
            for (int slot = 1; slot < HEAT_SIZE; slot++) {
                if (strcmp(heat->runners[slot].name, name) == 0)
                    cr_assert_fail("%s is in both lists", name);
            }
        }
    }
}

Test(heat, luck_has_a_deviation_of_5_in_a_race_and_3_in_a_show)
{
    struct sample races = {0}, shows = {0};
    for (int i = 1; i <= HEATS; i++) {
        struct dice dice = dice_for(&key, DICE_LUCK, i, 0, 0);
        take(&races, race_roll_luck(&dice));
        const struct runner *runner = started(CONTEST_SHOW, i, i * 60000L, 60)->runners;
        take(&shows, runner->score - runner->merit);
    }
    expect_normal(&races, 0, 5);
    expect_normal(&shows, 0, 3);
}

Test(heat, a_bird_as_good_as_its_rivals_wins_one_race_in_twelve)
{
    int wins = 0;
    for (int i = 1; i <= 3 * HEATS; i++)
        wins += started(CONTEST_REGIONAL, i, (int64_t)i * STARTS_MS, 74)->runners[0].place == 1;
    expect_share(wins, 3 * HEATS, 1 / 12.0);
}

Test(heat, twelve_lofts_take_twelve_places_by_score_even_in_a_dead_heat)
{
    for (int id = 1; id <= HEATS; id++) {
        const struct heat *heat = started(id % 2 ? CONTEST_SHOW : CONTEST_CLUB, id, STARTS_MS, 60);
        cr_assert_eq(heat->count, 12);
        for (const struct runner *a = heat->runners; a < heat->runners + 12; a++) {
            cr_assert(a->place >= 1 && a->place <= 12 && !a->keeper_id == (a->slot > 0));
            for (const struct runner *b = heat->runners; b < a; b++) {
                cr_assert(a->place != b->place && strcmp(a->keeper, b->keeper) != 0);
                cr_assert(a->place < b->place ? a->score >= b->score : a->score <= b->score);
            }
        }
    }
}

Test(heat, entering_again_in_another_heat_brings_the_same_luck)
{
    double score = started(CONTEST_CLUB, 1, STARTS_MS, 60)->runners[0].score;
    cr_expect_eq(started(CONTEST_CLUB, 2, STARTS_MS, 60)->runners[0].score, score);
}

Test(heat, the_company_of_weak_birds_wins_nobody_a_prize)
{
    int prizes = 0;
    for (int id = 1; id <= HEATS; id++) {
        enum contest_kind contest = id % 2 ? CONTEST_SHOW : CONTEST_CLUB;
        int64_t starts_ms = (int64_t)id * STARTS_MS;
        int alone = started(contest, id, starts_ms, 60)->runners[0].place;
        size_t keepers = 2 + (size_t)id / 2 % 8;
        int in_company = started_by(keepers, contest, id, starts_ms, 60)->runners[0].place;
        cr_assert_eq(contest_prize(contest, in_company), contest_prize(contest, alone));
        prizes += alone <= 3;
    }
    cr_expect(prizes > 20 && prizes < HEATS / 2);
}

Test(heat, a_rivals_slot_tells_nothing_of_its_score)
{
    int first_is_better = 0;
    for (int id = 1; id <= HEATS; id++) {
        const struct runner *runners = started_by(9, CONTEST_CLUB, id, STARTS_MS, 60)->runners;
        first_is_better += runners[9].place < runners[11].place;
    }
    expect_share(first_is_better, HEATS, 0.5);
}

// Format 1 seated up to twelve.
Test(heat, any_number_of_keepers_up_to_twelve_makes_a_field_of_twelve)
{
    for (size_t keepers = 0; keepers <= 12; keepers++) {
        const struct heat *heat = started_by(keepers, CONTEST_CLUB, 1, STARTS_MS, 60);
        cr_assert_eq(heat->count, 12);
        unsigned places = 0;
        for (size_t slot = 0; slot < 12; slot++) {
            const struct runner *runner = &heat->runners[slot];
            cr_assert(runner->slot == (int)slot && !runner->keeper_id == (slot >= keepers));
            places |= 1U << (runner->place - 1);
        }
        cr_assert_eq(places, 0xfff);
    }
}
