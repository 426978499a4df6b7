// Commands to pets. Each first brings its pet up to the present.

#include "commands/handlers.h"
#include "game/pets/body/water.h"
#include "game/pets/calendar.h"
#include "game/pets/keeping.h"
#include "game/pets/play.h"
#include "realm/directory.h"
#include "views/lab.h"

static struct pet *meet(struct call *call, enum species_kind species)
{
    return pets_meet(call->change, species, call->now_ms);
}

static bool may_name(struct call *call, const char *name)
{
    return directory_name_is_allowed(call->store, name, call->player_id, &call->change->refusal);
}

bool handle_pet_adopt(struct call *call, const struct pet_adopt_args *args)
{
    return may_name(call, args->name) &&
           keeping_adopt(call->change, args->species, args->coat, args->name, call->now_ms);
}

bool handle_pet_rename(struct call *call, const struct pet_rename_args *args)
{
    struct pet *pet = may_name(call, args->name) ? meet(call, args->species) : NULL;
    if (pet)
        pet->name = args->name;
    return pet != NULL;
}

bool handle_pet_feed(struct call *call, const struct pet_feed_args *args)
{
    struct pet *pet = meet(call, args->species);
    return pet && keeping_feed(call->change, pet, args->food);
}

bool handle_pet_water(struct call *call, const struct pet_water_args *args)
{
    struct pet *pet = meet(call, args->species);
    if (pet)
        water_refresh(pet);
    return pet != NULL;
}

bool handle_pet_climate(struct call *call, const struct pet_climate_args *args)
{
    struct pet *pet = meet(call, args->species);
    return pet && keeping_set_climate(call->change, pet, args->climate);
}

bool handle_pet_wake(struct call *call, const struct pet_wake_args *args)
{
    struct pet *pet = meet(call, args->species);
    return pet && keeping_wake(call->change, pet);
}

bool handle_pet_cuddle(struct call *call, const struct pet_cuddle_args *args)
{
    struct pet *pet = meet(call, args->species);
    return pet && play_start(call->change, pet, DOING_CUDDLING);
}

bool handle_pet_rest(struct call *call, const struct pet_rest_args *args)
{
    struct pet *pet = meet(call, args->species);
    return pet && play_start(call->change, pet, DOING_RESTING);
}

bool handle_pet_buy(struct call *call, const struct pet_buy_args *args)
{
    struct pet *pet = meet(call, args->species);
    return pet && keeping_buy(call->change, pet, args->item);
}

bool handle_pet_use(struct call *call, const struct pet_use_args *args)
{
    struct pet *pet = meet(call, args->species);
    return pet && keeping_use(call->change, pet, args->item, args->on);
}

bool handle_macaw_clean(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    if (pet)
        keeping_clean(pet);
    return pet != NULL;
}

bool handle_macaw_fly(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && play_start(call->change, pet, DOING_FLYING);
}

bool handle_macaw_play(struct call *call)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && play_start(call->change, pet, DOING_TOYING);
}

bool handle_macaw_swing(struct call *call, const struct macaw_swing_args *args)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && play_swing(call->change, pet, args->amplitude_deg);
}

bool handle_macaw_train(struct call *call, const struct macaw_train_args *args)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && trick_train(call->change, pet, args->trick);
}

bool handle_macaw_perform(struct call *call, const struct macaw_perform_args *args)
{
    struct pet *pet = meet(call, SPECIES_MACAW);
    return pet && trick_perform(call->change, pet, args->trick);
}

bool handle_hedgehog_roll(struct call *call, const struct hedgehog_roll_args *args)
{
    struct pet *pet = meet(call, SPECIES_HEDGEHOG);
    return pet && play_roll(call->change, pet, args->toy, args->speed_m_s);
}

bool handle_hedgehog_explore(struct call *call, const struct hedgehog_explore_args *args)
{
    struct pet *pet = meet(call, SPECIES_HEDGEHOG);
    return pet && play_explore(call->change, pet, args->distance_m);
}

bool handle_hedgehog_sell_finds(struct call *call, const struct hedgehog_sell_finds_args *args)
{
    (void)args;
    struct pet *pet = meet(call, SPECIES_HEDGEHOG);
    return pet && play_sell_finds(call->change, pet);
}

// Of the task as it was last saved: a query must not show minutes that are on no disk.
bool handle_pet_trace(struct call *call, const struct pet_trace_args *args)
{
    struct trace trace;
    if (!play_trace(&call->change->loft.pets[args->species], &trace, &call->change->refusal))
        return false;
    call->result = trace_json(&trace);
    return true;
}
