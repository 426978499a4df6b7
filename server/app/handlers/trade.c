#include "app/handlers/trade.h"

#include "app/handlers/caller.h"
#include "app/realm/errand.h"
#include "game/world/ringed.h"
#include "protocol/birds.h"
#include "store/lineage.h"
#include "store/trade.h"

#include <string.h>

// The caller, and the keeper of a bird in another loft.
struct meeting {
    struct player caller;
    struct errand errand;
    struct party here, there;
    struct bird *bird; // in the errand's change; NULL if no loft has it now
};

static void meet(struct meeting *meeting, struct call *call, int64_t keeper_id, int64_t bird_id)
{
    struct errand *errand = &meeting->errand;
    meeting->caller = caller_of(call);
    meeting->here = (struct party){&meeting->caller, call->change};
    meeting->there = (struct party){&errand->player, &errand->change};
    meeting->bird = NULL;
    if (!errand_begin(errand, realm_of(call), keeper_id))
        return;
    meeting->bird = loft_bird(&errand->change.loft, bird_id);
    if (!meeting->bird)
        errand_drop(errand);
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
        errand_finish(&meeting->errand);
    } else if (meeting->bird) {
        errand_drop(&meeting->errand);
    }
    return agreed;
}

static bool admits(const struct call *call, const struct player *caller, struct refusal *refusal)
{
    return market_admits(caller, &call->change->loft, realm_of(call)->market_from_day, refusal);
}

static bool make_offer(struct call *call, enum bird_status offer)
{
    struct player caller = caller_of(call);
    return admits(call, &caller, &call->change->refusal) &&
           market_offer(call->change, call->arguments[0].id, offer, call->arguments[1].whole);
}

bool command_list(struct call *call)
{
    return make_offer(call, BIRD_LISTED);
}

bool command_offer_stud(struct call *call)
{
    return make_offer(call, BIRD_AT_STUD);
}

bool command_withdraw_offer(struct call *call)
{
    return market_withdraw(call->change, call->arguments[0].id);
}

// Whatever it returns, end the meeting with close_deal.
static bool meet_seller(struct meeting *meeting, struct call *call, enum bird_status offer)
{
    int64_t bird_id = call->arguments[0].id;
    int64_t seller_id = lineage_find_keeper(store_of(call), bird_id);
    meet(meeting, call, seller_id, bird_id);
    return admits(call, &meeting->caller, &call->change->refusal) &&
           market_has(meeting->bird, seller_id == caller_id(call), offer, &call->change->refusal);
}

static bool close_deal(struct meeting *meeting, struct call *call, bool agreed)
{
    if (agreed)
        trade_record_deal(store_of(call), loft_bird(&meeting->errand.room->loft, meeting->bird->id),
                          meeting->there.player->id, caller_id(call),
                          realm_unix_time(realm_of(call)));
    return part(meeting, agreed);
}

bool command_buy_listed(struct call *call)
{
    struct meeting meeting;
    bool agreed = meet_seller(&meeting, call, BIRD_LISTED) &&
                  market_sell(meeting.here, meeting.there, meeting.bird, call->arguments[1].whole);
    return close_deal(&meeting, call, agreed);
}

bool command_hire_stud(struct call *call)
{
    struct meeting meeting;
    struct pairing pairing;
    bool agreed = meet_seller(&meeting, call, BIRD_AT_STUD) &&
                  nest_find_hen(call->change, meeting.bird, call->arguments[1].id, &pairing);
    if (agreed) {
        pairing.inbreeding = lineage_inbreeding(store_of(call), pairing.cock->id, pairing.hen->id);
        agreed = market_hire(meeting.here, meeting.there, &pairing, call->arguments[2].whole);
    }
    return close_deal(&meeting, call, agreed);
}

static bool decide_on_ringed(struct call *call, bool keep)
{
    const struct loft *loft = &call->change->loft;
    if (!ringed_is_waiting(loft, &call->change->refusal))
        return false;
    struct meeting meeting;
    meet(&meeting, call, loft->stray.ringed_keeper, loft->stray.ringed_bird);
    if (!ringed_is_still_lost(&meeting.errand.change.loft, meeting.bird)) {
        ringed_miss(call->change);
        part(&meeting, false);
        return true;
    }
    if (keep)
        return part(&meeting, ringed_keep(meeting.here, meeting.there, meeting.bird));
    ringed_send_home(meeting.here, meeting.there, meeting.bird);
    return part(&meeting, true);
}

bool command_send_home(struct call *call)
{
    return decide_on_ringed(call, false);
}

bool command_keep_ringed(struct call *call)
{
    return decide_on_ringed(call, true);
}

// In the order of the command table.
enum { OFFER, BREED, COLOUR, SEX, BY_POTENTIAL, PRICE_MOST, SORT, AFTER, BIRD, FIRST_STAT };

static struct search search_of(const struct argument *arguments)
{
    struct search search = {
        .at_stud = arguments[OFFER].word,
        .breed = argument_word_or(&arguments[BREED], SEARCH_ANY),
        .colour = argument_word_or(&arguments[COLOUR], SEARCH_ANY),
        .sex = argument_word_or(&arguments[SEX], SEARCH_ANY),
        .by_potential = arguments[BY_POTENTIAL].boolean,
        .price_most = arguments[PRICE_MOST].given ? arguments[PRICE_MOST].whole : MARKET_PRICE_MAX,
        .order = (enum search_order)arguments[SORT].word,
        .after = arguments[AFTER].id,
    };
    for (int stat = 0; stat < STAT_COUNT; stat++)
        search.least[stat] = (uint8_t)arguments[FIRST_STAT + stat].whole;
    return search;
}

static void append_listing(cJSON *list, struct store *store, int64_t id)
{
    struct bird bird;
    struct account seller;
    if (players_find_by_id(store, lineage_find_bird(store, id, &bird), &seller))
        cJSON_AddItemToArray(
            list, listing_json(&bird, &seller.player, trade_lofts_day(store, seller.player.id)));
    free((char *)bird.name);
}

static struct search_page page_of_bird(struct store *store, int64_t id)
{
    struct bird bird;
    if (!lineage_find_bird(store, id, &bird))
        return (struct search_page){0};
    free((char *)bird.name);
    return (struct search_page){.birds = {id}, .count = bird.price > 0, .total = bird.price > 0};
}

bool query_quote(struct call *call)
{
    int32_t price = (int32_t)call->arguments[0].whole;
    call->result = cJSON_CreateObject();
    json_put(call->result, "fee_share", json_rounded(MARKET_FEE_PERCENT / 100.0, 2));
    json_put_integer(call->result, "fee", market_fee(price));
    json_put_integer(call->result, "takings", price - market_fee(price));
    return true;
}

bool query_market(struct call *call)
{
    const struct stalls *stalls = &realm_of(call)->stalls;
    struct search search = search_of(call->arguments);
    struct search_page page = call->arguments[BIRD].given
                                  ? page_of_bird(store_of(call), call->arguments[BIRD].id)
                                  : search_run(&search, stalls->listings, stalls->count);

    call->result = cJSON_CreateObject();
    cJSON *list = json_put_array(call->result, "listings");
    for (size_t i = 0; i < page.count; i++)
        append_listing(list, store_of(call), page.birds[i]);
    json_put_integer(call->result, "total", page.total);
    if (page.next)
        json_put_id(call->result, "next", page.next);

    struct player caller = caller_of(call);
    struct refusal refusal;
    if (!admits(call, &caller, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}
