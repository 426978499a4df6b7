#include "realm/players.h"

#include "game/core/founding.h"
#include "game/core/news.h"
#include "realm/chat.h"
#include "realm/heat_scheduler.h"
#include "realm/offline_change.h"
#include "realm/operations/activity.h"
#include "realm/realm_private.h"
#include "realm/session.h"
#include "realm/street/membership.h"
#include "store/accounts/players.h"
#include "store/accounts/recovery.h"
#include "store/deferred/write_back.h"
#include "store/lofts.h"
#include "views/state.h"

#include <sodium/randombytes.h>
#include <utlist.h>

enum { GUEST_LIFE_SECONDS = 180 * 24 * 60 * 60 };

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
    activity_note_payments(realm, &change);
    statistics_count_account(realm->store, now);
    return player_id;
}

// By the steady clock, so that neither downtime nor a wrong date counts against a guest.
static void count_time_served(struct realm *realm)
{
    int64_t served_s = realm_uptime_s(realm);
    if (served_s > realm->counted_s)
        players_count_time_served(realm->store, served_s - realm->counted_s);
    realm->counted_s = served_s;
}

size_t realm_find_expired_guests(struct realm *realm, int64_t ids[GUESTS_EXPIRED_AT_ONCE])
{
    count_time_served(realm);
    int64_t now = realm_unix_time(realm);
    size_t absent = players_find_absent_guests(realm->store, now, GUEST_LIFE_SECONDS, ids,
                                               GUESTS_EXPIRED_AT_ONCE);
    size_t expired = 0;
    for (size_t i = 0; i < absent; i++) {
        if (awake_loft_find(realm, ids[i]))
            players_set_seen(realm->store, ids[i], now);
        else
            ids[expired++] = ids[i];
    }
    return expired;
}

void realm_show_player(struct realm *realm, const struct player *player)
{
    bool is_seen = awake_loft_find(realm, player->id) || topic_find(realm, TOPIC_LOFT, player->id);
    struct offline_change offline;
    if (!is_seen || !offline_change_begin(&offline, realm, player->id))
        return;
    awake_loft_tell(offline.target, (struct update){.patch = state_whole(player, NULL)}, NULL);
    cJSON *patch = cJSON_CreateObject();
    json_put_text(json_put_object(patch, "keeper"), "name", player->name);
    awake_loft_tell_visitors(offline.target, (struct update){.patch = json_print(patch)});
    offline_change_drop(&offline);
}

enum which_sessions { OF_THIS_LOGIN, OF_OTHER_LOGINS };

static void close_sessions(struct realm *realm, int64_t player_id, enum which_sessions which,
                           int64_t login_id, enum close_reason why)
{
    const struct awake_loft *awake = awake_loft_find(realm, player_id);
    struct session *session, *next;
    DL_FOREACH_SAFE (awake ? awake->sessions : NULL, session, next) {
        if ((session->login_id == login_id) == (which == OF_THIS_LOGIN))
            session_close(session, why);
    }
}

static void close_all_sessions(struct realm *realm, int64_t player_id, enum close_reason why)
{
    close_sessions(realm, player_id, OF_OTHER_LOGINS, 0, why);
}

void realm_log_out(struct realm *realm, int64_t player_id, int64_t login_id, enum close_reason why)
{
    players_delete_login(realm->store, login_id);
    close_sessions(realm, player_id, OF_THIS_LOGIN, login_id, why);
}

void realm_log_out_others(struct realm *realm, int64_t player_id, int64_t kept_login_id,
                          enum close_reason why)
{
    players_delete_other_logins(realm->store, player_id, kept_login_id);
    login_links_delete(realm->store, player_id);
    close_sessions(realm, player_id, OF_OTHER_LOGINS, kept_login_id, why);
}

void realm_set_password(struct realm *realm, int64_t player_id, const char *hash,
                        int64_t kept_login_id, enum close_reason why)
{
    players_set_password(realm->store, player_id, hash);
    realm_log_out_others(realm, player_id, kept_login_id, why);
}

bool realm_login_is_online(struct realm *realm, int64_t player_id, int64_t login_id)
{
    const struct awake_loft *awake = awake_loft_find(realm, player_id);
    const struct session *session;
    DL_SEARCH_SCALAR(awake ? awake->sessions : NULL, session, login_id, login_id);
    return session != NULL;
}

// The topic ends with that, so that they hear nothing of a loft that comes back.
static void send_visitors_away(struct realm *realm, int64_t player_id, int32_t day_ms)
{
    struct topic *visitors = topic_find(realm, TOPIC_LOFT, player_id);
    if (!visitors)
        return;
    cJSON *update = visit_update_json(player_id, day_ms, (struct update){0});
    json_put_boolean(update, "gone", true);
    topic_publish(visitors, "visit", update);
    while ((visitors = topic_find(realm, TOPIC_LOFT, player_id)))
        topic_unsubscribe(visitors->subscribers);
}

bool realm_hide_player(struct realm *realm, int64_t player_id, enum close_reason why,
                       struct offline_change *offline)
{
    close_all_sessions(realm, player_id, why);
    street_remove_keeper(realm, player_id);
    if (chat_count_lines(realm->store, player_id))
        chat_tell_of_unsaid(realm, player_id);
    if (!offline_change_begin(offline, realm, player_id))
        return false;
    offer_index_forget(&realm->offers, &offline->target->loft);
    send_visitors_away(realm, player_id, offline->target->loft.day_ms);
    return true;
}

void realm_delete_player(struct realm *realm, int64_t player_id)
{
    struct offline_change offline;
    bool is_loaded = realm_hide_player(realm, player_id, CLOSE_DELETED, &offline);
    players_delete(realm->store, player_id);
    if (!is_loaded)
        return;
    heat_scheduler_publish_heats_of(realm, &offline.target->loft);
    offline_change_drop(&offline);
}

// As news even to a loft that sleeps, so that it opens the away report.
static void send_as_news(struct offline_change *offline)
{
    if (offline->target == &offline->asleep)
        news_number(&offline->change);
    offline_change_finish(offline);
}

bool realm_write_to(struct realm *realm, int64_t player_id, const char *text)
{
    struct offline_change offline;
    if (!offline_change_begin(&offline, realm, player_id))
        return false;
    change_emit(&offline.change, EVENT_LETTER, NULL)->detail = text;
    send_as_news(&offline);
    return true;
}

int64_t realm_take_coins(struct realm *realm, int64_t player_id, int64_t coins)
{
    struct offline_change offline;
    if (!offline_change_begin(&offline, realm, player_id))
        return -1;
    int64_t had = offline.change.loft.coins;
    if (coins > had) {
        offline_change_drop(&offline);
        return had;
    }
    change_pay(&offline.change, "taken", -coins);
    change_emit(&offline.change, EVENT_COINS_TAKEN, NULL)->amount = coins;
    send_as_news(&offline);
    return had;
}

void realm_sync_loft(struct realm *realm, int64_t player_id)
{
    struct awake_loft *awake = awake_loft_find(realm, player_id);
    if (awake)
        awake_loft_save_clock(awake);
    write_back_loft(realm->store, player_id);
}

void realm_sync_all(struct realm *realm)
{
    for (struct awake_loft *awake = realm->awake_lofts; awake; awake = awake->hh.next)
        awake_loft_save_clock(awake);
    write_back_all(realm->store);
}

int64_t realm_grant(struct realm *realm, int64_t player_id, int64_t coins)
{
    struct offline_change offline;
    if (!offline_change_begin(&offline, realm, player_id))
        return -1;
    change_pay(&offline.change, "grant", coins);
    change_emit(&offline.change, EVENT_GRANTED, NULL)->amount = coins;
    offline_change_finish(&offline);
    return offline.change.loft.coins;
}
