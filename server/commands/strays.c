// Commands for catching strays at the Trap, and for deciding on a ringed one.

#include "commands/deal.h"
#include "commands/handlers.h"
#include "commands/rings.h"
#include "game/strays/ringed.h"
#include "store/accounts/players.h"

bool handle_trap_begin(struct call *call)
{
    return trap_begin(call->change);
}

bool handle_trap_practise(struct call *call)
{
    return trap_practise(call->change);
}

bool handle_trap_play(struct call *call, const struct trap_play_args *args)
{
    if (call->change->loft.attempt.drawn)
        return call_play_for_drawn_bird(call, args->move);
    return trap_play(call->change, args->move);
}

bool handle_trap_autoplay(struct call *call)
{
    return trap_autoplay(call->change);
}

static bool decide_on_ringed(struct call *call, bool keep)
{
    const struct loft *loft = &call->change->loft;
    if (!ringed_is_waiting(loft, &call->change->refusal))
        return false;
    if (!players_find_by_id(call->store, loft->stray.ringed_keeper, &(struct account){0})) {
        if (keep)
            return ringed_keep_from_former_keeper(call->change);
        ringed_send_to_former_keeper(call->change);
        return true;
    }
    struct deal deal;
    deal_begin(&deal, call, loft->stray.ringed_keeper, loft->stray.ringed_bird);
    if (!ringed_is_still_lost(&deal.offline.change.loft, deal.bird)) {
        ringed_miss(call->change);
        deal_end(&deal, false);
        return true;
    }
    if (keep)
        return deal_end(&deal, ringed_keep(deal.here, deal.there, deal.bird));
    return deal_end(&deal, ringed_send_home(deal.here, deal.there, deal.bird));
}

bool handle_ringed_send_home(struct call *call, const struct ringed_send_home_args *args)
{
    (void)args;
    return decide_on_ringed(call, false);
}

bool handle_ringed_keep(struct call *call)
{
    return decide_on_ringed(call, true);
}
