#include "commands/deal.h"

#include "base/scratch.h"
#include "store/deferred/write_back.h"

void deal_begin(struct deal *deal, struct call *call, int64_t keeper_id, int64_t bird_id)
{
    struct offline_change *offline = &deal->offline;
    deal->call = call;
    deal->caller = call_player(call);
    deal->here = (struct party){&deal->caller, call->change};
    deal->there = (struct party){&offline->player, &offline->change};
    deal->bird = NULL;
    if (!offline_change_begin(offline, call->realm, keeper_id))
        return;
    deal->bird = loft_bird(&offline->change.loft, bird_id);
    if (!deal->bird)
        offline_change_drop(offline);
}

// The caller's change outlasts the deal, and so needs its own copy of each name that it has from
// the other loft.
static void copy_names(struct change *change, int64_t bird_id)
{
    struct bird *bird = loft_bird(&change->loft, bird_id);
    if (bird)
        bird->name = scratch_copy_text(bird->name);
    for (struct event *event = change->events; event < change->events + change->event_count;
         event++) {
        event->name = scratch_copy_text(event->name);
        event->keeper = scratch_copy_text(event->keeper);
    }
}

bool deal_end(struct deal *deal, bool agreed)
{
    if (agreed) {
        copy_names(deal->here.change, deal->bird->id);
        offline_change_finish(&deal->offline);
        write_back_loft(deal->call->store, deal->offline.player.id);
        deal->call->made_deal = true;
    } else if (deal->bird) {
        offline_change_drop(&deal->offline);
    }
    return agreed;
}
