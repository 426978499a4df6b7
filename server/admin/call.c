#include "admin/call.h"

#include "base/clocks.h"

#include <stdarg.h>

void admin_note(struct admin_call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(call->detail, sizeof call->detail, format, arguments);
    va_end(arguments);
}

void admin_print_time(const struct admin_call *call, int64_t unix_time)
{
    fprintf(call->out, "%s\n", unix_time ? utc_of(unix_time, "%F %T UTC").text : "none yet");
}

bool admin_may_act_on(struct admin_call *call, const struct account *account)
{
    return account->role < call->actor.role ||
           refuse(call->refusal, "forbidden", "%s has a role as high as yours, or higher",
                  account->player.name);
}
