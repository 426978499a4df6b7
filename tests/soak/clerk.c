// The life of an account, step by step. Later steps show that earlier ones have lasted, through any
// kill between them.

#include "base/array.h"
#include "base/memory.h"
#include "soak/crowd.h"

#include <stdlib.h>

enum { PAUSE_MS = 150 };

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
    {ROUTE_SIGNUP, 409, true, first, .shows = NOBODY},
    {ROUTE_DELETE, 200, false, second, .shows = NOBODY},
    {ROUTE_LOGIN, 401, true, second, .shows = NOBODY},
    {ROUTE_SIGNUP, 200, true, first, .shows = THE_NAME},
    {ROUTE_DELETE, 200, false, first, .shows = NOBODY},
    {ROUTE_ME, 200, .shows = NOBODY},
    {ROUTE_CATALOG, 200, .shows = NOBODY},
    {ROUTE_HEALTH, 200, .shows = NOBODY},
};

struct clerk {
    struct crowd *crowd;
    uv_timer_t timer;
    size_t number, lives, step;
    char name[BOT_NAME_BYTES];
    char cookie[COOKIE_BYTES]; // kept after a logout, to show that it is void
};

static void take_step(uv_timer_t *timer);

static bool is_get(enum route route)
{
    return route == ROUTE_ME || route == ROUTE_CATALOG || route == ROUTE_HEALTH;
}

static void judge(struct clerk *clerk, const struct step *step, const struct answer *answer)
{
    json_t *body = json_loadb(answer->body, answer->length, 0, NULL);
    bool right_player = step->shows == ANYONE ||
                        text_is(body, "player.name", step->shows == THE_NAME ? clerk->name : "");
    findings_check(&clerk->crowd->troupe->findings, PROMISE_ACCOUNTS,
                   body && answer->status == step->status && right_player,
                   "%s: step %zu, %s, got %d %.*s", clerk->name, clerk->step + 1,
                   route_paths[step->route], answer->status, (int)answer->length, answer->body);
    json_decref(body);
}

static void on_answer(void *owner, const struct answer *answer)
{
    struct clerk *clerk = owner;
    const struct step *step = &steps[clerk->step];
    if (crowd_hear(clerk->crowd, step->route, answer->status)) {
        judge(clerk, step, answer);
        if (step->shows != NOBODY && answer->cookie[0])
            snprintf(clerk->cookie, sizeof clerk->cookie, "%s", answer->cookie);
        clerk->step = (clerk->step + 1) % ARRAY_LENGTH(steps);
    } else if (answer->status == 0 && step->status == 200 && !is_get(step->route)) {
        clerk->step = 0; // it may or may not have taken effect
    }
    uv_timer_start(&clerk->timer, take_step, PAUSE_MS, 0);
}

static void take_step(uv_timer_t *timer)
{
    struct clerk *clerk = timer->data;
    struct crowd *crowd = clerk->crowd;
    if (crowd->roll_call)
        return;
    if (clerk->step == 0)
        snprintf(clerk->name, sizeof clerk->name, "%s-c%zu-%zu", crowd->tag, clerk->number,
                 ++clerk->lives);

    const struct step *step = &steps[clerk->step];
    json_t *fields = json_pack("{ss*ss*ss*}", "name", step->named ? clerk->name : NULL, "password",
                               step->password, "current", step->current);
    if (step->route == ROUTE_GUEST)
        clerk->cookie[0] = '\0'; // or it would get back an account that a kill made it abandon
    char *body = is_get(step->route) ? NULL : json_dumps(fields, 0);
    struct request request = {route_paths[step->route], body, clerk->cookie};
    if (!wire_request(crowd->wire, request, on_answer, clerk))
        uv_timer_start(timer, take_step, PAUSE_MS, 0);
    free(body);
    json_decref(fields);
}

void crowd_add_clerk(struct crowd *crowd, size_t number)
{
    struct clerk *clerk = memory_new(sizeof *clerk);
    *clerk = (struct clerk){.crowd = crowd, .number = number};
    uv_timer_init(crowd->loop, &clerk->timer);
    clerk->timer.data = clerk;
    uv_timer_start(&clerk->timer, take_step, crowd_backoff_ms(crowd), 0);
}
