// Commands for looking after birds.

#include "commands/handlers.h"
#include "game/birds/care.h"
#include "realm/directory.h"

bool handle_bird_rename(struct call *call, const struct bird_rename_args *args)
{
    return directory_name_is_allowed(call->store, args->name, call->player_id,
                                     &call->change->refusal) &&
           care_rename(call->change, args->bird, args->name);
}

bool handle_bird_lock(struct call *call, const struct bird_lock_args *args)
{
    return care_lock(call->change, &args->birds, args->locked);
}

bool handle_loft_hand_feed(struct call *call)
{
    return care_hand_feed(call->change);
}
