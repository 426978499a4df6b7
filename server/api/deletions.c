#include "api/deletions.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "realm/players.h"
#include "store/history.h"

#include <stdlib.h>
#include <utlist.h>

static void finish(const struct deletions *deletions, struct deletion *deletion)
{
    if (deletion->player_id)
        realm_delete_player(deletions->realm, deletion->player_id);
    deletion->done(deletion);
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static void take_step(uv_idle_t *idle)
{
    struct deletions *deletions = idle->data;
    struct deletion *first = deletions->queue;
    if (first->player_id && history_shorten(realm_store(deletions->realm), first->player_id))
        return;
    deletions->queue = first->next;
    if (!deletions->queue)
        uv_close((uv_handle_t *)idle, free_handle);
    finish(deletions, first);
    scratch_reset();
}

static void enqueue(struct deletions *deletions, struct deletion *deletion)
{
    if (!deletions->queue) {
        uv_idle_t *idle = memory_new(sizeof *idle);
        uv_idle_init(deletions->loop, idle);
        idle->data = deletions;
        uv_idle_start(idle, take_step);
    }
    LL_APPEND(deletions->queue, deletion);
}

void deletions_submit(struct deletions *deletions, struct deletion *deletion)
{
    if (history_shorten(realm_store(deletions->realm), deletion->player_id))
        enqueue(deletions, deletion);
    else
        finish(deletions, deletion);
}

static void free_deletion(struct deletion *deletion)
{
    free(deletion);
}

void deletions_start(struct deletions *deletions, struct realm *realm, int64_t player_id)
{
    if (!deletions) {
        realm_delete_player(realm, player_id);
        return;
    }
    struct deletion *deletion = memory_new(sizeof *deletion);
    *deletion = (struct deletion){.player_id = player_id, .done = free_deletion};
    deletions->started++;
    enqueue(deletions, deletion);
}

void deletions_await(struct deletions *deletions, struct deletion *waiter)
{
    waiter->player_id = 0;
    enqueue(deletions, waiter);
}
