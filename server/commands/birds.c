// Commands for looking after birds.

#include "commands/handlers.h"
#include "game/birds/care.h"
#include "realm/directory.h"
#include "store/bird_notes.h"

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

bool handle_note_write(struct call *call, const struct note_write_args *args)
{
    if (!bird_notes_find(call->store, call->player_id, args->bird) &&
        !change_kept_bird(call->change, args->bird))
        return false;
    bird_notes_set(call->store, call->player_id, args->bird, args->text);
    return true;
}

bool handle_note_read(struct call *call, const struct note_read_args *args)
{
    const char *text = bird_notes_find(call->store, call->player_id, args->bird);
    call->result = cJSON_CreateObject();
    json_put_id(call->result, "bird", args->bird);
    if (text)
        json_put_text(call->result, "text", text);
    return true;
}
