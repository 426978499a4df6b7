#include "fixtures/lofts.h"
#include "game/pets/lab/checks.h"
#include "game/pets/lab/scenarios.h"

static const struct animal cold_macaw = {SPECIES_MACAW, 1, 10};
static const struct animal cold_hedgehog = {SPECIES_HEDGEHOG, 0.9, 10};

#define expect_both(result, reference, tolerance)                                                  \
    do {                                                                                           \
        struct comparison both = (result);                                                         \
        expect_near(both.simulated, reference, tolerance);                                         \
        expect_near(both.closed_form, reference, tolerance);                                       \
    } while (0)

Test(lab, the_bodies_have_their_reference_rates_and_reserves)
{
    struct body macaw = conditions_of(SPECIES_MACAW).body;
    struct body hedgehog = conditions_of(SPECIES_HEDGEHOG).body;
    expect_near(macaw.bmr_kj_day, 327.607, 5e-4);
    expect_near(macaw.reserve_max_kj, 524.17, 5e-3);
    expect_near(hedgehog.bmr_kj_day, 270.627, 5e-4);
    expect_near(hedgehog.reserve_max_kj, 405.94, 5e-3);
    expect_near(body_of(hedgehog.species, 1).bmr_kj_day, 292.880, 5e-4);
    expect_near(hedgehog.transport_kj_m * 1000 / 0.9, 11.062, 5e-4);
    expect_exact(metabolism_cold_kj_day(&macaw, 10), macaw.bmr_kj_day);
    expect_exact(metabolism_cold_kj_day(&macaw, 25), 0);
    expect_exact(metabolism_cold_kj_day(&hedgehog, 40), 0);
}

Test(lab, twelve_hours_of_rest_at_10_degrees_cost_the_reference_bills)
{
    expect_both(experiment_energy(cold_macaw, ACTIVITY_REST, 12), 360.368, 5e-4);
    expect_both(experiment_energy(cold_hedgehog, ACTIVITY_REST, 12), 510.326, 5e-4);
}

Test(lab, walking_1200_metres_costs_11_947_kj_on_top_of_57_minutes)
{
    double minutes_kj =
        experiment_energy(cold_hedgehog, ACTIVITY_COLLECTING, 1200 / 0.35 / 3600).simulated;
    expect_both(experiment_trip(cold_hedgehog, ACTIVITY_COLLECTING, 1200), minutes_kj + 11.947,
                5e-4);
}

Test(lab, skill_follows_the_reference_curve)
{
    expect_both(experiment_learning(1), 8, 1e-9);
    expect_both(experiment_learning(10), 56.561, 5e-4);
    expect_both(experiment_learning(30), 91.803, 5e-4);
}

Test(lab, the_swing_has_the_true_period_of_which_the_series_falls_short)
{
    expect_near(closed_small_swing_s(0.85), 1.84950, 5e-6);
    expect_both(experiment_swing(0.85, 0.01), 1.84950, 5e-6);
    expect_both(experiment_swing(0.85, 10), 1.85303, 5e-6);
    expect_near(experiment_swing(0.85, 30).closed_form, 1.88169, 5e-6);
    expect_near(experiment_swing(0.85, 60).closed_form, 1.98423, 5e-6);
    // 2 K(sin(θ/2)) / π, from tables of the elliptic integral.
    expect_near(experiment_swing(0.85, 60).simulated / closed_small_swing_s(0.85), 1.0731820, 1e-7);
    expect_near(experiment_swing(0.85, 90).simulated / closed_small_swing_s(0.85), 1.1803406, 1e-7);
    expect_near(closed_swing_shortfall(60), 0.0003, 5e-5);
    expect_near(closed_swing_shortfall(90), 0.004, 5e-4);
}

Test(lab, a_gently_damped_swing_follows_the_damped_cosine)
{
    struct trace trace;
    swing_trace((struct swing){0.85, 0.1, 0.45}, &trace);
    cr_assert_eq(trace.count, 401);
    double rate = sqrt(9.81 / 0.85 - 0.225 * 0.225);
    for (size_t i = 0; i < trace.count; i++) {
        double t = (double)i * trace.interval_ms / 1000;
        expect_near(trace.samples[i],
                    0.1 * exp(-0.225 * t) * (cos(rate * t) + 0.225 / rate * sin(rate * t)), 1e-6);
    }
}

Test(lab, the_quickest_widest_swing_keeps_its_period_to_the_end_of_its_trace)
{
    // Its period is 1.1803406 small ones. With this length that is 1 s, or 25 samples.
    double length_m = 9.81 * pow(1 / (2 * M_PI * 1.1803406), 2);
    struct trace trace;
    swing_trace((struct swing){length_m, 90, 0}, &trace);
    for (size_t i = 25; i < trace.count; i++)
        expect_near(trace.samples[i], trace.samples[i % 25], 0.01);
}

Test(lab, the_balls_trace_is_a_parabola_that_ends_where_it_stops)
{
    struct ball_experiment result;
    experiment_ball((struct ball){1.4, 0.04}, &result);
    expect_both(result.distance, 1.96 / 0.7848, 1e-9);
    expect_both(result.time, 1.4 / 0.3924, 1e-9);
    for (size_t i = 0; i < result.trace.count; i++) {
        double t = fmin((double)i * result.trace.interval_ms / 1000, 1.4 / 0.3924);
        expect_exact(result.trace.samples[i], 1.4 * t - 0.3924 / 2 * t * t);
    }
}

Test(lab, model_and_closed_form_agree_for_any_animal_activity_and_length)
{
    struct dice_key key = dice_key_from_seed(1);
    for (int i = 0; i < 400; i++) {
        struct dice dice = dice_for(&key, DICE_STARTER, 0, i, 0);
        struct animal animal = {i % 2, 0.1 + 3 * dice_fraction(&dice),
                                -20 + 65 * dice_fraction(&dice)};
        enum activity activity = (enum activity)dice_between(&dice, 0, ACTIVITY_COUNT - 1);
        if (all_species[animal.species].activity_factors[activity] == 0)
            continue;
        struct comparison energy = experiment_energy(animal, activity, 30 * dice_fraction(&dice));
        struct comparison trip =
            experiment_trip(animal, activity, i < 20 ? i * 21 : 9000 * dice_fraction(&dice));
        expect_near(energy.simulated, energy.closed_form, 1e-7);
        expect_near(trip.simulated, trip.closed_form, 1e-7);
    }
}

Test(lab, all_twelve_checks_pass)
{
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        struct check checks[CHECKS_PER_SPECIES];
        checks_run(species, checks);
        for (int i = 0; i < CHECKS_PER_SPECIES; i++)
            cr_expect(checks[i].passed, "%s is off by %g", checks[i].name, checks[i].error);
    }
}

static const struct sandbox_result *scenario(enum species_kind species, const char *name)
{
    static struct sandbox_result results[SPECIES_COUNT][SCENARIOS_PER_SPECIES];
    struct refusal refusal;
    for (int i = 0; i < SCENARIOS_PER_SPECIES; i++) {
        if (strcmp(scenarios[species][i].name, name) == 0 &&
            sandbox_run(species, &scenarios[species][i].routine, NULL, &results[species][i],
                        &refusal))
            return &results[species][i];
    }
    cr_assert_fail("%s does not run", name);
    return NULL;
}

static double lowest(const struct sandbox_result *result, enum need need)
{
    double least = 100;
    for (size_t i = 0; i < result->sample_count; i++)
        least = fmin(least, result->needs[need][i]);
    return least;
}

Test(lab, each_scenario_shows_what_it_says)
{
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        const struct sandbox_result *ordinary = scenario(species, "An ordinary day");
        cr_expect(lowest(ordinary, NEED_SATIETY) > 30 && lowest(ordinary, NEED_HAPPINESS) > 60);
        cr_expect(lowest(ordinary, NEED_DIET) > 80 && lowest(ordinary, NEED_WATER) > 0);
        cr_expect_gt(scenario(species, "A cold night")->spending.cold, 3 * ordinary->spending.cold);
        cr_expect_lt(lowest(scenario(species, "A heat wave"), NEED_COMFORT), 50);
    }
    cr_expect_lt(lowest(scenario(SPECIES_MACAW, "Seeds only"), NEED_DIET), 45);
    cr_expect_gt(scenario(SPECIES_MACAW, "A long flight")->spending.activities[ACTIVITY_FLYING],
                 2 * 327.6 * 8 / 12);
    const struct sandbox_result *alone = scenario(SPECIES_MACAW, "Home alone");
    cr_expect(alone->needs[NEED_SATIETY][24] > 0 && alone->needs[NEED_SATIETY][56] == 0);

    cr_expect_lt(lowest(scenario(SPECIES_HEDGEHOG, "Fruit only"), NEED_DIET), 45);
    cr_expect_eq(lowest(scenario(SPECIES_HEDGEHOG, "A heat wave"), NEED_WATER), 0);
    const struct spending *forage = &scenario(SPECIES_HEDGEHOG, "A long forage")->spending;
    expect_near(forage->walking, 2 * 4000 * 11.062 * 0.9 / 1000, 0.01);
    cr_expect_gt(forage->activities[ACTIVITY_COLLECTING], forage->walking);
    cr_expect_gt(scenario(SPECIES_HEDGEHOG, "A small one")->body.bmr_kj_day, 270.627 / 2);
}
