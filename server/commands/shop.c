// Commands for the shop, its decorations and the dealer.

#include "game/economy/shop.h"
#include "commands/handlers.h"
#include "views/fields.h"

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

bool handle_shop_browse(struct call *call)
{
    struct offer offers[SHOP_OFFERS_MAX];
    size_t count = shop_offers(&call->change->loft, offers);
    call->result = cJSON_CreateObject();
    cJSON *list = json_put_array(call->result, "offers");
    for (size_t i = 0; i < count; i++)
        put_offer(json_append_object(list), &call->change->loft, &offers[i]);
    return true;
}

bool handle_shop_buy(struct call *call, const struct shop_buy_args *args)
{
    struct purchase purchase = {
        .item = args->item,
        .breed = args->has_breed ? args->breed : SHOP_UNSPECIFIED,
        .sex = args->has_sex ? (int)args->sex : SHOP_UNSPECIFIED,
        .decoration = args->has_decoration ? args->decoration : SHOP_UNSPECIFIED,
        .bird = args->bird,
    };
    return shop_buy(call->change, purchase);
}

bool handle_loft_decorate(struct call *call, const struct loft_decorate_args *args)
{
    return decorations_show(call->change, args->decoration, args->on);
}

bool handle_dealer_sell(struct call *call, const struct dealer_sell_args *args)
{
    return dealer_sell(call->change, &args->birds);
}
