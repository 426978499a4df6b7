#include "realm/activity.h"

#include "realm/damage.h"
#include "realm/realm_private.h"
#include "store/admin/address_hashes.h"

enum { INTERVAL_MS = 10 * 60 * 1000, BETWEEN_STEPS_MS = 20 };

static void on_timer(void *owner)
{
    struct realm *realm = owner;
    struct store_mark mark = store_mark(realm->store);
    bool has_more = address_hashes_expire(realm->store, realm_unix_time(realm));
    damage_was_met(realm, mark, "expiry");
    realm->host.timer_set(realm->activity_timer, has_more ? BETWEEN_STEPS_MS : INTERVAL_MS);
}

void activity_start(struct realm *realm)
{
    realm->activity_timer = realm->host.timer_new(realm->host.context, on_timer, realm);
    realm->host.timer_set(realm->activity_timer, 0);
}

void activity_stop(struct realm *realm)
{
    if (realm->activity_timer)
        realm->host.timer_free(realm->activity_timer);
    realm->activity_timer = NULL;
}
