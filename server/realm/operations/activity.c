#include "realm/operations/activity.h"

#include "realm/damage.h"
#include "realm/realm_private.h"
#include "store/admin/address_hashes.h"
#include "store/moderation/address_bans.h"

#include <string.h>

enum { INTERVAL_MS = 10 * 60 * 1000, BETWEEN_STEPS_MS = 20 };

void activity_save(struct realm *realm)
{
    struct activity_recorder *activity = &realm->activity;
    if (activity->unsaved.most_online || activity->unsaved.coins_made ||
        activity->unsaved.coins_sunk)
        statistics_add_to_hour(realm->store, activity->hour, activity->unsaved);
    activity->unsaved = (struct totals){0};
}

static struct totals *totals_at(struct realm *realm, int64_t unix_time)
{
    if (realm->activity.hour != unix_time / HOUR_SECONDS)
        activity_save(realm);
    realm->activity.hour = unix_time / HOUR_SECONDS;
    return &realm->activity.unsaved;
}

void activity_note_presence(struct realm *realm, int64_t player_id, int32_t *noted_day)
{
    int64_t now = realm_unix_time(realm);
    totals_add(totals_at(realm, now),
               (struct totals){.most_online = realm->metrics.players_online});
    if (*noted_day == now / DAY_SECONDS)
        return;
    *noted_day = (int32_t)(now / DAY_SECONDS);
    struct store_mark mark = store_mark(realm->store);
    statistics_count_visit(realm->store, player_id, now);
    damage_was_met(realm, mark, "visit");
}

// Its price passes from one keeper to another. Only its fee leaves the realm.
static bool is_part_of_deal(const struct payment *payment)
{
    return strcmp(payment->reason, "market_purchase") == 0 ||
           strcmp(payment->reason, "market_sale") == 0;
}

void activity_note_payments(struct realm *realm, const struct change *change)
{
    for (size_t i = 0; i < change->payment_count; i++) {
        const struct payment *payment = &change->payments[i];
        if (is_part_of_deal(payment))
            continue;
        struct totals *totals = totals_at(realm, realm_unix_time(realm));
        if (payment->amount < 0 || payment->refundable)
            totals->coins_sunk -= payment->amount;
        else
            totals->coins_made += payment->amount;
    }
}

static void on_timer(void *owner)
{
    struct realm *realm = owner;
    struct store_mark mark = store_mark(realm->store);
    bool has_more = address_hashes_expire(realm->store, realm_unix_time(realm));
    damage_was_met(realm, mark, "expiry");
    mark = store_mark(realm->store);
    address_bans_expire(realm->store, realm_unix_time(realm));
    damage_was_met(realm, mark, "expiry");
    activity_save(realm);
    realm->host.timer_set(realm->activity.timer, has_more ? BETWEEN_STEPS_MS : INTERVAL_MS);
}

void activity_start(struct realm *realm)
{
    realm->activity.timer = realm->host.timer_new(realm->host.context, on_timer, realm);
    realm->host.timer_set(realm->activity.timer, 0);
}

void activity_stop(struct realm *realm)
{
    activity_save(realm);
    if (realm->activity.timer)
        realm->host.timer_free(realm->activity.timer);
    realm->activity.timer = NULL;
}

const struct activity_recorder *activity_of(const struct realm *realm)
{
    return &realm->activity;
}
