#include "soak/driver.h"

const char *const route_paths[ROUTE_COUNT] = {
    [ROUTE_GUEST] = "/api/guest",
    [ROUTE_SIGNUP] = "/api/signup",
    [ROUTE_LOGIN] = "/api/login",
    [ROUTE_CLAIM] = "/api/claim",
    [ROUTE_PASSWORD] = "/api/password",
    [ROUTE_RECOVERY_CODE] = "/api/recovery-code",
    [ROUTE_RECOVER] = "/api/recover",
    [ROUTE_LOGINS] = "/api/logins",
    [ROUTE_END_LOGINS] = "/api/end-logins",
    [ROUTE_LOGOUT] = "/api/logout",
    [ROUTE_DELETE] = "/api/delete",
    [ROUTE_EXPORT] = "/api/export",
    [ROUTE_ME] = "/api/me",
    [ROUTE_CATALOG] = "/api/catalog",
    [ROUTE_HEALTH] = "/healthz",
};

bool driver_count_answer(struct driver *driver, enum route route, int status)
{
    driver->accepted[route] += status == 200;
    driver->throttled += status == 429;
    return status != 0 && status != 429;
}

uint64_t driver_backoff_ms(struct driver *driver)
{
    return (uint64_t)rng_within(&driver->rng, (struct span){20, 500});
}
