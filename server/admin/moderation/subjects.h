// What the moderators' commands share: whose a thing is, and closing the reports of it.
#pragma once

#include "admin/call.h"
#include "store/moderation/reports.h"

// Makes the owner of a line or a bird the call's account, and refuses as for a `player`. A former
// keeper's things are open to any moderator.
bool subject_take_owner(struct admin_call *call, int64_t player_id);
// In the name of this call. The subject is the account's, and `id` is as for reports_close.
void subject_close_reports(struct admin_call *call, enum report_kind kind, int64_t id);
// Always false.
bool subject_refuse_set_aside(struct admin_call *call);
