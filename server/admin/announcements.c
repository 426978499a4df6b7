// Admin commands that speak to everyone.

#include "realm/operations/announcements.h"
#include "admin/handlers.h"

#include <inttypes.h>

enum { ANNOUNCEMENT_MINUTES = 10 };

static bool print_players_told(struct admin_call *call)
{
    fprintf(call->out, "Players told: %" PRId64 ".\n", realm_metrics(call->realm)->players_online);
    return true;
}

bool handle_admin_announce(struct admin_call *call, const struct admin_announce_args *args)
{
    admin_note(call, "%s", args->text);
    announcements_tell(call->realm, args->text,
                       args->has_minutes ? args->minutes : ANNOUNCEMENT_MINUTES);
    return print_players_told(call);
}

bool handle_admin_announce_restart(struct admin_call *call,
                                   const struct admin_announce_restart_args *args)
{
    const char *text = args->has_text ? args->text : "";
    admin_note(call, "in %d min%s%s", args->minutes, text[0] ? ": " : "", text);
    announcements_warn_of_restart(call->realm, text, args->minutes);
    return print_players_told(call);
}

bool handle_admin_unannounce(struct admin_call *call)
{
    announcements_withdraw(call->realm);
    fputs("No announcement is shown now.\n", call->out);
    return true;
}
