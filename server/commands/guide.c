// Commands about what a page shows: its screen, the guide and the tips.

#include "commands/handlers.h"

bool handle_screen_show(struct call *call, const struct screen_show_args *args)
{
    call->screen = args->screen;
    screen_follow_pet(call->screen, call->change, call->now_ms);
    return true;
}

bool handle_guide_restart(struct call *call)
{
    guide_begin(&call->change->loft);
    return true;
}

bool handle_guide_skip(struct call *call)
{
    guide_skip(&call->change->loft);
    return true;
}

bool handle_tip_dismiss(struct call *call, const struct tip_dismiss_args *args)
{
    guide_dismiss_tip(&call->change->loft, args->tip);
    return true;
}
