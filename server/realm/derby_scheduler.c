#include "realm/derby_scheduler.h"

#include "realm/chat.h"
#include "realm/damage.h"
#include "realm/offline_change.h"
#include "realm/realm_private.h"
#include "store/contests/derbies.h"

// In one turn of the loop: as many lofts as a heat has.
enum { ARRIVALS_AT_ONCE = HEAT_SIZE };

// False if the loft is set aside.
static bool deliver(struct realm *realm, struct derby derby, const struct runner *runner)
{
    struct offline_change offline;
    if (!offline_change_begin(&offline, realm, runner->keeper_id))
        return false;
    derby_come_home(&offline.change, runner, derby.bird_count);
    offline_change_finish(&offline);
    return true;
}

static void clock_in(struct realm *realm, struct derby derby, const struct runner *runner)
{
    bool has_loft = runner->keeper_id && !runner->keeper_has_left;
    bool is_owed = has_loft && !deliver(realm, derby, runner);
    derbies_clock_in(realm->store, derby.season, runner->place, is_owed);
    if (has_loft && runner->place == 1)
        chat_tell_news(realm, runner->keeper_id, "won the Derby of season %d with %s.",
                       derby.season, runner->name);
}

static void start(struct realm *realm, struct derby derby)
{
    struct runner rivals[RIVAL_LOFTS];
    derby_roll_rivals(&realm->row.dice_key, derby.season, rivals);
    derbies_start(realm->store, derby.season, rivals);
}

// A Derby that cannot be read waits until the realm is next started, or somebody enters one.
static void on_timer(void *owner)
{
    struct realm *realm = owner;
    struct runner arrivals[ARRIVALS_AT_ONCE];
    struct store_mark mark = store_mark(realm->store);
    struct derby derby = derbies_next(realm->store);
    size_t count = derby.phase == PHASE_RUNNING ? derbies_read_arrivals(realm->store, derby.season,
                                                                        arrivals, ARRIVALS_AT_ONCE)
                                                : 0;
    if (damage_was_met(realm, mark, "derby") || !derby.season)
        return;

    for (size_t i = 0; i < count; i++)
        clock_in(realm, derby, &arrivals[i]);
    if (derby.phase == PHASE_RUNNING && count < ARRIVALS_AT_ONCE)
        derbies_mark_settled(realm->store, derby.season);
    if (derby.phase == PHASE_OPEN && realm_game_ms(realm) >= derby_starts_ms(derby.season))
        start(realm, derby);
    derby_scheduler_set_timer(realm);
}

void derby_scheduler_set_timer(struct realm *realm)
{
    struct store_mark mark = store_mark(realm->store);
    struct derby derby = derbies_next(realm->store);
    if (!damage_was_met(realm, mark, "derby") && realm->derby_timer && derby.season)
        realm->host.timer_set(realm->derby_timer,
                              realm_real_ms_until(realm, derby_starts_ms(derby.season), 1));
}

void derby_scheduler_deliver_late(struct realm *realm, int64_t player_id)
{
    for (int32_t season; (season = derbies_take_owed(realm->store, player_id));) {
        struct runner runner;
        struct store_mark mark = store_mark(realm->store);
        struct derby derby = derbies_find(realm->store, season);
        bool is_read = derbies_read_runner_of(realm->store, season, player_id, &runner);
        if (!damage_was_met(realm, mark, "derby") && is_read)
            deliver(realm, derby, &runner);
    }
}

void derby_scheduler_start(struct realm *realm)
{
    realm->derby_timer = realm->host.timer_new(realm->host.context, on_timer, realm);
    derby_scheduler_set_timer(realm);
}

void derby_scheduler_stop(struct realm *realm)
{
    if (realm->derby_timer)
        realm->host.timer_free(realm->derby_timer);
    realm->derby_timer = NULL;
}
