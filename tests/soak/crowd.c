#include "soak/crowd.h"

const char *const route_paths[ROUTE_COUNT] = {
    [ROUTE_GUEST] = "/api/guest",
    [ROUTE_SIGNUP] = "/api/signup",
    [ROUTE_LOGIN] = "/api/login",
    [ROUTE_CLAIM] = "/api/claim",
    [ROUTE_PASSWORD] = "/api/password",
    [ROUTE_LOGOUT] = "/api/logout",
    [ROUTE_DELETE] = "/api/delete",
    [ROUTE_EXPORT] = "/api/export",
    [ROUTE_ME] = "/api/me",
    [ROUTE_CATALOG] = "/api/catalog",
    [ROUTE_HEALTH] = "/healthz",
};

bool crowd_hear(struct crowd *crowd, enum route route, int status)
{
    crowd->accepted[route] += status == 200;
    crowd->throttled += status == 429;
    return status != 0 && status != 429;
}

uint64_t crowd_backoff_ms(struct crowd *crowd)
{
    return (uint64_t)chance_within(&crowd->chance, (struct span){20, 500});
}
