// Admin commands that keep order in the chat: mutes, and deleting lines.

#include "realm/chat.h"
#include "admin/handlers.h"
#include "admin/moderation/subjects.h"
#include "store/chat.h"

#include <inttypes.h>

enum { MUTE_HOURS = 24 };

// The audit does not get the text, which may be what has to go.
bool handle_admin_unsay(struct admin_call *call, const struct admin_unsay_args *args)
{
    struct chat_source source = chat_find_source(call->store, args->line);
    if (!source.keeper_id)
        return refuse(call->refusal, "no_such_line", "there is no line %" PRId64 " in the chat",
                      args->line);
    if (!subject_take_owner(call, source.keeper_id))
        return false;
    chat_unsay(call->realm, source.room, args->line);
    subject_close_reports(call, REPORT_LINE, args->line);
    admin_note(call, "line %" PRId64, args->line);
    fprintf(call->out, "That line of %s is deleted.\n", call->account.player.name);
    return true;
}

bool handle_admin_unsay_all(struct admin_call *call, const struct admin_unsay_all_args *args)
{
    int64_t count = chat_count_lines(call->store, args->player);
    chat_delete_lines_of(call->store, args->player);
    if (count)
        chat_tell_of_unsaid(call->realm, args->player);
    subject_close_reports(call, REPORT_LINE, 0);
    admin_note(call, "%" PRId64, count);
    fprintf(call->out, "Deleted %" PRId64 " line%s of %s.\n", count, count == 1 ? "" : "s",
            call->account.player.name);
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
