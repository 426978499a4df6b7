// Commands for the townsfolk's orders, and the travelling dealer.

#include "commands/orders.h"

#include "commands/handlers.h"
#include "realm/directory.h"
#include "store/lineage.h"
#include "store/orders.h"
#include "views/birds.h"
#include "views/orders.h"

enum { FILLED_LISTED = 12 };

void call_order_board(const struct call *call, struct order_board *board)
{
    order_board_at(realm_dice_key(call->realm), call->now_ms, board);
    orders_mark_board(call->store, call->player_id, board);
}

static int64_t find_breeder(void *store, int64_t bird)
{
    return lineage_breeder(store, bird);
}

bool handle_orders_read(struct call *call)
{
    struct order_board board;
    call_order_board(call, &board);
    struct breeder_finder breeders = {find_breeder, call->store};
    call->result = order_board_json(&board, &call->change->loft, &breeders);
    return true;
}

bool handle_order_fill(struct call *call, const struct order_fill_args *args)
{
    struct order_board board;
    call_order_board(call, &board);
    const struct order *order = order_board_find(&board, args->order, &call->change->refusal);
    struct breeder_finder breeders = {find_breeder, call->store};
    if (!order || !order_fill(call->change, order, args->bird, &breeders))
        return false;
    orders_add_filled(call->store, call->player_id, order, args->bird,
                      realm_unix_time(call->realm));
    return true;
}

bool handle_order_buy_cock(struct call *call, const struct order_buy_cock_args *args)
{
    struct order_board board;
    call_order_board(call, &board);
    const struct order *order = order_board_find(&board, args->order, &call->change->refusal);
    const struct bird *cock = order ? order_buy_cock(call->change, order) : NULL;
    if (!cock)
        return false;
    orders_add_cock(call->store, call->player_id, order, cock->id, realm_unix_time(call->realm));
    return true;
}

static void put_thanks(cJSON *object, const struct filled_order *filled)
{
    put_word(object, "buyer", &townsfolk_words, filled->buyer);
    json_put_text(object, "thanks", filled->thanks);
}

void put_thanks_for(cJSON *pedigree, struct store *store, const struct bird *bird)
{
    struct filled_order filled;
    if (bird->status == BIRD_SOLD && orders_find_filled_by(store, bird->id, &filled))
        put_thanks(json_put_object(pedigree, "ordered_by"), &filled);
}

bool handle_orders_history(struct call *call)
{
    struct filled_order list[FILLED_LISTED];
    size_t count = orders_list_filled(call->store, call->player_id, list, FILLED_LISTED);
    struct player keeper = call_player(call);
    call->result = cJSON_CreateObject();
    json_put_integer(call->result, "total", orders_count_filled(call->store, call->player_id));
    cJSON *entries = json_put_array(call->result, "filled");
    for (const struct filled_order *filled = list; filled < list + count; filled++) {
        struct bird bird;
        if (!directory_find_bird(call->realm, filled->bird, &bird))
            continue;
        cJSON *entry = json_append_object(entries);
        json_put_id(entry, "order", filled->order);
        put_word(entry, "tier", &tier_words, filled->tier);
        json_put_integer(entry, "coins", filled->coins);
        put_thanks(entry, filled);
        json_put_id(entry, "bird_id", bird.id);
        json_put(entry, "bird",
                 relative_json(&bird, &keeper, directory_find_breeder_of(call->realm, &bird)));
    }
    return true;
}
