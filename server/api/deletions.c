#include "api/deletions.h"

#include "base/memory.h"
#include "protocol/json.h"
#include "realm/players.h"
#include "store/history.h"

#include <stdlib.h>
#include <utlist.h>

static void finish(const struct deletions *deletions, struct deletion *deletion)
{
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
    if (history_shorten(realm_store(deletions->realm), first->player_id))
        return;
    deletions->queue = first->next;
    finish(deletions, first);
    json_reset();
    if (!deletions->queue)
        uv_close((uv_handle_t *)idle, free_handle);
}

void deletions_submit(struct deletions *deletions, struct deletion *deletion)
{
    if (!history_shorten(realm_store(deletions->realm), deletion->player_id)) {
        finish(deletions, deletion);
        return;
    }
    if (!deletions->queue) {
        uv_idle_t *idle = memory_new(sizeof *idle);
        uv_idle_init(deletions->loop, idle);
        idle->data = deletions;
        uv_idle_start(idle, take_step);
    }
    LL_APPEND(deletions->queue, deletion);
}
