// Commands for the season's Derby, and for the results and winners of past ones.

#include "views/derby.h"

#include "commands/handlers.h"
#include "realm/derby_scheduler.h"
#include "store/contests/derbies.h"
#include "views/heats.h"

#include <stdlib.h>

enum { FAVOURITES_LISTED = 10, PAGE_ROWS = 20 };

// Returns its course.
static struct course begin_result(struct call *call, int32_t season)
{
    struct course course = derby_course(realm_dice_key(call->realm), season);
    call->result = cJSON_CreateObject();
    json_put_integer(call->result, "season", season);
    json_put(call->result, "course", course_json(&course));
    struct runner own;
    if (derbies_read_runner_of(call->store, season, call->player_id, &own))
        json_put(call->result, "own", derby_runner_json(&own));
    return course;
}

static int by_falling_form(const void *a, const void *b)
{
    double one = ((const struct runner *)a)->merit, other = ((const struct runner *)b)->merit;
    return (one < other) - (one > other);
}

bool handle_derby_preview(struct call *call)
{
    int32_t season = season_at(call->now_ms);
    struct course course = begin_result(call, season);
    json_put_integer(call->result, "starts_ms", derby_starts_ms(season));
    json_put_integer(call->result, "entries", derbies_find(call->store, season).bird_count);
    json_put(call->result, "birds", derby_candidates_json(&call->change->loft, &course));

    struct runner field[RIVAL_LOFTS + FAVOURITES_LISTED];
    derby_roll_rivals(realm_dice_key(call->realm), season, field);
    size_t count = RIVAL_LOFTS + derbies_read_favourites(call->store, season, field + RIVAL_LOFTS,
                                                         FAVOURITES_LISTED);
    qsort(field, count, sizeof *field, by_falling_form);
    json_put(call->result, "field", derby_runners_json(field, count));
    return true;
}

bool handle_derby_enter(struct call *call, const struct derby_enter_args *args)
{
    struct change *change = call->change;
    int32_t season = args->has_season ? args->season : season_at(call->now_ms);
    const struct bird *bird = change_kept_bird(change, args->bird);
    if (!bird || !derby_is_open(season, call->now_ms, &change->refusal) ||
        !derby_takes(&change->loft, bird, &change->refusal))
        return false;

    struct runner runner;
    derby_enter(change, realm_dice_key(call->realm), season, bird, &runner);
    derbies_enter(call->store, season, &runner);
    derby_scheduler_set_timer(call->realm);
    return true;
}

bool handle_derby_results(struct call *call, const struct derby_results_args *args)
{
    if (args->season > season_at(call->now_ms))
        return refuse(&call->change->refusal, "no_such_derby", "Season %d has yet to begin.",
                      args->season);
    struct derby derby = derbies_find(call->store, args->season);
    begin_result(call, args->season);
    struct runner rows[PAGE_ROWS];
    int passed = args->page * PAGE_ROWS;
    size_t count = derbies_read_places(call->store, args->season, passed + 1, rows, PAGE_ROWS);
    json_put_integer(call->result, "field", derby.bird_count);
    json_put(call->result, "rows", derby_runners_json(rows, count));
    json_put_boolean(call->result, "more",
                     count == PAGE_ROWS && passed + PAGE_ROWS < derby.bird_count);
    return true;
}

static void put_roll_line(cJSON *line, const struct call *call, struct derby derby)
{
    struct runner runner;
    json_put_integer(line, "season", derby.season);
    json_put_integer(line, "field", derby.bird_count);
    if (derbies_read_places(call->store, derby.season, 1, &runner, 1))
        json_put(line, "winner", derby_runner_json(&runner));
    if (derbies_read_runner_of(call->store, derby.season, call->player_id, &runner) &&
        runner.place > 0)
        json_put_integer(line, "own_place", runner.place);
}

bool handle_derby_roll(struct call *call, const struct derby_roll_args *args)
{
    call->result = cJSON_CreateObject();
    cJSON *lines = json_put_array(call->result, "derbies");
    struct derby derby =
        derbies_latest_won(call->store, args->has_before ? args->before : INT32_MAX);
    for (int count = 0; derby.season && count < PAGE_ROWS; count++) {
        put_roll_line(json_append_object(lines), call, derby);
        derby = derbies_latest_won(call->store, derby.season);
    }
    json_put_boolean(call->result, "more", derby.season);
    return true;
}
