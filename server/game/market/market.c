#include "game/market/market.h"

#include "game/birds/perches.h"
#include "game/breeding/studbook.h"
#include "game/economy/goals.h"

bool market_admits(const struct player *player, const struct loft *loft, int32_t from_day,
                   struct refusal *refusal)
{
    if (player->guest && loft->day < from_day)
        return refuse(refusal, "guest",
                      "To trade, claim your loft and reach its day %d. It is day %d.", from_day,
                      loft->day);
    if (player->guest)
        return refuse(refusal, "guest",
                      "The market is for keepers with a name. Claim your loft to trade.");
    return loft->day >= from_day ||
           refuse(refusal, "market_closed",
                  "The market opens to you on your loft's day %d, and it is day %d.", from_day,
                  loft->day);
}

static bool can_stand_at_stud(const struct loft *loft, const struct bird *bird,
                              struct refusal *refusal)
{
    if (bird->sex != SEX_COCK)
        return refuse(refusal, "not_a_cock", "%s is a hen, and only a cock stands at stud.",
                      bird->name);
    return bird_is_old_enough(bird, loft->day, BREEDING_AGE_DAYS, "breed", refusal);
}

bool market_offer(struct change *change, int64_t bird_id, enum bird_status offer, int32_t price)
{
    struct refusal *refusal = &change->refusal;
    struct bird *bird = change_kept_bird(change, bird_id);
    if (!bird || (bird->status != offer && !bird_is_free(bird, refusal)))
        return false;
    if (offer == BIRD_LISTED ? !bird_is_unlocked(bird, refusal)
                             : !can_stand_at_stud(&change->loft, bird, refusal))
        return false;
    loft_move_bird(&change->loft, bird, offer);
    bird->price = price;
    return offer == BIRD_AT_STUD || loft_keeps_a_bird(&change->loft, refusal);
}

bool market_withdraw(struct change *change, int64_t bird_id)
{
    struct bird *bird = change_kept_bird(change, bird_id);
    if (!bird)
        return false;
    if (!bird->price)
        return refuse(&change->refusal, "not_listed", "%s is not on offer.", bird->name);
    bird->status = BIRD_HOME;
    bird->price = 0;
    return true;
}

bool market_has(const struct bird *bird, bool is_own, enum bird_status offer,
                struct refusal *refusal)
{
    if (!bird || bird->status != offer)
        return refuse(refusal, "not_listed", "That bird is not %s, or no longer.",
                      offer == BIRD_LISTED ? "for sale" : "at stud");
    return !is_own ||
           refuse(refusal, "own_bird", "%s is your own. Withdraw the offer instead.", bird->name);
}

int32_t market_fee(int32_t price)
{
    return (price * MARKET_FEE_PERCENT + 50) / 100;
}

static void pay(struct party buyer, struct party seller, const struct bird *bird,
                enum event_kind sellers_news)
{
    change_pay(buyer.change, "market_purchase", -bird->price);
    change_pay(seller.change, "market_sale", bird->price);
    change_pay(seller.change, "market_fee", -market_fee(bird->price));
    change_emit_about(seller.change, sellers_news, bird, buyer.player)->amount =
        bird->price - market_fee(bird->price);
    goals_reach(buyer.change, GOAL_FIRST_TRADE);
    goals_reach(seller.change, GOAL_FIRST_TRADE);
}

bool market_sell(struct party buyer, struct party seller, struct bird *bird)
{
    struct change *change = buyer.change;
    if (!change_price_stands(change, bird->price) ||
        !perches_are_free(&change->loft, 1, &change->refusal) ||
        !loft_can_afford(&change->loft, bird->price, &change->refusal))
        return false;

    struct bird *bought = change_take_over_bird(change, bird, seller.change->loft.day);
    change_emit_about(change, EVENT_MARKET_BOUGHT, bought, seller.player)->amount = bird->price;
    pay(buyer, seller, bird, EVENT_MARKET_SOLD);
    loft_lose_bird(&seller.change->loft, bird, BIRD_FLOWN);
    studbook_enter(change, bought);
    return true;
}

bool market_hire(struct party buyer, struct party seller, const struct pairing *pairing)
{
    if (!change_price_stands(buyer.change, pairing->cock->price) ||
        !nest_pair(buyer.change, pairing))
        return false;
    pairing->cock->chicks += CLUTCH_EGGS;
    pay(buyer, seller, pairing->cock, EVENT_STUD_HIRED);
    return true;
}
