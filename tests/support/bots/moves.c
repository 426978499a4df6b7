#include "support/bots/moves.h"

#include "base/array.h"
#include "support/bots/mirror.h"

#include <assert.h>
#include <string.h>

enum { NOVELTY_FACTOR = 50, NOVEL_ACCEPTED = 5, NOVEL_REFUSED = 100 };

static const struct move *const tables[] = {loft_moves,   career_moves, order_moves,  contest_moves,
                                            street_moves, ring_moves,   market_moves, town_moves,
                                            pet_moves,    lab_moves};

static size_t list_moves(const struct move *moves[MOVES_MAX])
{
    size_t count = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(tables); i++) {
        for (const struct move *move = tables[i]; move->type; move++) {
            assert(count < MOVES_MAX);
            moves[count++] = move;
        }
    }
    return count;
}

size_t moves_count(void)
{
    const struct move *moves[MOVES_MAX];
    return list_moves(moves);
}

const struct move *moves_at(size_t index)
{
    const struct move *moves[MOVES_MAX];
    return index < list_moves(moves) ? moves[index] : NULL;
}

size_t moves_index(const struct move *move)
{
    const struct move *moves[MOVES_MAX];
    size_t count = list_moves(moves);
    size_t index = 0;
    while (index < count && moves[index] != move)
        index++;
    return index;
}

const struct move *moves_find(const char *type)
{
    const struct move *moves[MOVES_MAX];
    for (size_t i = 0, count = list_moves(moves); i < count; i++) {
        if (strcmp(moves[i]->type, type) == 0)
            return moves[i];
    }
    return NULL;
}

// Draws by weight, and puts aside what makes no sense. Some moves always do.
const struct move *moves_choose(const struct view *view, json_t **arguments)
{
    const struct move *moves[MOVES_MAX];
    size_t count = list_moves(moves);
    int weights[MOVES_MAX], total = 0;
    for (size_t i = 0; i < count; i++) {
        struct move_count made = view->counts[i];
        bool novel = made.accepted < NOVEL_ACCEPTED && made.refused < NOVEL_REFUSED;
        weights[i] = made.left_out ? 0 : moves[i]->weight * (novel ? NOVELTY_FACTOR : 1);
        total += weights[i];
    }

    for (;;) {
        assert(count > 0);
        int drawn = (int)rng_below(view->rng, (size_t)total);
        size_t i = 0;
        for (; i + 1 < count && drawn >= weights[i]; i++)
            drawn -= weights[i];
        *arguments = moves[i]->plan(view);
        if (*arguments)
            return moves[i];
        total -= weights[i];
        count--;
        moves[i] = moves[count];
        weights[i] = weights[count];
    }
}

const struct move *moves_sequel(const struct move *move, const struct view *view,
                                json_t **arguments)
{
    for (size_t i = 0; i < SEQUELS_MAX && move->sequels[i]; i++) {
        const struct move *sequel = moves_find(move->sequels[i]);
        *arguments = view->counts[moves_index(sequel)].left_out ? NULL : sequel->plan(view);
        if (*arguments)
            return sequel;
    }
    return NULL;
}

void moves_keep_result(const struct move *move, json_t *results, json_t *command, json_t *result)
{
    if (move->consulted && result) {
        json_object_set(result, "asked", command);
        json_object_set(results, move->type, result);
    }
}

const json_t *plan_result(const struct view *view, const char *type)
{
    return json_object_get(view->results, type);
}

json_t *plan_if(bool makes_sense)
{
    return makes_sense ? json_object() : NULL;
}

json_t *plan_always(const struct view *view)
{
    (void)view;
    return json_object();
}

json_t *plan_numbers(const struct view *view, const char *type)
{
    json_t *ranges = json_object_get(value_at(view->catalog, "pets.ranges"), type);
    json_t *arguments = json_object();
    const char *field;
    const json_t *range;
    json_object_foreach (ranges, field, range) {
        double least = json_number_value(value_at(range, "least"));
        double most = json_number_value(value_at(range, "most"));
        struct span whole = {(int64_t)least, (int64_t)most};
        json_t *number = true_at(range, "whole")
                             ? json_integer(rng_within(view->rng, whole))
                             : json_real(least + rng_fraction(view->rng) * (most - least));
        json_object_set_new(arguments, field, number);
    }
    return arguments;
}

const char *plan_name(const struct view *view)
{
    return RNG_WORD(view->rng, "Pebble", "Old Blue", "Zoë", "کبوتر", "小鳩", "🕊️ Pax",
                    "<b>Bold</b>", "O'Malley \"Jr\"", "100%s \\ sure", "X");
}

const char *plan_species(const struct view *view)
{
    return RNG_WORD(view->rng, "macaw", "hedgehog");
}
