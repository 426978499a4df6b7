#include "commands/offers.h"

#include "commands/caller.h"
#include "game/market/market.h"
#include "realm/directory.h"
#include "store/lofts.h"
#include "views/birds.h"

bool caller_may_trade(const struct call *call, const struct player *caller, struct refusal *refusal)
{
    return market_admits(caller, &call->change->loft, realm_of(call)->market_from_day, refusal);
}

static bool make_offer(struct call *call, enum bird_status offer)
{
    struct player caller = caller_of(call);
    return caller_may_trade(call, &caller, &call->change->refusal) &&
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
    if (players_find_by_id(store, directory_find_bird(store, id, &bird), &seller))
        cJSON_AddItemToArray(
            list, listing_json(&bird, &seller.player, lofts_day(store, seller.player.id)));
}

static struct search_page page_of_bird(struct store *store, int64_t id)
{
    struct bird bird;
    if (!directory_find_bird(store, id, &bird))
        return (struct search_page){0};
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
    const struct offer_index *offers = &realm_of(call)->offers;
    struct search search = search_of(call->arguments);
    struct search_page page = call->arguments[BIRD].given
                                  ? page_of_bird(store_of(call), call->arguments[BIRD].id)
                                  : search_run(&search, offers->listings, offers->count);

    call->result = cJSON_CreateObject();
    cJSON *list = json_put_array(call->result, "listings");
    for (size_t i = 0; i < page.count; i++)
        append_listing(list, store_of(call), page.birds[i]);
    json_put_integer(call->result, "total", page.total);
    if (page.next)
        json_put_id(call->result, "next", page.next);

    struct player caller = caller_of(call);
    struct refusal refusal;
    if (!caller_may_trade(call, &caller, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}
