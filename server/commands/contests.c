// Commands for races and shows, and for their leaderboards.

#include "commands/handlers.h"
#include "realm/heat_scheduler.h"
#include "store/contests/heats.h"
#include "store/contests/standings.h"
#include "views/fields.h"
#include "views/heats.h"

#include <inttypes.h>

// The caller's bird that waits for a start of one contest.
struct waiting {
    const struct bird *bird; // NULL if there is none
    int64_t starts_ms;
};

static struct waiting find_waiting(const struct call *call, enum contest_kind contest)
{
    FOR_EACH_BIRD (bird, &call->change->loft) {
        int64_t starts_ms = bird->heat ? heats_start_ms(call->store, bird->heat, contest) : 0;
        if (starts_ms > call->now_ms)
            return (struct waiting){bird, starts_ms};
    }
    return (struct waiting){0};
}

static bool admits(const struct call *call, enum contest_kind contest, struct waiting waiting,
                   struct refusal *refusal)
{
    if (waiting.bird)
        return refuse(refusal, "already_entered",
                      "A loft enters one bird at a time, and yours is %s.", waiting.bird->name);
    return contest_admits(&call->change->loft, contest, refusal);
}

static void put_record(cJSON *preview, struct store *store, enum contest_kind contest)
{
    struct race_record record;
    standings_read_record(store, contest, &record);
    if (record.velocity == 0)
        return;
    cJSON *object = json_put_object(preview, "record");
    json_put(object, "velocity", score_json(contest, record.velocity));
    json_put_text(object, "name", record.name);
    json_put_text(object, "keeper", record.keeper);
}

static void put_heat(cJSON *start, struct store *store, enum contest_kind contest,
                     int64_t starts_ms, struct waiting waiting)
{
    bool is_entered = waiting.starts_ms == starts_ms && waiting.bird;
    int64_t heat = is_entered ? waiting.bird->heat : heats_next_to_fill(store, contest, starts_ms);
    if (heat)
        json_put_id(start, "heat", heat);
    if (is_entered)
        json_put_id(start, "entered", waiting.bird->id);
}

static void put_forecast(const struct call *call, enum contest_kind division,
                         struct waiting waiting)
{
    cJSON *forecast = json_put_array(call->result, "forecast");
    int64_t starts_ms = call->now_ms;
    for (int i = 0; i < STARTS_FORECAST; i++) {
        starts_ms = contest_next_start_ms(division, starts_ms);
        cJSON *start =
            start_json(realm_dice_key(call->realm), &call->change->loft, division, starts_ms);
        put_heat(start, call->store, division, starts_ms, waiting);
        cJSON_AddItemToArray(forecast, start);
    }
}

bool handle_contest_preview(struct call *call, const struct contest_preview_args *args)
{
    enum contest_kind contest = args->contest;
    int64_t starts_ms = contest_next_start_ms(contest, call->now_ms);
    call->result =
        contest_preview_json(realm_dice_key(call->realm), &call->change->loft, contest, starts_ms);
    put_record(call->result, call->store, contest);

    struct waiting waiting = find_waiting(call, contest);
    put_heat(call->result, call->store, contest, starts_ms, waiting);
    if (contest != CONTEST_SHOW)
        put_forecast(call, contest, waiting);
    struct refusal refusal;
    if (!admits(call, contest, waiting, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}

// Keepers who enter together race each other. A heat is added only when all are full, so that no
// round of entering and withdrawing can leave empty ones behind.
static void find_heat_with_room(struct call *call, enum contest_kind contest, int64_t starts_ms,
                                struct heat *heat)
{
    struct store *store = call->store;
    if (heats_load(store, heats_next_to_fill(store, contest, starts_ms), heat) &&
        heat->phase == PHASE_OPEN && heat->count < HEAT_KEEPERS_MAX)
        return;
    heat->id = heats_add(store, contest, starts_ms);
    heat->contest = contest;
    heat->starts_ms = starts_ms;
    heat->count = 0;
    heat_scheduler_set_timer(call->realm);
}

bool handle_contest_enter(struct call *call, const struct contest_enter_args *args)
{
    struct change *change = call->change;
    enum contest_kind contest = args->contest;
    int64_t starts_ms =
        args->has_starts_ms ? args->starts_ms : contest_next_start_ms(contest, call->now_ms);
    struct bird *bird = change_kept_bird(change, args->bird);
    if (!bird || !contest_takes(&change->loft, contest, bird, &change->refusal) ||
        !contest_start_is_open(contest, starts_ms, call->now_ms, &change->refusal) ||
        !change_price_stands(change, contests[contest].fee) ||
        !admits(call, contest, find_waiting(call, contest), &change->refusal))
        return false;

    struct heat heat;
    struct runner runner;
    find_heat_with_room(call, contest, starts_ms, &heat);
    heat_freeze(realm_dice_key(call->realm), &heat, call->player_id, bird, &runner);
    heats_add_runner(call->store, heat.id, &runner);
    contest_enter(change, contest, bird, heat.id);
    heat_scheduler_publish(call->realm, heat.id);
    return true;
}

bool handle_contest_withdraw(struct call *call, const struct contest_withdraw_args *args)
{
    struct change *change = call->change;
    struct bird *bird = change_kept_bird(change, args->bird);
    struct heat heat;
    if (!bird)
        return false;
    if (!heats_load(call->store, bird->heat, &heat))
        return refuse(&change->refusal, "not_entered", "%s is in no race or show.", bird->name);
    if (heat.phase != PHASE_OPEN || call->now_ms >= heat.starts_ms)
        return refuse(&change->refusal, "started", "It has started, and %s will be back soon.",
                      bird->name);

    heats_remove_runner(call->store, heat.id, bird->id);
    contest_withdraw(change, heat.contest, bird);
    heat_scheduler_publish(call->realm, heat.id);
    return true;
}

bool handle_contest_watch(struct call *call, const struct contest_watch_args *args)
{
    struct heat heat;
    if (!heats_load(call->store, args->heat, &heat))
        return refuse(&call->change->refusal, "no_such_heat",
                      "There is no heat %" PRId64 ". Results are kept for three days.", args->heat);
    heat_scheduler_subscribe(call->realm, &call->session->watching, &heat);
    call->result = heat_json(realm_dice_key(call->realm), &heat, call->now_ms);
    return true;
}

static void append_entry(void *list, const struct entry *entry)
{
    cJSON *object = json_append_object(list);
    json_put_id(object, "heat", entry->heat);
    put_timetable(object, entry->contest, entry->starts_ms);
    put_word(object, "phase", &phase_words, entry->phase);
    json_put_id(object, "bird", entry->bird);
    json_put_text(object, "name", entry->name);
    if (entry->phase == PHASE_SETTLED) {
        json_put_integer(object, "place", entry->place);
        json_put_integer(object, "prize", contest_prize(entry->contest, entry->place));
        json_put(object, "score", score_json(entry->contest, entry->score));
    }
}

bool handle_contest_entries(struct call *call, const struct contest_entries_args *args)
{
    struct entry_query query = {
        .player_id = call->player_id,
        .bird = args->bird,
        .before = args->has_before ? args->before : INT64_MAX,
        .races = !args->has_board || args->board == BOARD_RACING,
        .shows = !args->has_board || args->board == BOARD_SHOWING,
        .only_unsettled = args->unsettled,
    };
    call->result = cJSON_CreateObject();
    cJSON *heats = json_put_array(call->result, "heats");
    json_put_boolean(call->result, "more",
                     heats_read_entries(call->store, query, append_entry, heats));
    return true;
}

static void put_standing(cJSON *object, const struct standing *standing)
{
    json_put_integer(object, "rank", standing->rank);
    json_put_integer(object, "points", standing->points);
    json_put_integer(object, "wins", standing->wins);
}

static void append_standing(void *list, const struct standing *standing)
{
    cJSON *object = json_append_object(list);
    put_standing(object, standing);
    json_put_text(object, "keeper", standing->keeper);
    if (standing->keeper_id)
        json_put_id(object, "keeper_id", standing->keeper_id);
}

bool handle_leaderboard_read(struct call *call, const struct leaderboard_read_args *args)
{
    struct store *store = call->store;
    struct leaderboard leaderboard = {args->board,
                                      args->has_season ? args->season : season_at(call->now_ms)};
    int page = args->page;
    int64_t lofts = standings_count(store, leaderboard);

    cJSON *board = call->result = cJSON_CreateObject();
    put_word(board, "board", &board_words, leaderboard.board);
    json_put_integer(board, "season", leaderboard.season);
    json_put_integer(board, "current_season", season_at(call->now_ms));
    json_put_integer(board, "ends_ms", season_ends_ms(leaderboard.season));
    json_put_integer(board, "lofts", lofts);
    json_put_boolean(board, "more",
                     page < LEADERBOARD_READ_PAGE_MAX && lofts > (page + 1L) * STANDINGS_PAGE_ROWS);
    standings_read_page(store, leaderboard, page, append_standing, json_put_array(board, "rows"));
    struct standing own = standings_of(store, leaderboard, call->player_id);
    if (own.rank)
        put_standing(json_put_object(board, "own"), &own);
    return true;
}
