#include "commands/trade.h"

#include "commands/caller.h"
#include "commands/offers.h"
#include "game/strays/ringed.h"
#include "realm/offline_change.h"
#include "store/lineage.h"
#include "store/market.h"

// The caller, and the keeper of a bird in another loft.
struct meeting {
    struct player caller;
    struct offline_change offline;
    struct party here, there;
    struct bird *bird; // in the offline change; NULL if no loft has it now
};

static void meet(struct meeting *meeting, struct call *call, int64_t keeper_id, int64_t bird_id)
{
    struct offline_change *offline = &meeting->offline;
    meeting->caller = caller_of(call);
    meeting->here = (struct party){&meeting->caller, call->change};
    meeting->there = (struct party){&offline->player, &offline->change};
    meeting->bird = NULL;
    if (!offline_change_begin(offline, realm_of(call), keeper_id))
        return;
    meeting->bird = loft_bird(&offline->change.loft, bird_id);
    if (!meeting->bird)
        offline_change_drop(offline);
}

// The caller's change outlasts the meeting, and so needs its own copy of each name that it has from
// the other loft.
static void copy_names(struct change *change, int64_t bird_id)
{
    struct bird *bird = loft_bird(&change->loft, bird_id);
    if (bird)
        bird->name = json_copy_text(bird->name);
    for (struct event *event = change->events; event < change->events + change->event_count;
         event++) {
        event->name = json_copy_text(event->name);
        event->keeper = json_copy_text(event->keeper);
    }
}

static bool part(struct meeting *meeting, bool agreed)
{
    if (agreed) {
        copy_names(meeting->here.change, meeting->bird->id);
        offline_change_finish(&meeting->offline);
    } else if (meeting->bird) {
        offline_change_drop(&meeting->offline);
    }
    return agreed;
}

// Whatever it returns, end the meeting with close_deal.
static bool meet_seller(struct meeting *meeting, struct call *call, enum bird_status offer)
{
    int64_t bird_id = call->arguments[0].id;
    int64_t seller_id = lineage_find_keeper(store_of(call), bird_id);
    meet(meeting, call, seller_id, bird_id);
    return caller_may_trade(call, &meeting->caller, &call->change->refusal) &&
           market_has(meeting->bird, seller_id == caller_id(call), offer, &call->change->refusal);
}

static bool close_deal(struct meeting *meeting, struct call *call, bool agreed)
{
    if (agreed)
        market_record_deal(
            store_of(call), loft_bird(&meeting->offline.target->loft, meeting->bird->id),
            meeting->there.player->id, caller_id(call), realm_unix_time(realm_of(call)));
    return part(meeting, agreed);
}

static bool is_within_purchases(const struct call *call)
{
    struct realm *realm = realm_of(call);
    const char *key = json_decimal(caller_id(call));
    int64_t now_us = realm_machine_time(realm).steady_us;
    if (throttle_take(&realm->purchases, key, now_us))
        return true;
    int minutes = (int)((throttle_wait_us(&realm->purchases, key, now_us) - 1) / 60000000) + 1;
    return refuse(&call->change->refusal, "too_fast",
                  "You have bought a great many birds at the market. Try again in %d minute%s.",
                  minutes, minutes > 1 ? "s" : "");
}

// The allowance is taken last, so that a purchase which is refused uses none of it.
bool command_buy_listed(struct call *call)
{
    struct meeting meeting;
    bool agreed = meet_seller(&meeting, call, BIRD_LISTED) &&
                  market_sell(meeting.here, meeting.there, meeting.bird) &&
                  is_within_purchases(call);
    return close_deal(&meeting, call, agreed);
}

static void credit_stud_keeper(const struct call *call, const struct pairing *pairing,
                               int64_t keeper_id)
{
    FOR_EACH_BIRD (bird, &call->change->loft) {
        if (bird->status == BIRD_EGG && bird->dam == pairing->hen->id)
            lineage_add_stud_keeper(store_of(call), bird->id, keeper_id);
    }
}

bool command_hire_stud(struct call *call)
{
    struct meeting meeting;
    struct pairing pairing;
    bool agreed = meet_seller(&meeting, call, BIRD_AT_STUD) &&
                  nest_find_hen(call->change, meeting.bird, call->arguments[1].id, &pairing);
    if (agreed) {
        pairing.inbreeding = lineage_inbreeding(store_of(call), pairing.cock->id, pairing.hen->id);
        agreed = market_hire(meeting.here, meeting.there, &pairing);
    }
    if (agreed)
        credit_stud_keeper(call, &pairing, meeting.there.player->id);
    return close_deal(&meeting, call, agreed);
}

static bool decide_on_ringed(struct call *call, bool keep)
{
    const struct loft *loft = &call->change->loft;
    if (!ringed_is_waiting(loft, &call->change->refusal))
        return false;
    if (!players_find_by_id(store_of(call), loft->stray.ringed_keeper, &(struct account){0})) {
        if (keep)
            return ringed_keep_from_former_keeper(call->change);
        ringed_send_to_former_keeper(call->change);
        return true;
    }
    struct meeting meeting;
    meet(&meeting, call, loft->stray.ringed_keeper, loft->stray.ringed_bird);
    if (!ringed_is_still_lost(&meeting.offline.change.loft, meeting.bird)) {
        ringed_miss(call->change);
        part(&meeting, false);
        return true;
    }
    if (keep)
        return part(&meeting, ringed_keep(meeting.here, meeting.there, meeting.bird));
    return part(&meeting, ringed_send_home(meeting.here, meeting.there, meeting.bird));
}

bool command_send_home(struct call *call)
{
    return decide_on_ringed(call, false);
}

bool command_keep_ringed(struct call *call)
{
    return decide_on_ringed(call, true);
}
