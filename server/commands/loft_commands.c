#include "commands/loft_commands.h"

#include "game/birds/care.h"
#include "game/core/catch_up.h"
#include "game/core/guide.h"
#include "game/core/news.h"
#include "game/economy/dealer.h"
#include "game/economy/shop.h"
#include "game/flying/flock.h"
#include "game/strays/trap.h"
#include "protocol/messages.h"
#include "views/fields.h"
#include "views/odds.h"

bool command_show_screen(struct call *call)
{
    call->screen = (enum screen)call->arguments[0].word;
    screen_follow_pet(call->screen, call->change, call->now_ms);
    return true;
}

bool command_release(struct call *call)
{
    return flock_release(call->change, &call->arguments[0].birds);
}

bool command_recall(struct call *call)
{
    flock_recall(&call->change->loft);
    return true;
}

bool command_keep_home(struct call *call)
{
    return flock_keep_home(call->change, call->arguments[0].id);
}

bool command_rename_bird(struct call *call)
{
    return care_rename(call->change, call->arguments[0].id, call->arguments[1].text);
}

bool command_hand_feed(struct call *call)
{
    return care_hand_feed(call->change);
}

bool command_begin_attempt(struct call *call)
{
    return trap_begin(call->change);
}

bool command_practise(struct call *call)
{
    return trap_practise(call->change);
}

bool command_play_turn(struct call *call)
{
    return trap_play(call->change, (enum trap_move)call->arguments[0].word);
}

bool command_buy(struct call *call)
{
    struct purchase purchase = {
        .item = (enum shop_item)call->arguments[0].word,
        .breed = argument_word_or(&call->arguments[1], SHOP_UNSPECIFIED),
        .sex = argument_word_or(&call->arguments[2], SHOP_UNSPECIFIED),
        .decoration = argument_word_or(&call->arguments[3], SHOP_UNSPECIFIED),
        .bird = call->arguments[4].id,
    };
    return shop_buy(call->change, purchase);
}

bool command_sell(struct call *call)
{
    return dealer_sell(call->change, &call->arguments[0].birds);
}

bool command_dismiss_report(struct call *call)
{
    catch_up_dismiss_report(&call->change->loft);
    return true;
}

bool command_mark_news_seen(struct call *call)
{
    return news_mark_seen(call->change, call->arguments[0].whole);
}

bool command_mark_mail_read(struct call *call)
{
    call->change->loft.unread_mail = 0;
    return true;
}

bool command_restart_guide(struct call *call)
{
    guide_begin(&call->change->loft);
    return true;
}

bool command_skip_guide(struct call *call)
{
    guide_skip(&call->change->loft);
    return true;
}

bool command_dismiss_tip(struct call *call)
{
    guide_dismiss_tip(&call->change->loft, call->arguments[0].word);
    return true;
}

// A query's change is dropped, so it can try the release for real.
bool query_odds(struct call *call)
{
    if (!flock_release(call->change, &call->arguments[0].birds))
        return false;
    call->result = odds_json(&call->change->loft);
    return true;
}

static void put_offer(cJSON *object, const struct loft *loft, const struct offer *offer)
{
    put_word(object, "item", &shop_item_words, offer->item);
    json_put_integer(object, "price", offer->price);
    if (offer->breed != SHOP_UNSPECIFIED)
        json_put_constant(object, "breed", breeds[offer->breed].id);
    if (offer->perches)
        json_put_integer(object, "perches", offer->perches);
    if (offer->item == SHOP_DECORATION)
        json_put_constant(object, "decoration", decorations[offer->decoration].id);
    struct refusal refusal;
    if (!shop_allows(loft, offer, &refusal))
        put_refusal(object, &refusal);
}

bool query_shop(struct call *call)
{
    struct offer offers[SHOP_OFFERS_MAX];
    size_t count = shop_offers(&call->change->loft, offers);
    call->result = cJSON_CreateObject();
    cJSON *list = json_put_array(call->result, "offers");
    for (size_t i = 0; i < count; i++)
        put_offer(json_append_object(list), &call->change->loft, &offers[i]);
    return true;
}
