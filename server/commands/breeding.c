// Commands for pairing birds and naming their strain, and for reading pedigrees and the studbook.

#include "commands/breeding.h"
#include "commands/handlers.h"
#include "commands/orders.h"
#include "realm/directory.h"
#include "store/former_birds.h"
#include "store/lineage.h"
#include "views/birds.h"
#include "views/fields.h"
#include "views/orders.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    PEDIGREE_PLACES = 1 + 2 + 4 + 8, // the bird, and three generations
    CHICKS_LISTED = 24,
    RETIRED_LISTED = 50,
};

void call_find_inbreeding(const struct call *call, struct pairing *pairing)
{
    pairing->inbreeding = lineage_inbreeding(call->store, pairing->cock->id, pairing->hen->id);
}

void call_preview_pairing(struct call *call, struct pairing *pairing)
{
    call_find_inbreeding(call, pairing);
    struct order_board board;
    call_order_board(call, &board);
    struct json_writer out = json_begin_object();
    write_pairing(&out, &call->change->loft, pairing, call->change->colour_register);
    write_order_chances(&out, &board, &call->change->loft, pairing);
    call->result = json_finish_as_item(&out);
}

bool handle_nest_preview(struct call *call, const struct nest_preview_args *args)
{
    int64_t cock = args->cock, hen = args->hen;
    struct bird stud;
    int64_t keeper_id = directory_find_bird(call->realm, cock, &stud);
    bool at_stud = keeper_id != call->player_id && stud.status == BIRD_AT_STUD &&
                   directory_find_keeper(call->store, keeper_id, &(struct account){0});
    struct pairing pairing;
    bool found = at_stud ? nest_find_hen(call->change, &stud, hen, &pairing)
                         : nest_find_pair(call->change, cock, hen, &pairing);
    if (!found)
        return false;

    call_preview_pairing(call, &pairing);
    return true;
}

bool handle_nest_pair(struct call *call, const struct nest_pair_args *args)
{
    struct pairing pairing;
    if (!nest_find_pair(call->change, args->cock, args->hen, &pairing))
        return false;
    call_find_inbreeding(call, &pairing);
    return change_price_stands(call->change, nest_price(&pairing)) &&
           nest_pair(call->change, &pairing);
}

bool handle_strain_name(struct call *call, const struct strain_name_args *args)
{
    call->change->loft.strain = args->name;
    return !args->name || directory_name_is_allowed(call->store, args->name, call->player_id,
                                                    &call->change->refusal);
}

static struct player keeper_or_former(struct store *store, int64_t id)
{
    struct account account;
    return directory_find_keeper(store, id, &account) ? account.player
                                                      : (struct player){.name = FORMER_KEEPER};
}

// Of a banned keeper's bird.
static void hide_name_and_offer(struct bird *bird)
{
    bird->name = HIDDEN_BIRD_NAME;
    if (bird->price)
        bird->status = BIRD_HOME;
    bird->price = 0;
}

// Adds the bird to `birds`, if it is one that anyone has met.
static bool put_relative(cJSON *birds, struct realm *realm, int64_t id, struct bird *bird)
{
    struct store *store = realm_store(realm);
    int64_t keeper_id = directory_find_bird(realm, id, bird);
    bool known = keeper_id ? bird_is_known(bird) : directory_find_former_bird(store, id, bird);
    struct player keeper = keeper_or_former(store, keeper_id);
    if (keeper_id && !keeper.id)
        hide_name_and_offer(bird);
    const struct townsperson *computer = keeper_id ? NULL : former_birds_townsperson(store, id);
    if (computer)
        snprintf(keeper.name, sizeof keeper.name, "%s", computer->name);
    const char *key = json_decimal(id);
    if (known && !cJSON_GetObjectItemCaseSensitive(birds, key))
        json_put(birds, key, relative_json(bird, &keeper, directory_find_breeder_of(realm, bird)));
    return known;
}

// A cock who was hired twice is credited as he was for the nearer of those chicks.
static void put_stud_keeper(cJSON *studs, struct store *store, const struct bird *chick)
{
    struct loan loan = chick->sire ? lineage_find_loan(store, chick->id) : (struct loan){0};
    const char *key = json_decimal(loan.drawn_parent ? loan.drawn_parent : chick->sire);
    if (!loan.keeper_id || cJSON_GetObjectItemCaseSensitive(studs, key))
        return;
    struct player keeper = keeper_or_former(store, loan.keeper_id);
    cJSON *stud = json_put_object(studs, key);
    if (loan.drawn_parent)
        json_put_boolean(stud, "drawn", true);
    json_put_text(stud, "keeper", keeper.name);
    if (keeper.id)
        json_put_id(stud, "keeper_id", keeper.id);
}

bool handle_bird_pedigree(struct call *call, const struct bird_pedigree_args *args)
{
    struct store *store = call->store;
    int64_t id = args->bird;
    call->result = cJSON_CreateObject();
    cJSON *birds = json_put_object(call->result, "birds");
    cJSON *studs = json_put_object(call->result, "studs");

    // The parents of the bird in place i are in places 2i + 1 and 2i + 2.
    struct bird bird;
    int64_t places[2 * PEDIGREE_PLACES + 1] = {id};
    for (size_t i = 0; i < PEDIGREE_PLACES; i++) {
        if (places[i] && put_relative(birds, call->realm, places[i], &bird)) {
            places[2 * i + 1] = bird.sire;
            places[2 * i + 2] = bird.dam;
            if (i == 0)
                put_thanks_for(call->result, store, &bird);
            if (2 * i + 1 < PEDIGREE_PLACES)
                put_stud_keeper(studs, store, &bird);
        }
    }
    if (!birds->child)
        return refuse(&call->change->refusal, "no_such_bird",
                      "There is no record of a bird %" PRId64 ".", id);

    int64_t chicks[CHICKS_LISTED];
    size_t count = lineage_chicks(store, id, chicks, ARRAY_LENGTH(chicks));
    cJSON *list = json_put_array(call->result, "chicks");
    for (size_t i = 0; i < count; i++) {
        if (put_relative(birds, call->realm, chicks[i], &bird))
            json_append_constant(list, json_decimal(chicks[i]));
    }
    return true;
}

bool handle_studbook_read(struct call *call)
{
    const struct loft *loft = &call->change->loft;
    cJSON *book = call->result = cJSON_CreateObject();
    put_words(book, "breeds_owned", &breed_words, loft->breeds_owned);
    put_words(book, "breeds_caught", &breed_words, loft->breeds_caught);
    put_words(book, "colours_owned", &studbook_colour_words, loft->colours_owned);

    int64_t ids[RETIRED_LISTED];
    size_t count = lineage_retired(call->store, call->player_id, ids, ARRAY_LENGTH(ids));
    cJSON *retired = json_put_object(book, "retired");
    for (size_t i = 0; i < count; i++)
        put_relative(retired, call->realm, ids[i], &(struct bird){0});
    return true;
}
