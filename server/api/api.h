// The HTTP API: its routes, and who may open the websocket.
#pragma once

#include "api/accounts.h"
#include "realm/session.h"

struct api_limits {
    int signups_per_hour; // for each address; 0 lifts a limit
    int logins_per_minute;
    int joins_per_second; // for each player at an address
};

struct api {
    struct accounts accounts;
    struct throttle joins;
    char *catalog;
};

void api_init(struct api *api, uv_loop_t *loop, struct realm *realm, struct api_limits limits);
// Before the first request. It publishes the catalog.
void api_attach(struct api *api, struct net *net);
void api_free(struct api *api);

// Finds who pays for a request, which is player 0 if nobody is logged in. If they have spent their
// budget, it refuses the request.
bool api_require_budget(struct realm *realm, struct net_exchange *exchange,
                        const struct net_request *request, struct account *payer);
void api_handle(struct api *api, struct net_exchange *exchange, const struct net_request *request);
// A session for a request to open the websocket, or NULL and a refusal, with any wait.
struct session *api_admit(struct api *api, const struct net_request *request,
                          struct net_refusal *refusal, int64_t *wait_us);
