// Commands for the market: searching it, offering birds, buying them and hiring studs.

#include "game/market/market.h"
#include "base/decimal.h"
#include "commands/deal.h"
#include "commands/handlers.h"
#include "realm/directory.h"
#include "realm/offer_index.h"
#include "store/lineage.h"
#include "store/market.h"
#include "views/birds.h"

#include <assert.h>

static_assert((int)MARKET_LIST_PRICE_MAX == MARKET_PRICE_MAX &&
                  (int)STUD_OFFER_PRICE_MAX == MARKET_PRICE_MAX,
              "a loft with any price that the schema allows can be loaded");

static bool caller_may_trade(const struct call *call, const struct player *caller,
                             struct refusal *refusal)
{
    return market_admits(caller, &call->change->loft, realm_market_from_day(call->realm), refusal);
}

static struct search search_of(const struct market_search_args *args)
{
    return (struct search){
        .at_stud = args->offer,
        .breed = args->has_breed ? args->breed : SEARCH_ANY,
        .colour = args->has_colour ? args->colour : SEARCH_ANY,
        .sex = args->has_sex ? (int)args->sex : SEARCH_ANY,
        .by_potential = args->by_potential,
        .least[STAT_SPEED] = (uint8_t)args->speed,
        .least[STAT_STAMINA] = (uint8_t)args->stamina,
        .least[STAT_NAVIGATION] = (uint8_t)args->navigation,
        .least[STAT_POWER] = (uint8_t)args->power,
        .least[STAT_INTELLIGENCE] = (uint8_t)args->intelligence,
        .price_most = args->has_price_most ? args->price_most : MARKET_SEARCH_PRICE_MOST_MAX,
        .order = args->sort,
        .after = args->after,
    };
}

static void append_listing(cJSON *list, struct realm *realm, int64_t id)
{
    struct bird bird;
    struct account seller;
    if (players_find_by_id(realm_store(realm), directory_find_bird(realm, id, &bird), &seller))
        cJSON_AddItemToArray(list, listing_json(&bird, &seller.player,
                                                directory_find_breeder_of(realm, &bird),
                                                directory_find_day(realm, seller.player.id)));
}

static struct search_page page_of_bird(struct realm *realm, int64_t id)
{
    struct bird bird;
    if (!directory_find_keeper(realm_store(realm), directory_find_bird(realm, id, &bird),
                               &(struct account){0}))
        return (struct search_page){0};
    return (struct search_page){.birds = {id}, .count = bird.price > 0, .total = bird.price > 0};
}

bool handle_market_search(struct call *call, const struct market_search_args *args)
{
    const struct offer_index *offers = realm_offers(call->realm);
    struct search search = search_of(args);
    struct search_page page = args->has_bird ? page_of_bird(call->realm, args->bird)
                                             : search_run(&search, offers->listings, offers->count);

    call->result = cJSON_CreateObject();
    cJSON *list = json_put_array(call->result, "listings");
    for (size_t i = 0; i < page.count; i++)
        append_listing(list, call->realm, page.birds[i]);
    json_put_integer(call->result, "total", page.total);
    if (page.next)
        json_put_id(call->result, "next", page.next);

    struct player caller = call_player(call);
    struct refusal refusal;
    if (!caller_may_trade(call, &caller, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}

bool handle_market_quote(struct call *call, const struct market_quote_args *args)
{
    int32_t price = args->price;
    call->result = cJSON_CreateObject();
    json_put(call->result, "fee_share", json_rounded(MARKET_FEE_PERCENT / 100.0, 2));
    json_put_integer(call->result, "fee", market_fee(price));
    json_put_integer(call->result, "takings", price - market_fee(price));
    return true;
}

static bool make_offer(struct call *call, int64_t bird, enum bird_status offer, int price)
{
    struct player caller = call_player(call);
    return caller_may_trade(call, &caller, &call->change->refusal) &&
           market_offer(call->change, bird, offer, price);
}

bool handle_market_list(struct call *call, const struct market_list_args *args)
{
    return make_offer(call, args->bird, BIRD_LISTED, args->price);
}

bool handle_stud_offer(struct call *call, const struct stud_offer_args *args)
{
    return make_offer(call, args->bird, BIRD_AT_STUD, args->price);
}

bool handle_market_withdraw(struct call *call, const struct market_withdraw_args *args)
{
    return market_withdraw(call->change, args->bird);
}

// Whatever it returns, end the deal with record_and_end.
static bool begin_with_seller(struct deal *deal, struct call *call, int64_t bird_id,
                              enum bird_status offer)
{
    int64_t seller_id = lineage_find_keeper(call->store, bird_id);
    deal_begin(deal, call, seller_id, bird_id);
    const struct bird *bird = deal->bird && !deal->offline.target->is_banned ? deal->bird : NULL;
    return caller_may_trade(call, &deal->caller, &call->change->refusal) &&
           market_has(bird, seller_id == call->player_id, offer, &call->change->refusal);
}

static bool record_and_end(struct deal *deal, struct call *call, bool agreed)
{
    if (agreed)
        market_record_deal(call->store, loft_bird(&deal->offline.target->loft, deal->bird->id),
                           deal->there.player->id, call->player_id, realm_unix_time(call->realm));
    return deal_end(deal, agreed);
}

static bool is_within_purchases(const struct call *call)
{
    struct throttle *purchases = &realm_limits(call->realm)->purchases;
    struct decimal id = decimal_of(call->player_id);
    const char *key = id.text;
    int64_t now_us = realm_machine_time(call->realm).steady_us;
    if (throttle_take(purchases, key, now_us))
        return true;
    int minutes = (int)((throttle_wait_us(purchases, key, now_us) - 1) / 60000000) + 1;
    return refuse(&call->change->refusal, "too_fast",
                  "You have bought a great many birds at the market. Try again in %d minute%s.",
                  minutes, minutes > 1 ? "s" : "");
}

// The allowance is taken last, so that a purchase which is refused uses none of it.
bool handle_market_buy(struct call *call, const struct market_buy_args *args)
{
    struct deal deal;
    bool agreed = begin_with_seller(&deal, call, args->bird, BIRD_LISTED) &&
                  market_sell(deal.here, deal.there, deal.bird) && is_within_purchases(call);
    return record_and_end(&deal, call, agreed);
}

bool handle_stud_pair(struct call *call, const struct stud_pair_args *args)
{
    struct deal deal;
    struct pairing pairing;
    bool agreed = begin_with_seller(&deal, call, args->cock, BIRD_AT_STUD) &&
                  nest_find_hen(call->change, deal.bird, args->hen, &pairing);
    if (agreed) {
        pairing.inbreeding = lineage_inbreeding(call->store, pairing.cock->id, pairing.hen->id);
        agreed = market_hire(deal.here, deal.there, &pairing);
    }
    if (agreed)
        lineage_credit_loan(call->store, &call->change->loft,
                            (struct loan){.keeper_id = deal.there.player->id});
    return record_and_end(&deal, call, agreed);
}
