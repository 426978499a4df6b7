#include "commands/contests.h"

#include "commands/caller.h"
#include "realm/heat_scheduler.h"
#include "store/heats.h"
#include "store/standings.h"
#include "views/fields.h"
#include "views/heats.h"

#include <inttypes.h>
#include <stdio.h>

static const struct dice_key *key_of(const struct call *call)
{
    return &realm_of(call)->row.dice_key;
}

// `entered` is the caller's bird in it, if any.
static bool admits(const struct call *call, enum contest_kind contest, const struct bird *entered,
                   struct refusal *refusal)
{
    if (entered)
        return refuse(refusal, "already_entered", "A loft enters one bird, and yours is %s.",
                      entered->name);
    return contest_admits(&call->change->loft, contest, refusal);
}

static const struct bird *bird_entered(const struct call *call, enum contest_kind contest,
                                       int64_t starts_ms)
{
    return loft_bird(&call->change->loft,
                     heats_entered(store_of(call), caller_id(call), contest, starts_ms));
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

bool query_contest(struct call *call)
{
    enum contest_kind contest = (enum contest_kind)call->arguments[0].word;
    int64_t starts_ms = contest_next_start_ms(contest, call->now_ms);
    call->result = contest_preview_json(key_of(call), &call->change->loft, contest, starts_ms);
    put_record(call->result, store_of(call), contest);

    const struct bird *entered = bird_entered(call, contest, starts_ms);
    int64_t heat = entered ? entered->heat : heats_next_to_fill(store_of(call), contest, starts_ms);
    if (heat)
        json_put_id(call->result, "heat", heat);
    if (entered)
        json_put_id(call->result, "entered", entered->id);
    struct refusal refusal;
    if (!admits(call, contest, entered, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}

// Keepers who enter together race each other. A heat is added only when all are full, so that no
// round of entering and withdrawing can leave empty ones behind.
static void find_heat_with_room(struct call *call, enum contest_kind contest, int64_t starts_ms,
                                struct heat *heat)
{
    struct store *store = store_of(call);
    if (heats_load(store, heats_next_to_fill(store, contest, starts_ms), heat) &&
        heat->phase == PHASE_OPEN && heat->count < HEAT_KEEPERS_MAX)
        return;
    heat->id = heats_add(store, contest, starts_ms);
    heat->contest = contest;
    heat->starts_ms = starts_ms;
    heat->count = 0;
    heat_scheduler_set_timer(realm_of(call));
}

bool command_enter(struct call *call)
{
    struct change *change = call->change;
    enum contest_kind contest = (enum contest_kind)call->arguments[0].word;
    int64_t starts_ms = contest_next_start_ms(contest, call->now_ms);
    struct bird *bird = change_kept_bird(change, call->arguments[1].id);
    if (!bird || !contest_takes(&change->loft, contest, bird, &change->refusal) ||
        !change_price_stands(change, contests[contest].fee) ||
        !admits(call, contest, bird_entered(call, contest, starts_ms), &change->refusal))
        return false;

    struct heat heat;
    struct runner runner;
    find_heat_with_room(call, contest, starts_ms, &heat);
    heat_freeze(key_of(call), &heat, caller_id(call), bird, &runner);
    heats_add_runner(store_of(call), heat.id, &runner);
    contest_enter(change, contest, bird, heat.id);
    heat_scheduler_publish(realm_of(call), heat.id);
    return true;
}

bool command_withdraw_entry(struct call *call)
{
    struct change *change = call->change;
    struct bird *bird = change_kept_bird(change, call->arguments[0].id);
    struct heat heat;
    if (!bird)
        return false;
    if (!heats_load(store_of(call), bird->heat, &heat))
        return refuse(&change->refusal, "not_entered", "%s is in no race or show.", bird->name);
    if (heat.phase != PHASE_OPEN || call->now_ms >= heat.starts_ms)
        return refuse(&change->refusal, "started", "It has started, and %s will be back soon.",
                      bird->name);

    heats_remove_runner(store_of(call), heat.id, bird->id);
    contest_withdraw(change, heat.contest, bird);
    heat_scheduler_publish(realm_of(call), heat.id);
    return true;
}

bool query_heat(struct call *call)
{
    struct heat heat;
    if (!heats_load(store_of(call), call->arguments[0].id, &heat))
        return refuse(&call->change->refusal, "no_such_heat",
                      "There is no heat %" PRId64 ". Results are kept for three days.",
                      call->arguments[0].id);
    heat_scheduler_subscribe(&call->session->watching, &heat);
    call->result = heat_json(key_of(call), &heat, call->now_ms);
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

bool query_entries(struct call *call)
{
    enum { BIRD, BOARD, BEFORE, UNSETTLED };
    const struct argument *arguments = call->arguments;
    struct entry_query query = {
        .player_id = caller_id(call),
        .bird = arguments[BIRD].id,
        .before = arguments[BEFORE].given ? arguments[BEFORE].id : INT64_MAX,
        .races = argument_word_or(&arguments[BOARD], BOARD_RACING) == BOARD_RACING,
        .shows = argument_word_or(&arguments[BOARD], BOARD_SHOWING) == BOARD_SHOWING,
        .only_unsettled = arguments[UNSETTLED].boolean,
    };
    call->result = cJSON_CreateObject();
    cJSON *heats = json_put_array(call->result, "heats");
    json_put_boolean(call->result, "more",
                     heats_read_entries(store_of(call), query, append_entry, heats));
    return true;
}
