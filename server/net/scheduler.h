// Shares the loop's time among addresses. Each has a slice of every turn of the loop, and a budget
// over many turns. Past either, its connections wait in line: nothing is refused here.
#pragma once

#include "base/rate.h"
#include "net/net.h"

struct scheduler {
    int64_t slice_us;   // 0 if nobody is ever to wait
    struct rate budget; // in microseconds of the processor
    void (*resume)(struct net_connection *connection);

    struct share *shares;  // by address
    struct share *waiting; // those with a line
    struct share *unused;  // those with no connection, which are kept until their budget is full
    int64_t turn;
    uv_check_t turn_end;
    uv_idle_t next_turn;
    uv_timer_t refill;
};

// The two lines of an address take turns, so that no flood of requests holds up its open sockets.
enum line { LINE_MESSAGES, LINE_REQUESTS, LINE_COUNT };

// One connection's part in it. All zero, it never waits and is never charged.
struct ticket {
    struct net_connection *connection;
    struct share *share;
    enum line line;
    struct ticket *prev, *next; // while it waits
};

// Its first three fields must be set.
void scheduler_start(struct scheduler *scheduler, uv_loop_t *loop);
void scheduler_stop(struct scheduler *scheduler);
void scheduler_free(struct scheduler *scheduler);

// Returns how many tickets the address then has, or 0 if none are counted.
int ticket_issue(struct ticket *ticket, struct scheduler *scheduler,
                 struct net_connection *connection, const char *address);
void ticket_return(struct ticket *ticket);

// True if the connection may do its work now. Otherwise `resume` is called when it may.
bool ticket_admit(struct ticket *ticket, enum line line);
// Has `resume` called again, after the others in that line.
void ticket_queue(struct ticket *ticket, enum line line);
// Whether its address has any of this turn's slice left.
bool ticket_has_time(const struct ticket *ticket);

// Work goes between these two, but for that of `resume`, which is charged already.
int64_t ticket_begin_work(const struct ticket *ticket);
void ticket_charge(const struct ticket *ticket, int64_t began_us);
// For work that is yet to be done, and cannot wait again.
void ticket_charge_us(const struct ticket *ticket, int64_t cost_us);
