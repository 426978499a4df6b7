// The admin command that closes a report with no other act.

#include "admin/handlers.h"
#include "admin/moderation/subjects.h"

#include <inttypes.h>

// An admin may close any, or those about the admins would stay in the queue for good.
bool handle_admin_close_report(struct admin_call *call, const struct admin_close_report_args *args)
{
    struct report_subject subject = reports_find_open(call->store, args->report);
    if (!subject.player_id)
        return refuse(call->refusal, "no_such_report", "there is no open report %" PRId64,
                      args->report);
    if (!subject_take_owner(call, subject.player_id) && call->actor.role < STAFF_ADMIN)
        return false;
    reports_close(
        call->store, subject,
        (struct report_outcome){realm_unix_time(call->realm), call->actor.name, call->type});
    admin_note(call, "report %" PRId64, args->report);
    fprintf(call->out, "Report %" PRId64 " is closed.\n", args->report);
    return true;
}
