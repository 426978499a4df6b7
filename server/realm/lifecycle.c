#include "realm/lifecycle.h"

#include "base/decimal.h"
#include "base/log.h"
#include "realm/colour_register.h"
#include "realm/damage.h"
#include "realm/derby_scheduler.h"
#include "realm/heat_scheduler.h"
#include "realm/moderation/bans.h"
#include "realm/offline_change.h"
#include "realm/operations/activity.h"
#include "realm/operations/profile.h"
#include "realm/realm_private.h"
#include "realm/session.h"
#include "realm/street/scheduler.h"
#include "realm/write_back_timer.h"
#include "store/quarantine.h"

static void bring_back(struct realm *realm, int64_t player_id)
{
    struct offline_change offline;
    if (!offline_change_begin(&offline, realm, player_id))
        return;
    quarantine_remove(realm->store, player_id);
    heat_scheduler_bring_home_late(realm, &offline.change);
    offline_change_finish(&offline);
    derby_scheduler_deliver_late(realm, player_id);
    LOG(LOG_INFO, "loft_mended", "player", decimal_of(player_id).text);
}

// Lofts that have been mended come back, with what they missed meanwhile.
static void review_set_aside_lofts(struct realm *realm)
{
    for (int64_t id = 0; (id = quarantine_next(realm->store, id));) {
        struct loft loft;
        if (damage_review_loft(realm, id, &loft))
            bring_back(realm, id);
        loft_free(&loft);
    }
}

void realm_start(struct realm *realm)
{
    review_set_aside_lofts(realm);
    damage_load_offers(realm);
    realm_load_register(realm);
    profile_load(realm);
    heat_scheduler_start(realm);
    derby_scheduler_start(realm);
    street_scheduler_start(realm);
    realm_start_ban_timer(realm);
    write_back_timer_start(realm);
    activity_start(realm);
}

void realm_stop(struct realm *realm)
{
    heat_scheduler_stop(realm);
    derby_scheduler_stop(realm);
    street_scheduler_stop(realm);
    realm_stop_ban_timer(realm);
    while (realm->awake_lofts)
        session_close(realm->awake_lofts->sessions, CLOSE_STOPPING);
    activity_stop(realm);
    write_back_timer_stop(realm);
}
