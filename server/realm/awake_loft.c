#include "realm/awake_loft.h"

#include "base/memory.h"
#include "game/core/catch_up.h"
#include "game/core/day.h"
#include "game/core/news.h"
#include "realm/chat.h"
#include "realm/damage.h"
#include "store/lineage.h"
#include "store/lofts.h"
#include "store/market.h"
#include "views/events.h"
#include "views/state.h"

#include <utlist.h>

// After a stall a loft makes up a day at a time, so that others get their turns.
enum { TICKS_AT_ONCE_MAX = DAY_LENGTH_MS / TICK_LENGTH_MS };

// In a realm that is sped up, a watched pet takes several steps for each update.
enum { PET_UPDATES_APART_MS = 50 };

struct room *room_find(const struct realm *realm, int64_t player_id)
{
    struct room *room;
    HASH_FIND(hh, realm->rooms, &player_id, sizeof player_id, room);
    return room;
}

// For a ringed stray. Its whole loft is read, so that nothing bad passes from there to this one.
// The store is never behind a loft that is awake.
static struct sighting find_lost_bird(const void *context, double fraction)
{
    const struct room *room = context;
    struct realm *realm = room->realm;
    struct store_mark mark = store_mark(realm->store);
    int64_t from_id = (int64_t)(fraction * (double)realm->row.last_bird_id);
    int64_t id = trade_find_lost_bird(realm->store, room->player_id, from_id);
    int64_t keeper_id = lineage_find_keeper(realm->store, id);
    struct loft loft;
    if (damage_was_met(realm, mark, "ringed stray") || !keeper_id ||
        !damage_load_loft(realm, keeper_id, &loft))
        return (struct sighting){0};

    struct sighting seen = {.keeper_id = keeper_id, .keepers_day = loft.day};
    seen.bird = *loft_bird(&loft, id);
    seen.bird.name = json_copy_text(seen.bird.name);
    loft_free(&loft);
    return seen;
}

void room_begin_change(const struct room *room, struct change *change)
{
    change_begin(change, &room->loft, room->realm->row.last_bird_id);
    change->find_lost_bird = find_lost_bird;
    change->finder_context = room;
}

static bool is_awake(const struct realm *realm, const struct loft *loft)
{
    return loft->awake_in_run == realm->row.run;
}

static struct news news_for_visitors(const struct realm *realm, const struct change *change,
                                     const struct differences *differences)
{
    struct news news = {state_patch(differences, VIEWER_ANYONE),
                        events_json(change, VIEWER_ANYONE)};
    bool online = is_awake(realm, differences->after);
    if (online != is_awake(realm, differences->before))
        json_put_boolean(json_put_object(news.patch, "keeper"), "online", online);
    return news;
}

// `patch` is NULL if the keeper is not to be told.
static void save_and_keep(struct room *room, const struct change *change, cJSON **patch)
{
    struct realm *realm = room->realm;
    struct differences differences;
    loft_compare(&room->loft, &change->loft, &differences);
    lofts_save(realm->store, room->player_id, change, &differences, realm_unix_time(realm));
    stalls_follow(&realm->stalls, &differences);
    chat_review(realm, room->player_id, change);
    if (patch)
        *patch = state_patch(&differences, VIEWER_KEEPER);
    struct news for_visitors = {0};
    if (audience_find(realm, SUBJECT_LOFT, room->player_id))
        for_visitors = news_for_visitors(realm, change, &differences);

    change_keep(change, &room->loft);
    realm->row.last_bird_id = change->last_bird_id;
    room_tell_visitors(room, for_visitors);
}

struct news room_apply(struct room *room, const struct change *change)
{
    struct news news = {.events = events_json(change, VIEWER_KEEPER)};
    save_and_keep(room, change, &news.patch);
    return news;
}

void room_apply_and_tell(struct room *room, const struct change *change)
{
    if (room->visits)
        room_tell(room, room_apply(room, change), NULL);
    else
        save_and_keep(room, change, NULL);
}

struct day_clock room_day_clock(const struct room *room)
{
    const struct loft *loft = &room->loft;
    int64_t now_ms = realm_game_ms(room->realm);
    return (struct day_clock){is_awake(room->realm, loft) ? day_place_ms(loft, now_ms)
                                                          : loft->day_ms,
                              room->realm->clock.time_scale, now_ms};
}

void room_tell_visitors(const struct room *room, struct news news)
{
    if (news_is_empty(news))
        return;
    const struct audience *visitors = audience_find(room->realm, SUBJECT_LOFT, room->player_id);
    if (visitors)
        audience_tell(visitors, "visit",
                      visit_news_json(room->player_id, room_day_clock(room).day_ms, news));
}

void room_tell(const struct room *room, struct news news, const struct visit *except)
{
    struct json_text text = {0};
    const struct visit *visit;
    DL_FOREACH (room->visits, visit) {
        if (visit == except || news_is_empty(news))
            continue;
        if (!text.bytes)
            text = message_update(room_day_clock(room), news);
        room->realm->host.send(visit->peer, text.bytes, text.length);
    }
}

void room_ping(const struct room *room)
{
    const struct realm_host *host = &room->realm->host;
    for (const struct visit *visit = room->visits; visit && host->ping; visit = visit->next)
        host->ping(visit->peer);
}

static bool ends_a_flight(const struct change *change)
{
    for (size_t i = 0; i < change->event_count; i++) {
        if (change->events[i].kind == EVENT_DAY)
            return change->events[i].amount > 0;
    }
    return false;
}

static bool flock_is_watched(const struct room *room)
{
    const struct visit *visit;
    DL_FOREACH (room->visits, visit) {
        if (screen_shows_flock(visit->screen))
            return true;
    }
    return false;
}

void room_run_due_ticks(struct room *room)
{
    int64_t now_ms = realm_game_ms(room->realm);
    for (int i = 0; i < TICKS_AT_ONCE_MAX && day_next_tick_ms(&room->loft) <= now_ms; i++) {
        struct change change;
        room_begin_change(room, &change);
        day_tick(&change, flock_is_watched(room));
        news_number(&change);
        room_apply_and_tell(room, &change);
        if (ends_a_flight(&change))
            room_ping(room);
    }
}

static void run_watched_pets(struct room *room)
{
    int64_t now_ms = realm_game_ms(room->realm);
    const struct visit *visit;
    DL_FOREACH (room->visits, visit) {
        if (screen_next_change_ms(visit->screen, &room->loft) > now_ms)
            continue;
        struct change change;
        room_begin_change(room, &change);
        screen_follow_pet(visit->screen, &change, now_ms);
        room_apply_and_tell(room, &change);
    }
}

// From the clock each time, so that lateness never adds up.
void room_set_alarm(struct room *room)
{
    const struct realm *realm = room->realm;
    int64_t delay_ms = realm_real_ms_until(realm, day_next_tick_ms(&room->loft), 1);
    const struct visit *visit;
    DL_FOREACH (room->visits, visit) {
        int64_t due_ms = screen_next_change_ms(visit->screen, &room->loft);
        int64_t pet_delay_ms = realm_real_ms_until(realm, due_ms, PET_UPDATES_APART_MS);
        delay_ms = pet_delay_ms < delay_ms ? pet_delay_ms : delay_ms;
    }
    realm->host.alarm_set(room->alarm, delay_ms);
}

static void ring(void *owner)
{
    struct room *room = owner;
    room_run_due_ticks(room);
    run_watched_pets(room);
    room_set_alarm(room);
}

void room_hear(struct room *room)
{
    room->heard_on_day = room->loft.day;
    room->mail_in_doubt = 0;
}

void room_recover_mail(struct room *room)
{
    if (room->mail_in_doubt == 0)
        return;
    struct change change;
    room_begin_change(room, &change);
    change.loft.unread_mail += room->mail_in_doubt;
    room->mail_in_doubt = 0;
    room_apply_and_tell(room, &change);
}

struct room *room_wake(struct realm *realm, int64_t player_id, cJSON **events)
{
    struct loft loft;
    if (!damage_load_loft(realm, player_id, &loft))
        return NULL;
    struct room *room = memory_new(sizeof *room);
    room->player_id = player_id;
    room->realm = realm;
    room->loft = loft;
    HASH_ADD(hh, realm->rooms, player_id, sizeof player_id, room);

    struct change change;
    room_begin_change(room, &change);
    catch_up(&change, realm_game_ms(realm));
    change.loft.awake_in_run = realm->row.run;
    *events = events_json(&change, VIEWER_KEEPER);
    save_and_keep(room, &change, NULL);

    room->alarm = realm->host.alarm_new(realm->host.context, ring, room);
    room_set_alarm(room);
    return room;
}

void room_sleep(struct room *room)
{
    struct realm *realm = room->realm;
    struct change change;
    room_recover_mail(room);
    room_begin_change(room, &change);
    day_stop(&change.loft, realm_game_ms(realm));
    if (room->heard_on_day < room->loft.day)
        change.loft.cut_off_on_day = room->heard_on_day;
    change.loft.awake_in_run = 0;
    save_and_keep(room, &change, NULL);

    realm->host.alarm_free(room->alarm);
    HASH_DEL(realm->rooms, room);
    loft_free(&room->loft);
    free(room);
}
