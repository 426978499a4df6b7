#include "net/scheduler.h"

#include "base/clocks.h"
#include "base/memory.h"

#include <sys/param.h>
#include <uthash.h>
#include <utlist.h>

// What an address takes beyond its slice comes out of its next ones, up to so many.
enum { SLICES_OWED_MAX = 32 };

// What one address has had of the loop, and who waits there.
struct share {
    char address[NET_ADDRESS_BYTES];
    struct scheduler *scheduler;
    int tickets;
    int64_t full_at_us; // its budget
    int64_t turn;
    int64_t spent_us; // in that turn
    struct ticket *lines[LINE_COUNT];
    enum line served_last;
    struct share *prev, *next; // among the waiting, or else the unused
    UT_hash_handle hh;
};

static int64_t steady_us(void)
{
    return (int64_t)(uv_hrtime() / 1000);
}

static bool has_line(const struct share *share)
{
    return share->lines[LINE_MESSAGES] || share->lines[LINE_REQUESTS];
}

static int64_t spent_this_turn_us(const struct share *share)
{
    const struct scheduler *scheduler = share->scheduler;
    int64_t turns_since = MIN(scheduler->turn - share->turn, SLICES_OWED_MAX);
    return MAX(0, share->spent_us - turns_since * scheduler->slice_us);
}

// Until its budget holds a whole slice.
static int64_t refill_wait_us(const struct share *share)
{
    const struct scheduler *scheduler = share->scheduler;
    return rate_wait_us(scheduler->budget, share->full_at_us, scheduler->slice_us, steady_us());
}

static void charge(struct share *share, int64_t cost_us)
{
    const struct scheduler *scheduler = share->scheduler;
    share->spent_us =
        MIN(spent_this_turn_us(share) + cost_us, SLICES_OWED_MAX * scheduler->slice_us);
    share->turn = scheduler->turn;
    rate_charge(scheduler->budget, &share->full_at_us, cost_us, steady_us());
}

static bool is_waiting(const struct ticket *ticket)
{
    return ticket->prev != NULL;
}

static void leave_line(struct ticket *ticket)
{
    struct share *share = ticket->share;
    DL_DELETE(share->lines[ticket->line], ticket);
    ticket->prev = NULL;
    if (!has_line(share))
        DL_DELETE(share->scheduler->waiting, share);
}

static struct ticket *next_in_line(struct share *share)
{
    enum line other = share->served_last == LINE_MESSAGES ? LINE_REQUESTS : LINE_MESSAGES;
    if (share->lines[other])
        share->served_last = other;
    return share->lines[share->served_last];
}

static void serve_slice(struct share *share)
{
    while (has_line(share) && spent_this_turn_us(share) < share->scheduler->slice_us) {
        struct ticket *ticket = next_in_line(share);
        leave_line(ticket);
        int64_t began_us = cpu_time_us();
        share->scheduler->resume(ticket->connection);
        charge(share, cpu_time_us() - began_us);
    }
}

static void on_refill(uv_timer_t *timer);

// It runs first in a turn of the loop, so what it does shares that turn's commit.
static void serve_lines(uv_idle_t *idle)
{
    struct scheduler *scheduler = idle->data;
    int64_t least_wait_us = INT64_MAX;
    struct share *share, *next;
    DL_FOREACH_SAFE (scheduler->waiting, share, next) {
        int64_t wait_us = refill_wait_us(share);
        if (wait_us == 0)
            serve_slice(share);
        if (has_line(share))
            least_wait_us = MIN(least_wait_us, wait_us);
    }
    if (least_wait_us > 0)
        uv_idle_stop(idle);
    if (least_wait_us > 0 && scheduler->waiting)
        uv_timer_start(&scheduler->refill, on_refill, (uint64_t)least_wait_us / 1000 + 1, 0);
}

static void on_refill(uv_timer_t *timer)
{
    struct scheduler *scheduler = timer->data;
    uv_idle_start(&scheduler->next_turn, serve_lines);
}

static void end_turn(uv_check_t *check)
{
    struct scheduler *scheduler = check->data;
    scheduler->turn++;
}

void scheduler_start(struct scheduler *scheduler, uv_loop_t *loop)
{
    uv_check_init(loop, &scheduler->turn_end);
    uv_idle_init(loop, &scheduler->next_turn);
    uv_timer_init(loop, &scheduler->refill);
    scheduler->turn_end.data = scheduler->next_turn.data = scheduler->refill.data = scheduler;
    uv_check_start(&scheduler->turn_end, end_turn);
}

void scheduler_stop(struct scheduler *scheduler)
{
    scheduler->slice_us = 0;
    uv_close((uv_handle_t *)&scheduler->turn_end, NULL);
    uv_close((uv_handle_t *)&scheduler->next_turn, NULL);
    uv_close((uv_handle_t *)&scheduler->refill, NULL);
}

static void forget_unused(struct scheduler *scheduler, int64_t now_us)
{
    while (scheduler->unused && scheduler->unused->full_at_us <= now_us) {
        struct share *first = scheduler->unused;
        DL_DELETE(scheduler->unused, first);
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): each unused one is in the table
        HASH_DEL(scheduler->shares, first);
        free(first);
    }
}

void scheduler_free(struct scheduler *scheduler)
{
    forget_unused(scheduler, INT64_MAX);
}

int ticket_issue(struct ticket *ticket, struct scheduler *scheduler,
                 struct net_connection *connection, const char *address)
{
    if (scheduler->slice_us == 0 || ticket->share)
        return 0;
    forget_unused(scheduler, steady_us());
    struct share *share;
    HASH_FIND_STR(scheduler->shares, address, share);
    if (!share) {
        share = memory_new(sizeof *share);
        share->scheduler = scheduler;
        snprintf(share->address, sizeof share->address, "%s", address);
        HASH_ADD_STR(scheduler->shares, address, share);
    } else if (share->tickets == 0) {
        DL_DELETE(scheduler->unused, share);
    }
    *ticket = (struct ticket){.connection = connection, .share = share};
    return ++share->tickets;
}

void ticket_return(struct ticket *ticket)
{
    struct share *share = ticket->share;
    if (is_waiting(ticket))
        leave_line(ticket);
    if (share && --share->tickets == 0)
        DL_APPEND(share->scheduler->unused, share);
    ticket->share = NULL;
}

static bool is_scheduled(const struct ticket *ticket)
{
    return ticket->share && ticket->share->scheduler->slice_us > 0;
}

bool ticket_admit(struct ticket *ticket, enum line line)
{
    const struct share *share = ticket->share;
    if (is_waiting(ticket))
        return false;
    if (!is_scheduled(ticket) ||
        (!has_line(share) && ticket_has_time(ticket) && refill_wait_us(share) == 0))
        return true;
    ticket_queue(ticket, line);
    return false;
}

void ticket_queue(struct ticket *ticket, enum line line)
{
    struct share *share = ticket->share;
    if (!has_line(share)) {
        DL_APPEND(share->scheduler->waiting, share);
        uv_idle_start(&share->scheduler->next_turn, serve_lines);
    }
    ticket->line = line;
    DL_APPEND(share->lines[line], ticket);
}

bool ticket_has_time(const struct ticket *ticket)
{
    return !is_scheduled(ticket) ||
           spent_this_turn_us(ticket->share) < ticket->share->scheduler->slice_us;
}

int64_t ticket_begin_work(const struct ticket *ticket)
{
    return ticket->share ? cpu_time_us() : 0;
}

void ticket_charge(const struct ticket *ticket, int64_t began_us)
{
    if (ticket->share)
        charge(ticket->share, cpu_time_us() - began_us);
}

void ticket_charge_us(const struct ticket *ticket, int64_t cost_us)
{
    if (ticket->share)
        charge(ticket->share, cost_us);
}
