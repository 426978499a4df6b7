#include "commands/families.h"

#include "commands/caller.h"
#include "game/breeding/studbook.h"
#include "realm/directory.h"
#include "store/lineage.h"
#include "views/birds.h"
#include "views/fields.h"
#include "views/pairing.h"

#include <inttypes.h>

enum {
    PEDIGREE_PLACES = 1 + 2 + 4 + 8, // the bird, and three generations
    CHICKS_LISTED = 24,
    RETIRED_LISTED = 50,
};

static void find_inbreeding(const struct call *call, struct pairing *pairing)
{
    pairing->inbreeding = lineage_inbreeding(store_of(call), pairing->cock->id, pairing->hen->id);
}

bool query_pairing(struct call *call)
{
    int64_t cock = call->arguments[0].id, hen = call->arguments[1].id;
    struct bird stud;
    bool at_stud = directory_find_bird(store_of(call), cock, &stud) != caller_id(call) &&
                   stud.status == BIRD_AT_STUD;
    struct pairing pairing;
    bool found = at_stud ? nest_find_hen(call->change, &stud, hen, &pairing)
                         : nest_find_pair(call->change, cock, hen, &pairing);
    if (!found)
        return false;

    find_inbreeding(call, &pairing);
    call->result = pairing_json(&call->change->loft, &pairing);
    return true;
}

bool command_pair(struct call *call)
{
    struct pairing pairing;
    if (!nest_find_pair(call->change, call->arguments[0].id, call->arguments[1].id, &pairing))
        return false;
    find_inbreeding(call, &pairing);
    return change_price_stands(call->change, nest_price(&pairing)) &&
           nest_pair(call->change, &pairing);
}

static struct player keeper_or_former(struct store *store, int64_t id)
{
    struct account account;
    return players_find_by_id(store, id, &account) ? account.player
                                                   : (struct player){.name = FORMER_KEEPER};
}

// Adds the bird to `birds`, if it is one that anyone has met.
static bool put_relative(cJSON *birds, struct store *store, int64_t id, struct bird *bird)
{
    int64_t keeper_id = directory_find_bird(store, id, bird);
    bool known = keeper_id ? bird_is_known(bird) : directory_find_former_bird(store, id, bird);
    struct player keeper = keeper_or_former(store, keeper_id);
    const char *key = json_decimal(id);
    if (known && !cJSON_GetObjectItemCaseSensitive(birds, key))
        json_put(birds, key, relative_json(bird, &keeper));
    return known;
}

// A cock who was hired twice is credited as he was for the nearer of those chicks.
static void put_stud_keeper(cJSON *studs, struct store *store, const struct bird *chick)
{
    const char *key = json_decimal(chick->sire);
    int64_t keeper_id = chick->sire ? lineage_stud_keeper(store, chick->id) : 0;
    if (!keeper_id || cJSON_GetObjectItemCaseSensitive(studs, key))
        return;
    struct player keeper = keeper_or_former(store, keeper_id);
    cJSON *stud = json_put_object(studs, key);
    json_put_text(stud, "keeper", keeper.name);
    if (keeper.id)
        json_put_id(stud, "keeper_id", keeper.id);
}

bool query_pedigree(struct call *call)
{
    struct store *store = store_of(call);
    int64_t id = call->arguments[0].id;
    call->result = cJSON_CreateObject();
    cJSON *birds = json_put_object(call->result, "birds");
    cJSON *studs = json_put_object(call->result, "studs");

    // The parents of the bird in place i are in places 2i + 1 and 2i + 2.
    struct bird bird;
    int64_t places[2 * PEDIGREE_PLACES + 1] = {id};
    for (size_t i = 0; i < PEDIGREE_PLACES; i++) {
        if (places[i] && put_relative(birds, store, places[i], &bird)) {
            places[2 * i + 1] = bird.sire;
            places[2 * i + 2] = bird.dam;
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
        if (put_relative(birds, store, chicks[i], &bird))
            json_append_constant(list, json_decimal(chicks[i]));
    }
    return true;
}

bool query_studbook(struct call *call)
{
    const struct loft *loft = &call->change->loft;
    cJSON *book = call->result = cJSON_CreateObject();
    put_words(book, "breeds_owned", &breed_words, loft->breeds_owned);
    put_words(book, "breeds_caught", &breed_words, loft->breeds_caught);
    put_words(book, "colours_owned", &studbook_colour_words, loft->colours_owned);

    int64_t ids[RETIRED_LISTED];
    size_t count = lineage_retired(store_of(call), caller_id(call), ids, ARRAY_LENGTH(ids));
    cJSON *retired = json_put_object(book, "retired");
    for (size_t i = 0; i < count; i++)
        put_relative(retired, store_of(call), ids[i], &(struct bird){0});
    return true;
}
