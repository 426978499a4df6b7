// What one player may ask of the realm, over all their sockets and requests: so many commands, and
// so much of the processor's time. It is kept by player, so reconnecting refills nothing.
#pragma once

#include "base/throttle.h"
#include "realm/host.h"

enum { COMMANDS_PER_SECOND_DEFAULT = 30 };

struct budgets {
    const struct realm_host *host;
    struct throttle commands;
    struct throttle time;     // in microseconds of the processor
    struct throttle refusals; // for either, which tell a flood from haste
};

// 0 lifts them all.
struct budgets budgets_of(int commands_per_second, const struct realm_host *host);
void budgets_free(struct budgets *budgets);
// How many times the usual the budgets of time are, a player's and an address's. 0 for no limit.
int64_t budgets_scale(int commands_per_second);

// How long until the player has time again, or 0 if they have some now.
int64_t budget_wait_us(struct budgets *budgets, int64_t player_id);
// The player's work goes between these two.
int64_t budget_begin_work(const struct budgets *budgets);
void budget_charge(struct budgets *budgets, int64_t player_id, int64_t began_us);

enum budget_verdict { BUDGET_ALLOWED, BUDGET_SPENT, BUDGET_FLOODING };

enum budget_verdict budget_take_command(struct budgets *budgets, int64_t player_id);
