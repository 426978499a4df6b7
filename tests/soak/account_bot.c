// The life of an account, step by step. Later steps show that earlier ones have lasted, through any
// kill between them.

#include "base/array.h"
#include "base/memory.h"
#include "soak/driver.h"

#include <stdlib.h>

enum { PAUSE_MS = 100 };

static const char first[] = "first password", second[] = "second password";

static const struct step {
    enum route route;
    int status;
    bool named; // the body has the account's name
    const char *password, *current;
    enum { ANYONE, NOBODY, THE_NAME } shows;
} steps[] = {
    {ROUTE_GUEST, 200, .shows = ANYONE},
    {ROUTE_CLAIM, 200, true, first, .shows = THE_NAME},
    {ROUTE_ME, 200, .shows = THE_NAME},
    {ROUTE_PASSWORD, 200, false, second, first, THE_NAME},
    {ROUTE_EXPORT, 200, .shows = THE_NAME},
    {ROUTE_LOGOUT, 200, .shows = NOBODY},
    {ROUTE_ME, 200, .shows = NOBODY},
    {ROUTE_LOGIN, 401, true, first, .shows = NOBODY},
    {ROUTE_LOGIN, 200, true, second, .shows = THE_NAME},
    {ROUTE_END_LOGINS, 200, .shows = NOBODY},
    {ROUTE_LOGINS, 200, .shows = NOBODY},
    {ROUTE_RECOVERY_CODE, 200, false, second, .shows = THE_NAME},
    {ROUTE_RECOVER, 200, true, second, .shows = THE_NAME},
    {ROUTE_RECOVER, 401, true, first, .shows = NOBODY},
    {ROUTE_SIGNUP, 409, true, first, .shows = NOBODY},
    {ROUTE_DELETE, 200, false, second, .shows = NOBODY},
    {ROUTE_LOGIN, 401, true, second, .shows = NOBODY},
    {ROUTE_SIGNUP, 200, true, first, .shows = THE_NAME},
    {ROUTE_DELETE, 200, false, first, .shows = NOBODY},
    {ROUTE_ME, 200, .shows = NOBODY},
    {ROUTE_CATALOG, 200, .shows = NOBODY},
    {ROUTE_HEALTH, 200, .shows = NOBODY},
};

struct account_bot {
    struct driver *driver;
    uv_timer_t timer;
    size_t number, lives, step;
    char name[BOT_NAME_BYTES];
    char cookie[COOKIE_BYTES]; // kept after a logout, to show that it is void
    char recovery_code[32];    // likewise kept after its use
};

static void take_step(uv_timer_t *timer);

static bool is_get(enum route route)
{
    return route == ROUTE_ME || route == ROUTE_LOGINS || route == ROUTE_CATALOG ||
           route == ROUTE_HEALTH;
}

static void judge(struct account_bot *bot, const struct step *step, const struct answer *answer)
{
    json_t *body = json_loadb(answer->body, answer->length, 0, NULL);
    bool right_player = step->shows == ANYONE ||
                        text_is(body, "player.name", step->shows == THE_NAME ? bot->name : "");
    findings_check(&bot->driver->group->findings, PROMISE_ACCOUNTS,
                   body && answer->status == step->status && right_player,
                   "%s: step %zu, %s, got %d %.*s", bot->name, bot->step + 1,
                   route_paths[step->route], answer->status, (int)answer->length, answer->body);
    const char *code = json_string_value(json_object_get(body, "recovery_code"));
    if (code && step->route == ROUTE_RECOVERY_CODE)
        snprintf(bot->recovery_code, sizeof bot->recovery_code, "%s", code);
    json_decref(body);
}

static void on_answer(void *owner, const struct answer *answer)
{
    struct account_bot *bot = owner;
    const struct step *step = &steps[bot->step];
    if (driver_count_answer(bot->driver, step->route, answer->status)) {
        judge(bot, step, answer);
        if (step->shows != NOBODY && answer->cookie[0])
            snprintf(bot->cookie, sizeof bot->cookie, "%s", answer->cookie);
        bot->step = (bot->step + 1) % ARRAY_LENGTH(steps);
    } else if (answer->status == 0 && step->status == 200 && !is_get(step->route)) {
        bot->step = 0; // it may or may not have taken effect
    }
    uv_timer_start(&bot->timer, take_step, PAUSE_MS, 0);
}

static void take_step(uv_timer_t *timer)
{
    struct account_bot *bot = timer->data;
    struct driver *driver = bot->driver;
    if (driver->final_comparison)
        return;
    if (bot->step == 0)
        snprintf(bot->name, sizeof bot->name, "%s-c%zu-%zu", driver->tag, bot->number,
                 ++bot->lives);

    const struct step *step = &steps[bot->step];
    json_t *fields = json_pack("{ss*ss*ss*}", "name", step->named ? bot->name : NULL, "password",
                               step->password, "current", step->current);
    if (step->route == ROUTE_RECOVER)
        json_object_set_new(fields, "code", json_string(bot->recovery_code));
    if (step->route == ROUTE_GUEST)
        bot->cookie[0] = '\0'; // or it would get back an account that a kill made it abandon
    char *body = is_get(step->route) ? NULL : json_dumps(fields, 0);
    struct request request = {route_paths[step->route], body, bot->cookie};
    if (!sockets_request(driver->sockets, request, on_answer, bot))
        uv_timer_start(timer, take_step, PAUSE_MS, 0);
    free(body);
    json_decref(fields);
}

void driver_add_account_bot(struct driver *driver, size_t number)
{
    struct account_bot *bot = memory_new(sizeof *bot);
    *bot = (struct account_bot){.driver = driver, .number = number};
    uv_timer_init(driver->loop, &bot->timer);
    bot->timer.data = bot;
    uv_timer_start(&bot->timer, take_step, driver_backoff_ms(driver), 0);
}
