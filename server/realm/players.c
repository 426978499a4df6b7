// What is done to a player from outside their own commands: by the HTTP API, an admin or time.

#include "store/players.h"

#include "game/core/founding.h"
#include "game/market/market.h"
#include "realm/heat_scheduler.h"
#include "realm/offline_change.h"
#include "store/lofts.h"
#include "views/state.h"

#include <sodium/randombytes.h>
#include <utlist.h>

enum { GUEST_LIFE_SECONDS = 180 * 24 * 60 * 60, GUESTS_EXPIRED_AT_ONCE = 50 };

int64_t realm_add_guest(struct realm *realm)
{
    struct dice_key key;
    randombytes_buf(&key, sizeof key);
    struct change change;
    founding_begin(&change, key, realm->row.last_bird_id);
    realm->row.last_bird_id = change.last_bird_id;

    struct differences everything;
    loft_compare(NULL, &change.loft, &everything);
    int64_t now = realm_unix_time(realm);
    int64_t player_id = players_add_guest(realm->store, now);
    lofts_save(realm->store, player_id, &change, &everything, now);
    return player_id;
}

// By the steady clock, so that neither downtime nor a wrong date counts against a guest.
static void count_time_served(struct realm *realm)
{
    int64_t served_s =
        (realm_machine_time(realm).steady_us - realm->clock.start.steady_us) / 1000000;
    if (served_s > realm->counted_s)
        players_count_time_served(realm->store, served_s - realm->counted_s);
    realm->counted_s = served_s;
}

void realm_expire_guests(struct realm *realm)
{
    count_time_served(realm);
    int64_t now = realm_unix_time(realm);
    int64_t ids[GUESTS_EXPIRED_AT_ONCE];
    size_t count =
        players_find_absent_guests(realm->store, now, GUEST_LIFE_SECONDS, ids, ARRAY_LENGTH(ids));
    for (size_t i = 0; i < count; i++) {
        if (room_find(realm, ids[i]))
            players_set_seen(realm->store, ids[i], now);
        else
            realm_delete_player(realm, ids[i]);
    }
}

void realm_show_player(struct realm *realm, const struct player *player)
{
    bool is_seen = room_find(realm, player->id) || audience_find(realm, SUBJECT_LOFT, player->id);
    struct errand errand;
    if (!is_seen || !errand_begin(&errand, realm, player->id))
        return;
    room_tell(errand.room, (struct news){.patch = state_of_player(player)}, NULL);
    cJSON *patch = cJSON_CreateObject();
    json_put_text(json_put_object(patch, "keeper"), "name", player->name);
    room_tell_visitors(errand.room, (struct news){.patch = patch});
    errand_drop(&errand);
}

enum which_visits { OF_THIS_LOGIN, OF_OTHER_LOGINS };

static void end_visits(struct realm *realm, int64_t player_id, enum which_visits which,
                       int64_t login_id, enum dismissal why)
{
    const struct room *room = room_find(realm, player_id);
    struct visit *visit, *next;
    DL_FOREACH_SAFE (room ? room->visits : NULL, visit, next) {
        if ((visit->login_id == login_id) == (which == OF_THIS_LOGIN))
            visit_dismiss(visit, why);
    }
}

static void end_all_visits(struct realm *realm, int64_t player_id, enum dismissal why)
{
    end_visits(realm, player_id, OF_OTHER_LOGINS, 0, why);
}

void realm_log_out(struct realm *realm, int64_t player_id, int64_t login_id, enum dismissal why)
{
    players_delete_login(realm->store, login_id);
    end_visits(realm, player_id, OF_THIS_LOGIN, login_id, why);
}

void realm_set_password(struct realm *realm, int64_t player_id, const char *hash,
                        int64_t kept_login_id)
{
    players_set_password(realm->store, player_id, hash);
    players_delete_other_logins(realm->store, player_id, kept_login_id);
    end_visits(realm, player_id, OF_OTHER_LOGINS, kept_login_id, DISMISSED_PASSWORD_CHANGED);
}

void realm_ban_player(struct realm *realm, int64_t player_id, const char *reason)
{
    players_set_ban(realm->store, player_id, reason);
    end_all_visits(realm, player_id, DISMISSED_BANNED);

    struct errand errand;
    if (!errand_begin(&errand, realm, player_id))
        return;
    market_withdraw_all(&errand.change.loft);
    errand_finish(&errand);
}

static void tell_visitors_it_is_gone(const struct room *room)
{
    const struct audience *visitors = audience_find(room->realm, SUBJECT_LOFT, room->player_id);
    if (!visitors)
        return;
    cJSON *news = visit_news_json(room->player_id, room->loft.day_ms, (struct news){0});
    json_put_boolean(news, "gone", true);
    audience_tell(visitors, "visit", news);
}

void realm_delete_player(struct realm *realm, int64_t player_id)
{
    end_all_visits(realm, player_id, DISMISSED_DELETED);
    struct errand errand;
    if (!errand_begin(&errand, realm, player_id)) {
        players_delete(realm->store, player_id); // whose loft is set aside
        return;
    }
    stalls_forget(&realm->stalls, &errand.room->loft);
    tell_visitors_it_is_gone(errand.room);
    players_delete(realm->store, player_id);
    FOR_EACH_BIRD (bird, &errand.room->loft)
        steward_show(realm, bird->heat);
    errand_drop(&errand);
}

int64_t realm_grant(struct realm *realm, int64_t player_id, int64_t coins)
{
    struct errand errand;
    if (!errand_begin(&errand, realm, player_id))
        return -1;
    change_pay(&errand.change, "grant", coins);
    change_emit(&errand.change, EVENT_GRANTED, NULL)->amount = coins;
    errand_finish(&errand);
    return errand.change.loft.coins;
}

void realm_announce(struct realm *realm, const char *text)
{
    for (struct room *room = realm->rooms; room; room = room->hh.next) {
        struct change change;
        room_begin_change(room, &change);
        change_emit(&change, EVENT_ANNOUNCEMENT, NULL)->detail = text;
        room_apply_and_tell(room, &change);
        json_reset(); // or the arena would grow with the number of players
    }
}
