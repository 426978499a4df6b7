// What one player may ask of the realm, over all their sockets and requests: so many commands, and
// so much of the processor's time. It is kept by player, so reconnecting refills nothing.
#pragma once

#include "base/throttle.h"

struct realm;

struct budgets {
    struct throttle commands;
    struct throttle time;     // in microseconds of the processor
    struct throttle refusals; // for either, which tell a flood from haste
};

// 0 lifts them all.
struct budgets budgets_of(int commands_per_second);
void budgets_free(struct budgets *budgets);
// How many times the usual the budgets of time are, a player's and an address's. 0 for no limit.
int64_t budgets_scale(int commands_per_second);

// How long until the player has time again, or 0 if they have some now.
int64_t budget_wait_us(struct realm *realm, int64_t player_id);
// The player's work goes between these two.
int64_t budget_begin_work(const struct realm *realm);
void budget_charge(struct realm *realm, int64_t player_id, int64_t began_us);

enum budget_verdict { BUDGET_ALLOWED, BUDGET_SPENT, BUDGET_FLOODING };

enum budget_verdict budget_take_command(struct realm *realm, int64_t player_id);
