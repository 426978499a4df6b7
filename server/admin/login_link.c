// The admin command that makes a login link. api/accounts/login_link.c uses one.

#include "admin/handlers.h"
#include "api/logins.h"
#include "protocol/access_code.h"
#include "realm/operations/profile.h"
#include "store/accounts/recovery.h"

enum { DEFAULT_HOURS = 24 };

bool handle_admin_login_link(struct admin_call *call, const struct admin_login_link_args *args)
{
    int hours = args->has_hours ? args->hours : DEFAULT_HOURS;
    struct access_code code = access_code_make();
    struct token_hash hash = logins_hash(code.text);
    const char *link = profile_link(call->realm, "login", code.text);
    login_links_set(call->store, args->player, &hash,
                    realm_unix_time(call->realm) + (int64_t)hours * 60 * 60);
    admin_note(call, "%d", hours);
    fprintf(call->out, "%s\n", link);
    return true;
}
