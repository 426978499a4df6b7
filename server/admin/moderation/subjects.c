#include "admin/moderation/subjects.h"

bool subject_take_owner(struct admin_call *call, int64_t player_id)
{
    return !players_find_by_id(call->store, player_id, &call->account) ||
           admin_may_act_on(call, &call->account);
}

void subject_close_reports(struct admin_call *call, enum report_kind kind, int64_t id)
{
    reports_close(
        call->store, (struct report_subject){kind, call->account.player.id, id},
        (struct report_outcome){realm_unix_time(call->realm), call->actor.name, call->type});
}

bool subject_refuse_set_aside(struct admin_call *call)
{
    return refuse(call->refusal, "set_aside",
                  "the loft of %s is set aside; `loftd check` tells why",
                  call->account.player.name);
}
