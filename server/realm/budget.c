#include "realm/budget.h"

#include "base/decimal.h"

enum { COMMAND_BURST_SECONDS = 2, FLOOD_REFUSALS = 200, REFUSALS_FORGIVEN_PER_SECOND = 5 };

// A twentieth of a core, which is eight times what the Lab's costliest slider takes at full rate.
enum { TIME_US_PER_SECOND = 50 * 1000, TIME_BURST_US = 400 * 1000 };

int64_t budgets_scale(int commands_per_second)
{
    return (commands_per_second + COMMANDS_PER_SECOND_DEFAULT - 1) / COMMANDS_PER_SECOND_DEFAULT;
}

struct budgets budgets_of(int commands_per_second, const struct realm_host *host)
{
    int64_t scale = budgets_scale(commands_per_second);
    return (struct budgets){
        .host = host,
        .commands.rate =
            rate_of(commands_per_second, 1, (int64_t)COMMAND_BURST_SECONDS * commands_per_second),
        .time.rate = rate_of(scale * TIME_US_PER_SECOND, 1, scale * TIME_BURST_US),
        .refusals.rate = rate_of(REFUSALS_FORGIVEN_PER_SECOND, 1, FLOOD_REFUSALS),
    };
}

void budgets_free(struct budgets *budgets)
{
    throttle_free(&budgets->commands);
    throttle_free(&budgets->time);
    throttle_free(&budgets->refusals);
}

static int64_t steady_us(const struct budgets *budgets)
{
    return budgets->host->now(budgets->host->context).steady_us;
}

int64_t budget_wait_us(struct budgets *budgets, int64_t player_id)
{
    return throttle_wait_us(&budgets->time, decimal_of(player_id).text, steady_us(budgets));
}

static bool is_time_limited(const struct budgets *budgets)
{
    return budgets->time.rate.interval_us > 0 && budgets->host->cpu_time_us;
}

int64_t budget_begin_work(const struct budgets *budgets)
{
    return is_time_limited(budgets) ? budgets->host->cpu_time_us() : 0;
}

void budget_charge(struct budgets *budgets, int64_t player_id, int64_t began_us)
{
    if (is_time_limited(budgets))
        throttle_charge(&budgets->time, decimal_of(player_id).text,
                        budgets->host->cpu_time_us() - began_us, steady_us(budgets));
}

enum budget_verdict budget_take_command(struct budgets *budgets, int64_t player_id)
{
    struct decimal id = decimal_of(player_id);
    const char *key = id.text;
    int64_t now_us = steady_us(budgets);
    if (throttle_wait_us(&budgets->time, key, now_us) == 0 &&
        throttle_take(&budgets->commands, key, now_us))
        return BUDGET_ALLOWED;
    return throttle_take(&budgets->refusals, key, now_us) ? BUDGET_SPENT : BUDGET_FLOODING;
}
