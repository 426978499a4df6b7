// The path of an admin command: check the role, validate, run, audit.
#pragma once

#include "admin/call.h"

extern const struct admin_command admin_commands[];
extern const size_t admin_command_count;

// NULL and a refusal if there is none.
const struct admin_command *admin_find_command(const char *type, struct refusal *refusal);
// The one that the request's `type` names, if the actor's role allows it. Likewise.
const struct admin_command *admin_find_allowed(struct admin_actor actor, const cJSON *request,
                                               struct refusal *refusal);
// `request` has the command's `type` and its fields. Returns the answer, which must be held back
// until the realm has committed, or NULL and a refusal.
cJSON *admin_dispatch(const struct admin_context *context, struct admin_actor actor,
                      const cJSON *request, struct refusal *refusal);
