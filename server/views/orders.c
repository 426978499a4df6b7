#include "views/orders.h"

#include "game/birds/traits.h"
#include "game/breeding/knowledge.h"
#include "protocol/messages.h"
#include "views/birds.h"

static void write_terms(struct json_writer *out, const struct order *order)
{
    json_write_id(out, "id", order->id);
    write_word(out, "tier", &tier_words, order->tier);
    json_write_word(out, "buyer", order->buyer->id);
    json_write_integer(out, "pays", order->pays);
    write_words(out, "traits", &trait_words, order->traits);
    if (order->breed != ANY_BREED)
        json_write_word(out, "breed", breeds[order->breed].id);
    json_write_if_true(out, "needs_bred_parent", order->needs_bred_parent);
}

static void write_example(struct json_writer *out, const struct order *order)
{
    struct bird example = {.sex = SEX_COCK};
    order_example(order, &example.breed, &example.genes);
    json_open_object(out, "example");
    write_appearance(out, &example);
    json_close_object(out);
}

static void write_cock(struct json_writer *out, const struct order *order, const struct loft *loft)
{
    struct bird cock = {.sex = SEX_COCK, .breed = order->cock_breed, .genes = order->cock_genes};
    knowledge_add_dna_test(&cock);
    json_open_object(out, "cock");
    json_write_integer(out, "price", order->cock_price);
    write_appearance(out, &cock);
    write_new_knowledge(out, &cock, NULL);
    if (order->cock_bought)
        json_write_id(out, "bought", order->cock_bought);
    struct refusal refusal;
    if (!order_cock_is_for_sale(order, loft, &refusal))
        write_refusal(out, "refusal", &refusal);
    json_close_object(out);
}

static void write_shop_breed(struct json_writer *out, const struct order *order)
{
    double share;
    json_open_object(out, "in_shop");
    json_write_word(out, "breed", breeds[order_shop_breed(order, &share)].id);
    json_write_rounded(out, "share", share, CHANCE_DECIMALS);
    json_close_object(out);
}

static void write_birds(struct json_writer *out, const struct order *order, const struct loft *loft,
                        const struct breeder_finder *breeders)
{
    const struct bird *held[LOFT_BIRDS_MAX];
    size_t held_count = 0;
    struct refusal refusal;
    json_open_array(out, "fits");
    FOR_EACH_BIRD (bird, loft) {
        if (order->filled_with || !bird_is_kept(bird) ||
            !order_is_met_by(order, loft, bird, breeders, NULL))
            continue;
        if (order_can_take(loft, bird, &refusal))
            json_write_id(out, NULL, bird->id);
        else
            held[held_count++] = bird;
    }
    json_close_array(out);

    json_open_array(out, "fits_later");
    for (size_t i = 0; i < held_count; i++) {
        order_can_take(loft, held[i], &refusal);
        json_open_object(out, NULL);
        json_write_id(out, "bird", held[i]->id);
        write_refusal(out, "refusal", &refusal);
        json_close_object(out);
    }
    json_close_array(out);
}

static void write_pairs(struct json_writer *out, const struct order *order, const struct loft *loft)
{
    struct suggested_pair pairs[SUGGESTED_PAIRS];
    size_t count = order->filled_with ? 0 : order_best_pairs(order, loft, pairs);
    json_open_array(out, "pairs");
    for (size_t i = 0; i < count; i++) {
        json_open_object(out, NULL);
        json_write_id(out, "cock", pairs[i].cock->id);
        json_write_id(out, "hen", pairs[i].hen->id);
        json_write_rounded(out, "chance", pairs[i].chance, CHANCE_DECIMALS);
        json_close_object(out);
    }
    json_close_array(out);
}

static void write_order(struct json_writer *out, const struct order *order, const struct loft *loft,
                        const struct breeder_finder *breeders)
{
    write_terms(out, order);
    json_write_integer(out, "opened_ms", order->opens_ms);
    json_write_integer(out, "closes_ms", order->closes_ms);
    json_write_text(out, "wish", order->letters->wish);
    write_example(out, order);
    write_birds(out, order, loft, breeders);
    write_pairs(out, order, loft);
    if (order->cock_price)
        write_cock(out, order, loft);
    else
        write_shop_breed(out, order);
    if (order->filled_with) {
        json_open_object(out, "filled");
        json_write_id(out, "bird", order->filled_with);
        json_write_text(out, "thanks", order->letters->thanks);
        json_close_object(out);
    }
}

cJSON *order_board_json(const struct order_board *board, const struct loft *loft,
                        const struct breeder_finder *breeders)
{
    struct json_writer out = json_begin_object();
    json_write_integer(&out, "next_ms", board->next_ms);
    json_open_array(&out, "orders");
    for (size_t i = 0; i < board->count; i++) {
        json_open_object(&out, NULL);
        write_order(&out, &board->orders[i], loft, breeders);
        json_close_object(&out);
    }
    json_close_array(&out);
    return json_finish_as_item(&out);
}

void write_order_chances(struct json_writer *out, const struct order_board *board,
                         const struct loft *loft, const struct pairing *pairing)
{
    json_open_array(out, "orders");
    for (const struct order *order = board->orders; order < board->orders + board->count; order++) {
        if (order->filled_with)
            continue;
        json_open_object(out, NULL);
        write_terms(out, order);
        json_write_rounded(out, "chance", order_chance(order, loft, pairing), CHANCE_DECIMALS);
        json_close_object(out);
    }
    json_close_array(out);
}

cJSON *townsfolk_json(void)
{
    cJSON *people = cJSON_CreateObject();
    for (const struct townsperson *person = townsfolk; person < townsfolk + TOWNSFOLK_COUNT;
         person++) {
        cJSON *object = json_put_object(people, person->id);
        json_put_constant(object, "name", person->name);
        json_put_constant(object, "trade", person->trade);
        json_put_boolean(object, "computer", true);
    }
    return people;
}
