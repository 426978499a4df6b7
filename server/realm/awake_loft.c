#include "realm/awake_loft.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "game/core/day.h"
#include "game/core/news.h"
#include "game/flying/lost.h"
#include "game/flying/routine.h"
#include "realm/chat.h"
#include "realm/colour_register.h"
#include "realm/damage.h"
#include "realm/operations/activity.h"
#include "realm/realm_private.h"
#include "realm/write_back_timer.h"
#include "store/deferred/write_back.h"
#include "store/lineage.h"
#include "store/lofts.h"
#include "views/events.h"
#include "views/state.h"

#include <utlist.h>

// After a stall a loft makes up a day at a time, so that others get their turns.
enum { TICKS_AT_ONCE_MAX = DAY_LENGTH_MS / TICK_LENGTH_MS };

// In a realm that is sped up, a watched pet takes several steps for each update.
enum { PET_UPDATES_APART_MS = 50 };

struct awake_loft *awake_loft_find(const struct realm *realm, int64_t player_id)
{
    struct awake_loft *awake;
    HASH_FIND(hh, realm->awake_lofts, &player_id, sizeof player_id, awake);
    return awake;
}

size_t awake_loft_find_latest(const struct realm *realm, int64_t *ids, size_t most)
{
    const struct awake_loft *awake = realm->awake_lofts;
    if (awake)
        awake = ELMT_FROM_HH(awake->hh.tbl, awake->hh.tbl->tail);
    size_t count = 0;
    for (; awake && count < most; awake = awake->hh.prev)
        ids[count++] = awake->player_id;
    return count;
}

// For a ringed stray. Its whole loft is read, so that nothing bad passes from there to this one.
// The search may trail the loft, so the bird may have been found since.
static struct sighting find_lost_bird(const void *context, double fraction)
{
    const struct awake_loft *awake = context;
    struct realm *realm = awake->realm;
    struct store_mark mark = store_mark(realm->store);
    int64_t from_id = (int64_t)(fraction * (double)realm->row.last_bird_id);
    int64_t id = lineage_find_lost_bird(realm->store, awake->player_id, from_id);
    int64_t keeper_id = lineage_find_keeper(realm->store, id);
    struct loft loft;
    if (damage_was_met(realm, mark, "ringed stray") || !keeper_id ||
        !damage_load_loft(realm, keeper_id, &loft))
        return (struct sighting){0};

    struct sighting seen = {0};
    const struct bird *bird = loft_bird(&loft, id);
    if (bird && bird->status == BIRD_LOST && !bird->found &&
        loft.day - bird->lost_on_day >= RINGED_AFTER_DAYS) {
        seen = (struct sighting){keeper_id, loft.day, *bird};
        seen.bird.name = scratch_copy_text(bird->name);
    }
    loft_free(&loft);
    return seen;
}

void awake_loft_begin_change(const struct awake_loft *awake, struct change *change)
{
    change_begin(change, &awake->loft, awake->realm->row.last_bird_id);
    change->find_lost_bird = find_lost_bird;
    change->finder_context = awake;
    change->colour_register = &awake->realm->colour_register;
}

static bool is_awake(const struct realm *realm, const struct loft *loft)
{
    return loft->awake_in_run == realm->row.run;
}

void awake_loft_save_clock(struct awake_loft *awake)
{
    struct differences differences;
    differences_of_clock(&awake->loft, awake->has_unsaved_clock, awake->has_unsaved_pets,
                         &differences);
    lofts_save_rows(awake->realm->store, awake->player_id, &differences);
    awake->has_unsaved_clock = awake->has_unsaved_pets = false;
}

// A tick or a pet's minute that pays, rolls and tells nothing is not saved. It is saved before the
// next change that is, so that the file always holds the loft as it was at one moment.
static void save(struct awake_loft *awake, const struct change *change,
                 const struct differences *differences)
{
    bool moves_clock = change->loft.accounted_ms != awake->loft.accounted_ms;
    bool is_quiet = change->is_timed && change->event_count == 0 && change->payment_count == 0 &&
                    change->training_rolls == 0 && differences_follow_from_clock(differences);
    if (is_quiet) {
        awake->has_unsaved_clock |= moves_clock;
        awake->has_unsaved_pets |= differences->count > moves_clock;
        return;
    }
    awake->has_unsaved_clock &= !moves_clock; // the change then saves it
    awake_loft_save_clock(awake);
    lofts_save(awake->realm->store, awake->player_id, change, differences,
               realm_unix_time(awake->realm));
    // A moderator who renames a lost bird looks for its likenesses in the tables.
    if (change->loft.stray.ringed_bird != awake->loft.stray.ringed_bird)
        write_back_loft(awake->realm->store, awake->player_id);
}

// `patch` is NULL if the keeper is not to be told.
static void save_and_keep(struct awake_loft *awake, const struct change *change,
                          struct json_text *patch)
{
    struct realm *realm = awake->realm;
    struct differences differences;
    loft_compare(&awake->loft, &change->loft, &differences);
    activity_note_payments(realm, change);
    save(awake, change, &differences);
    realm_register_firsts(realm, awake->player_id, change);
    if (!awake->is_banned)
        offer_index_update(&realm->offers, &differences);
    chat_review(realm, awake->player_id, change);
    if (patch)
        *patch = state_patch(&differences);
    struct update for_visitors = {0};
    if (!awake->is_banned && topic_find(realm, TOPIC_LOFT, awake->player_id))
        for_visitors = (struct update){state_patch_for_visitors(&differences, realm->row.run),
                                       events_text(change, VIEWER_ANYONE)};

    change_keep(change, &awake->loft);
    if (change->last_bird_id >
        realm->row.last_bird_id) // a change open beside it may have taken one
        realm->row.last_bird_id = change->last_bird_id;
    awake_loft_tell_visitors(awake, for_visitors);
}

struct update awake_loft_apply(struct awake_loft *awake, const struct change *change)
{
    struct update update = {.events = events_text(change, VIEWER_KEEPER)};
    save_and_keep(awake, change, &update.patch);
    return update;
}

void awake_loft_apply_and_tell(struct awake_loft *awake, const struct change *change)
{
    if (awake->sessions)
        awake_loft_tell(awake, awake_loft_apply(awake, change), NULL);
    else
        save_and_keep(awake, change, NULL);
}

struct day_clock awake_loft_day_clock(const struct awake_loft *awake)
{
    const struct loft *loft = &awake->loft;
    int64_t now_ms = realm_game_ms(awake->realm);
    return (struct day_clock){is_awake(awake->realm, loft) ? day_place_ms(loft, now_ms)
                                                           : loft->day_ms,
                              awake->realm->clock.time_scale, now_ms};
}

void awake_loft_tell_visitors(const struct awake_loft *awake, struct update update)
{
    if (update_is_empty(update))
        return;
    const struct topic *visitors = topic_find(awake->realm, TOPIC_LOFT, awake->player_id);
    if (visitors)
        topic_publish(
            visitors, "visit",
            visit_update_json(awake->player_id, awake_loft_day_clock(awake).day_ms, update));
}

void awake_loft_tell(const struct awake_loft *awake, struct update update,
                     const struct session *except)
{
    struct json_text text = {0};
    const struct session *session;
    DL_FOREACH (awake->sessions, session) {
        if (session == except || update_is_empty(update))
            continue;
        if (!text.bytes)
            text = message_update(awake_loft_day_clock(awake), update);
        awake->realm->host.send(session->peer, text.bytes, text.length);
    }
}

void awake_loft_ping(const struct awake_loft *awake)
{
    const struct realm_host *host = &awake->realm->host;
    for (const struct session *session = awake->sessions; session && host->ping;
         session = session->next)
        host->ping(session->peer);
}

static bool ends_a_flight(const struct change *change)
{
    for (size_t i = 0; i < change->event_count; i++) {
        if (change->events[i].kind == EVENT_DAY)
            return change->events[i].amount > 0;
    }
    return false;
}

static bool flock_is_watched(const struct awake_loft *awake)
{
    const struct session *session;
    DL_FOREACH (awake->sessions, session) {
        if (screen_shows_flock(session->screen))
            return true;
    }
    return false;
}

void awake_loft_run_due_ticks(struct awake_loft *awake)
{
    int64_t now_ms = realm_game_ms(awake->realm);
    for (int i = 0; i < TICKS_AT_ONCE_MAX && day_next_tick_ms(&awake->loft) <= now_ms; i++) {
        struct change change;
        awake_loft_begin_change(awake, &change);
        change.is_timed = true;
        if (awake->answered_on_day == awake->loft.day)
            routine_run_if_due(&change);
        day_tick(&change, flock_is_watched(awake));
        news_number(&change);
        awake_loft_apply_and_tell(awake, &change);
        if (ends_a_flight(&change))
            awake_loft_ping(awake);
    }
}

static void run_watched_pets(struct awake_loft *awake)
{
    int64_t now_ms = realm_game_ms(awake->realm);
    const struct session *session;
    DL_FOREACH (awake->sessions, session) {
        if (screen_next_change_ms(session->screen, &awake->loft) > now_ms)
            continue;
        struct change change;
        awake_loft_begin_change(awake, &change);
        change.is_timed = true;
        screen_follow_pet(session->screen, &change, now_ms);
        awake_loft_apply_and_tell(awake, &change);
    }
}

// From the clock each time, so that lateness never adds up.
void awake_loft_set_timer(struct awake_loft *awake)
{
    const struct realm *realm = awake->realm;
    int64_t delay_ms = realm_real_ms_until(realm, day_next_tick_ms(&awake->loft), 1);
    const struct session *session;
    DL_FOREACH (awake->sessions, session) {
        int64_t due_ms = screen_next_change_ms(session->screen, &awake->loft);
        int64_t pet_delay_ms = realm_real_ms_until(realm, due_ms, PET_UPDATES_APART_MS);
        delay_ms = pet_delay_ms < delay_ms ? pet_delay_ms : delay_ms;
    }
    realm->host.timer_set(awake->timer, delay_ms);
}

static void on_timer(void *owner)
{
    struct awake_loft *awake = owner;
    activity_note_presence(awake->realm, awake->player_id, &awake->visit_day);
    awake_loft_run_due_ticks(awake);
    run_watched_pets(awake);
    awake_loft_set_timer(awake);
}

void awake_loft_note_alive(struct awake_loft *awake)
{
    awake->heard_on_day = awake->loft.day;
    awake->mail_in_doubt = 0;
}

void awake_loft_note_answer(struct awake_loft *awake)
{
    awake_loft_note_alive(awake);
    awake->answered_on_day = awake->loft.day;
}

void awake_loft_recover_mail(struct awake_loft *awake)
{
    if (awake->mail_in_doubt == 0)
        return;
    struct change change;
    awake_loft_begin_change(awake, &change);
    change.loft.unread_mail += awake->mail_in_doubt;
    awake->mail_in_doubt = 0;
    awake_loft_apply_and_tell(awake, &change);
}

struct awake_loft *awake_loft_wake(struct realm *realm, int64_t player_id, struct json_text *events)
{
    struct loft loft;
    if (!damage_load_loft(realm, player_id, &loft))
        return NULL;
    struct awake_loft *awake = memory_new(sizeof *awake);
    awake->player_id = player_id;
    awake->realm = realm;
    awake->loft = loft;
    HASH_ADD(hh, realm->awake_lofts, player_id, sizeof player_id, awake);
    realm->metrics.players_online++;
    activity_note_presence(realm, player_id, &awake->visit_day);
    write_back_timer_follow_load(realm);

    struct change change;
    awake_loft_begin_change(awake, &change);
    catch_up(&change, realm_game_ms(realm));
    change.loft.awake_in_run = realm->row.run;
    *events = events_text(&change, VIEWER_KEEPER);
    save_and_keep(awake, &change, NULL);

    awake->timer = realm->host.timer_new(realm->host.context, on_timer, awake);
    awake_loft_set_timer(awake);
    return awake;
}

void awake_loft_sleep(struct awake_loft *awake)
{
    struct realm *realm = awake->realm;
    struct change change;
    activity_note_presence(realm, awake->player_id, &awake->visit_day);
    awake_loft_recover_mail(awake);
    awake_loft_begin_change(awake, &change);
    day_stop(&change.loft, realm_game_ms(realm));
    if (awake->heard_on_day < awake->loft.day)
        change.loft.cut_off_on_day = awake->heard_on_day;
    change.loft.awake_in_run = 0;
    save_and_keep(awake, &change, NULL);

    realm->host.timer_free(awake->timer);
    HASH_DEL(realm->awake_lofts, awake);
    realm->metrics.players_online--;
    write_back_timer_follow_load(realm);
    loft_free(&awake->loft);
    free(awake);
}
