// Commands for a bird drawn from a neighbour's kit: its game at the Trap, sending it home, the
// clutch from it, and the wall of rings.

#include "commands/rings.h"
#include "commands/breeding.h"
#include "commands/handlers.h"
#include "realm/directory.h"
#include "realm/offline_change.h"
#include "realm/street/membership.h"
#include "store/lineage.h"
#include "store/street/rings.h"
#include "views/rings.h"

enum { RINGS_LISTED = 24 };

static bool find_drawn(const struct call *call, int64_t id, enum drawn_stage stage,
                       struct drawn_bird *drawn)
{
    bool found = rings_find(call->store, call->player_id, id, drawn);
    return drawn_bird_is(found ? drawn : NULL, stage, &call->change->refusal);
}

static void tell_keeper(const struct call *call, const struct drawn_bird *drawn)
{
    struct offline_change offline;
    if (!drawn->keeper_id || !offline_change_begin(&offline, call->realm, drawn->keeper_id))
        return;
    struct player winner = call_player(call);
    drawn_bird_tell_keeper(&offline.change, drawn, &winner);
    offline_change_finish(&offline);
}

static void save_and_tell(const struct call *call, const struct drawn_bird *drawn)
{
    tell_keeper(call, drawn);
    rings_save_stage(call->store, call->player_id, drawn);
}

bool handle_drawn_begin(struct call *call, const struct drawn_begin_args *args)
{
    struct drawn_bird drawn;
    if (!find_drawn(call, args->bird, DRAWN_WAITING, &drawn) ||
        !drawn_bird_begin_game(call->change, &drawn))
        return false;
    rings_save_stage(call->store, call->player_id, &drawn);
    return true;
}

bool call_play_for_drawn_bird(struct call *call, enum trap_move move)
{
    struct drawn_bird drawn;
    if (!find_drawn(call, call->change->loft.attempt.bird, DRAWN_AT_TRAP, &drawn) ||
        !drawn_bird_play(call->change, &drawn, move))
        return false;
    if (drawn.stage == DRAWN_CAUGHT)
        save_and_tell(call, &drawn);
    else if (drawn.stage == DRAWN_GOT_AWAY)
        rings_save_stage(call->store, call->player_id, &drawn);
    return true;
}

bool handle_drawn_send_home(struct call *call, const struct drawn_send_home_args *args)
{
    struct drawn_bird drawn;
    if (!find_drawn(call, args->bird, DRAWN_CAUGHT, &drawn))
        return false;
    if (!street_add_point(call->realm, call->player_id))
        return refuse(&call->change->refusal, "not_on_street",
                      "A point needs a street's table. Join a street, or breed from the bird.");
    drawn_bird_send_home(call->change, &drawn);
    save_and_tell(call, &drawn);
    return true;
}

// The pairing points at the parent.
struct clutch {
    struct drawn_bird drawn;
    struct bird parent;
    struct pairing pairing;
};

static bool find_clutch(const struct call *call, int64_t id, int64_t mate, struct clutch *clutch)
{
    if (!find_drawn(call, id, DRAWN_CAUGHT, &clutch->drawn))
        return false;
    clutch->parent = drawn_bird_as_parent(&clutch->drawn);
    return nest_find_mate(call->change, &clutch->parent, clutch->drawn.mix, mate, &clutch->pairing);
}

bool handle_drawn_preview(struct call *call, const struct drawn_preview_args *args)
{
    struct clutch clutch;
    if (!find_clutch(call, args->bird, args->mate, &clutch))
        return false;
    call_preview_pairing(call, &clutch.pairing);
    return true;
}

bool handle_drawn_pair(struct call *call, const struct drawn_pair_args *args)
{
    struct clutch clutch;
    if (!find_clutch(call, args->bird, args->mate, &clutch))
        return false;
    call_find_inbreeding(call, &clutch.pairing);
    if (!drawn_bird_pair(call->change, &clutch.drawn, &clutch.pairing))
        return false;

    save_and_tell(call, &clutch.drawn);
    if (clutch.drawn.keeper_id)
        lineage_credit_loan(call->store, &call->change->loft,
                            (struct loan){clutch.drawn.keeper_id, clutch.parent.id});
    call->made_deal = true; // so that the real bird's pedigree finds these chicks
    return true;
}

static void put_drawn(struct call *call, const char *key, int64_t player_id, const int64_t *ids,
                      size_t count)
{
    call->result = cJSON_CreateObject();
    cJSON *list = json_put_array(call->result, key);
    for (size_t i = 0; i < count; i++) {
        struct drawn_bird drawn;
        if (rings_find(call->store, player_id, ids[i], &drawn))
            cJSON_AddItemToArray(list, drawn_bird_json(&drawn));
    }
}

bool handle_drawn_read(struct call *call)
{
    int64_t ids[DRAWN_AT_LOFT_MAX];
    size_t count = rings_at_loft(call->store, call->player_id, ids);
    put_drawn(call, "drawn", call->player_id, ids, count);
    return true;
}

bool handle_rings_read(struct call *call, const struct rings_read_args *args)
{
    int64_t keeper_id = args->has_keeper ? args->keeper : call->player_id;
    if (!directory_find_keeper(call->store, keeper_id, &(struct account){0}))
        return refuse(&call->change->refusal, "no_such_keeper",
                      "There is no such keeper in this realm.");

    int64_t ids[RINGS_LISTED + 1];
    size_t count =
        rings_on_wall(call->store, keeper_id, args->has_before ? args->before : INT64_MAX, ids,
                      ARRAY_LENGTH(ids));
    bool has_more = count > RINGS_LISTED;
    put_drawn(call, "rings", keeper_id, ids, has_more ? RINGS_LISTED : count);
    if (has_more)
        json_put_id(call->result, "next", ids[RINGS_LISTED - 1]);
    return true;
}
