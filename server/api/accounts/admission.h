// Who may start a loft: anyone, those with an invitation, or nobody.
#pragma once

#include "api/accounts.h"

// Refuses the request, or gives the invitation that lets it in, which is 0 in an open realm. A
// wrong code counts against the address.
bool admission_require(const struct account_request *request, const struct credentials *credentials,
                       int64_t *invitation_id);
// The same once more, after a wait in which others may have used the invitation up.
bool admission_require_again(const struct account_request *request,
                             const struct credentials *credentials, int64_t *invitation_id);
// Makes a guest, and spends a use of the invitation in the same transaction. Nothing may come
// between this and the check. Returns the player's id.
int64_t admission_add_guest(const struct account_request *request, int64_t invitation_id);
