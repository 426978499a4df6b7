#include "support/bots/birds.h"

#include "support/bots/mirror.h"

enum { NEST_PRICE = 20, CLUTCH = 2 };

bool is_present(const struct view *view, const json_t *bird)
{
    (void)view;
    return !text_is(bird, "status", "lost");
}

bool is_tame(const struct view *view, const json_t *bird)
{
    (void)view;
    return integer_at(bird, "bond") >= 100;
}

bool is_free(const struct view *view, const json_t *bird)
{
    (void)view;
    return text_is(bird, "status", "home") && !true_at(bird, "flew_today");
}

bool is_free_and_tame(const struct view *view, const json_t *bird)
{
    return is_free(view, bird) && is_tame(view, bird);
}

static bool can_breed(const struct view *view, const json_t *bird)
{
    return is_free(view, bird) &&
           birds_age(view, bird) >= integer_at(view->catalog, "career.breeding_age_days");
}

bool is_breeding_cock(const struct view *view, const json_t *bird)
{
    return text_is(bird, "sex", "cock") && can_breed(view, bird);
}

bool is_breeding_hen(const struct view *view, const json_t *bird)
{
    return text_is(bird, "sex", "hen") && can_breed(view, bird);
}

size_t birds_count(const struct view *view, bird_test *test)
{
    json_t *birds = value_at(view->state, "birds");
    size_t count = 0;
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird)
        count += test(view, bird);
    return count;
}

json_t *birds_that(const struct view *view, bird_test *test, size_t most)
{
    json_t *birds = value_at(view->state, "birds");
    json_t *ids = json_array();
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird) {
        if (test(view, bird))
            json_array_append_new(ids, json_string_nocheck(id));
    }
    while (json_array_size(ids) > most)
        json_array_remove(ids, rng_below(view->rng, json_array_size(ids)));
    return ids;
}

json_t *birds_as_arguments(const struct view *view, bird_test *test, size_t most)
{
    if (birds_count(view, test) == 0)
        return NULL;
    return json_pack("{so}", "birds", birds_that(view, test, most));
}

const char *birds_pick(const struct view *view, bird_test *test)
{
    json_t *birds = value_at(view->state, "birds");
    const char *id, *picked = NULL;
    const json_t *bird;
    size_t seen = 0;
    json_object_foreach (birds, id, bird) {
        if (test(view, bird) && rng_below(view->rng, ++seen) == 0)
            picked = id;
    }
    return picked;
}

int64_t birds_age(const struct view *view, const json_t *bird)
{
    return integer_at(view->state, "loft.day") - integer_at(bird, "hatched_on_day");
}

int64_t free_perches(const struct view *view)
{
    return integer_at(view->state, "loft.perches") - integer_at(view->state, "loft.perches_taken");
}

bool can_pay(const struct view *view, int64_t price)
{
    return true_at(view->state, "loft.has_trap") && integer_at(view->state, "loft.coins") >= price;
}

bool can_nest(const struct view *view, int64_t fee)
{
    int64_t nests = (int64_t)json_object_size(value_at(view->state, "nests"));
    return nests < integer_at(view->state, "loft.nest_boxes") && free_perches(view) >= CLUTCH &&
           can_pay(view, NEST_PRICE + fee);
}
