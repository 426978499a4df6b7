#include "realm/write_back_timer.h"

#include "realm/realm_private.h"
#include "store/deferred/write_back.h"

static int64_t steady_ms(const struct realm *realm)
{
    return realm_machine_time(realm).steady_us / 1000;
}

static void on_timer(void *owner)
{
    struct realm *realm = owner;
    int64_t delay_ms = write_back_step(realm->store, steady_ms(realm));
    if (delay_ms != WRITE_BACK_DONE)
        realm->host.timer_set(realm->write_back_timer, delay_ms);
}

void write_back_timer_start(struct realm *realm)
{
    realm->write_back_timer = realm->host.timer_new(realm->host.context, on_timer, realm);
}

void write_back_timer_stop(struct realm *realm)
{
    if (realm->write_back_timer)
        realm->host.timer_free(realm->write_back_timer);
    realm->write_back_timer = NULL;
    write_back_set_deferring(realm->store, false, steady_ms(realm));
    write_back_all(realm->store);
}

void write_back_timer_follow_load(struct realm *realm)
{
    bool should_defer =
        realm->defer_writes_from > 0 && realm->metrics.players_online >= realm->defer_writes_from;
    if (!realm->write_back_timer || should_defer == realm->defers_writes)
        return;
    realm->defers_writes = should_defer;
    write_back_set_deferring(realm->store, should_defer, steady_ms(realm));
    realm->host.timer_set(realm->write_back_timer, 1);
}
