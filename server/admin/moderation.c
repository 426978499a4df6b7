// Admin commands that keep order: bans and mutes.

#include "admin/handlers.h"
#include "realm/chat.h"
#include "realm/players.h"
#include "store/chat.h"

enum { MUTE_HOURS = 24 };

bool handle_admin_ban(struct admin_call *call, const struct admin_ban_args *args)
{
    const char *reason = args->has_reason ? args->reason : "No reason was given.";
    admin_note(call, "%s", reason);
    realm_ban_player(call->realm, call->account.player.id, reason);
    fprintf(call->out, "%s is banned.\n", call->account.player.name);
    return true;
}

bool handle_admin_unban(struct admin_call *call, const struct admin_unban_args *args)
{
    (void)args;
    if (!call->account.banned_for[0])
        return refuse(call->refusal, "not_banned", "%s is not banned", call->account.player.name);
    players_set_ban(call->store, call->account.player.id, NULL);
    fprintf(call->out, "%s can play again.\n", call->account.player.name);
    return true;
}

bool handle_admin_mute(struct admin_call *call, const struct admin_mute_args *args)
{
    int64_t hours = args->has_hours ? args->hours : MUTE_HOURS;
    if (args->has_hours)
        admin_note(call, "%d", args->hours);
    int64_t until = realm_unix_time(call->realm) + hours * 60 * 60;
    chat_mute(call->store, call->account.player.id, until);
    chat_tell_of_mute(call->realm, call->account.player.id);
    fprintf(call->out, "%s cannot chat until ", call->account.player.name);
    admin_print_time(call, until);
    return true;
}

bool handle_admin_unmute(struct admin_call *call, const struct admin_unmute_args *args)
{
    (void)args;
    if (chat_muted_until(call->store, call->account.player.id) <= realm_unix_time(call->realm))
        return refuse(call->refusal, "not_muted", "%s is not muted", call->account.player.name);
    chat_mute(call->store, call->account.player.id, 0);
    chat_tell_of_mute(call->realm, call->account.player.id);
    fprintf(call->out, "%s can chat again.\n", call->account.player.name);
    return true;
}
