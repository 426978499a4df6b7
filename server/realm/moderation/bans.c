#include "realm/moderation/bans.h"

#include "base/log.h"
#include "realm/chat.h"
#include "realm/damage.h"
#include "realm/heat_scheduler.h"
#include "realm/offline_change.h"
#include "realm/players.h"
#include "realm/realm_private.h"
#include "store/moderation/bans.h"

#include <sys/param.h>

// A ban ends by the wall clock, which may be set meanwhile.
enum { WAIT_SECONDS_MAX = 60 };

static struct ban_end next_end(struct realm *realm)
{
    struct store_mark mark = store_mark(realm->store);
    struct ban_end next = bans_next_end(realm->store);
    return damage_was_met(realm, mark, "bans") ? (struct ban_end){0} : next;
}

static void set_timer(struct realm *realm)
{
    struct ban_end next = next_end(realm);
    int64_t seconds = MIN(next.until - realm_unix_time(realm), WAIT_SECONDS_MAX);
    if (realm->ban_timer && next.player_id)
        realm->host.timer_set(realm->ban_timer, seconds > 0 ? seconds * 1000 : 1);
}

void realm_ban_player(struct realm *realm, int64_t player_id, const char *reason, int64_t until)
{
    struct offline_change offline;
    bool is_loaded = realm_hide_player(realm, player_id, CLOSE_BANNED, &offline);
    bans_set(realm->store, player_id, reason, until);
    set_timer(realm);
    if (!is_loaded)
        return;
    heat_scheduler_publish_heats_of(realm, &offline.target->loft);
    offline_change_drop(&offline);
}

void realm_unban_player(struct realm *realm, int64_t player_id)
{
    bans_lift(realm->store, player_id);
    chat_tell_of_change_to(realm, player_id);
    struct offline_change offline;
    if (!offline_change_begin(&offline, realm, player_id))
        return;
    offer_index_recall(&realm->offers, &offline.target->loft);
    heat_scheduler_publish_heats_of(realm, &offline.target->loft);
    offline_change_drop(&offline);
}

// One at a time, so that a thousand which end together hold nobody up.
static void on_timer(void *owner)
{
    struct realm *realm = owner;
    struct ban_end next = next_end(realm);
    if (next.player_id && next.until <= realm_unix_time(realm)) {
        realm_unban_player(realm, next.player_id);
        LOG(LOG_INFO, "ban_ended", "player", json_decimal(next.player_id));
    }
    set_timer(realm);
}

void realm_start_ban_timer(struct realm *realm)
{
    realm->ban_timer = realm->host.timer_new(realm->host.context, on_timer, realm);
    set_timer(realm);
}

void realm_stop_ban_timer(struct realm *realm)
{
    if (realm->ban_timer)
        realm->host.timer_free(realm->ban_timer);
    realm->ban_timer = NULL;
}
