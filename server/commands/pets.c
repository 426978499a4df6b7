#include "commands/pets.h"

#include "game/pets/body/water.h"
#include "game/pets/calendar.h"
#include "game/pets/keeping.h"
#include "game/pets/play.h"
#include "game/pets/tricks.h"
#include "views/lab.h"

static struct pet *meet(struct call *call, enum species_kind species)
{
    return pets_meet(call->change, species, call->now_ms);
}

static enum species_kind named_species(const struct call *call)
{
    return (enum species_kind)call->arguments[0].word;
}

bool command_adopt(struct call *call)
{
    return keeping_adopt(call->change, named_species(call), (enum coat)call->arguments[1].word,
                         call->arguments[2].text, call->now_ms);
}

bool command_rename_pet(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    if (pet)
        pet->name = call->arguments[1].text;
    return pet != NULL;
}

bool command_feed(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    return pet && keeping_feed(call->change, pet, (enum food)call->arguments[1].word);
}

bool command_water(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    if (pet)
        water_refresh(pet);
    return pet != NULL;
}

bool command_set_climate(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    return pet && keeping_set_climate(call->change, pet, (enum climate)call->arguments[1].word);
}

bool command_wake(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    return pet && keeping_wake(call->change, pet);
}

bool command_cuddle(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    return pet && play_start(call->change, pet, DOING_CUDDLING);
}

bool command_rest(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    return pet && play_start(call->change, pet, DOING_RESTING);
}

bool command_buy_item(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    return pet && keeping_buy(call->change, pet, (enum item)call->arguments[1].word);
}

bool command_use_item(struct call *call)
{
    struct pet *pet = meet(call, named_species(call));
    return pet && keeping_use(call->change, pet, (enum item)call->arguments[1].word,
                              call->arguments[2].boolean);
}

bool command_clean(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    if (pet)
        keeping_clean(pet);
    return pet != NULL;
}

bool command_fly(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && play_start(call->change, pet, DOING_FLYING);
}

bool command_play(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && play_start(call->change, pet, DOING_TOYING);
}

bool command_swing(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && play_swing(call->change, pet, call->arguments[0].number);
}

bool command_train(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && trick_train(call->change, pet, (enum trick)call->arguments[0].word);
}

bool command_perform(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && trick_perform(call->change, pet, (enum trick)call->arguments[0].word);
}

bool command_roll(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_HEDGEHOG);
    return pet && play_roll(call->change, pet, (enum item)call->arguments[0].word,
                            call->arguments[1].number);
}

bool command_explore(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_HEDGEHOG);
    return pet && play_explore(call->change, pet, call->arguments[0].whole);
}

bool command_sell_finds(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_HEDGEHOG);
    return pet && play_sell_finds(call->change, pet);
}

// Of the task as it was last saved: a query must not show minutes that are on no disk.
bool query_trace(struct call *call)
{
    struct trace trace;
    if (!play_trace(&call->change->loft.pets[named_species(call)], &trace, &call->change->refusal))
        return false;
    call->result = trace_json(&trace);
    return true;
}
