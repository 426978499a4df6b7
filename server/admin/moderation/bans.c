// Admin commands that ban an account, and let it back in.

#include "realm/moderation/bans.h"
#include "admin/handlers.h"
#include "admin/moderation/subjects.h"

bool handle_admin_ban(struct admin_call *call, const struct admin_ban_args *args)
{
    const char *reason = args->has_reason ? args->reason : "No reason was given.";
    int64_t until = args->has_hours ? realm_unix_time(call->realm) + args->hours * 3600LL : 0;
    realm_ban_player(call->realm, args->player, reason, until);
    subject_close_reports(call, REPORT_ANY_KIND, 0);
    if (until) {
        admin_note(call, "%d h: %s", args->hours, reason);
        fprintf(call->out, "%s is banned until ", call->account.player.name);
        admin_print_time(call, until);
    } else {
        admin_note(call, "%s", reason);
        fprintf(call->out, "%s is banned.\n", call->account.player.name);
    }
    return true;
}

bool handle_admin_unban(struct admin_call *call, const struct admin_unban_args *args)
{
    if (!call->account.banned_for[0])
        return refuse(call->refusal, "not_banned", "%s is not banned", call->account.player.name);
    realm_unban_player(call->realm, args->player);
    fprintf(call->out, "%s can play again.\n", call->account.player.name);
    return true;
}
