#include "net/connection.h"

#include <criterion/criterion.h>

// So long that the time which the test really takes counts for nothing.
enum { SLICE_US = 100 * 1000 * 1000, JOB_US = SLICE_US / 2 };

static uv_loop_t loop;
static struct scheduler scheduler;
static struct net_connection connections[10];
static char served[16];

static void resume(struct net_connection *connection)
{
    served[strlen(served)] = (char)('0' + (connection - connections));
    ticket_charge_us(&connection->ticket, JOB_US);
}

static void start(void)
{
    uv_loop_init(&loop);
    scheduler = (struct scheduler){.slice_us = SLICE_US, .resume = resume};
    scheduler_start(&scheduler, &loop);
}

static void stop(void)
{
    for (size_t i = 0; i < 10; i++)
        ticket_return(&connections[i].ticket);
    scheduler_stop(&scheduler);
    uv_run(&loop, UV_RUN_DEFAULT);
    scheduler_free(&scheduler);
    uv_loop_close(&loop);
}

TestSuite(scheduler, .init = start, .fini = stop);

static void arrive(int number, const char *address, enum line line)
{
    struct net_connection *connection = &connections[number];
    ticket_issue(&connection->ticket, &scheduler, connection, address);
    if (ticket_admit(&connection->ticket, line))
        resume(connection);
}

static void pass_turns(int count)
{
    while (count-- > 0)
        uv_run(&loop, UV_RUN_NOWAIT);
}

Test(scheduler, an_address_has_a_slice_of_each_turn_and_others_do_not_wait_for_it)
{
    for (int i = 0; i < 6; i++)
        arrive(i, "greedy", LINE_MESSAGES);
    arrive(9, "bystander", LINE_MESSAGES);
    cr_expect_str_eq(served, "019");
    pass_turns(2); // the first is the rest of this one
    cr_expect_str_eq(served, "01923");
    pass_turns(1);
    cr_expect_str_eq(served, "0192345");
}

Test(scheduler, a_message_does_not_wait_behind_all_of_its_addresses_requests)
{
    for (int i = 0; i < 6; i++)
        arrive(i, "school", LINE_REQUESTS);
    arrive(9, "school", LINE_MESSAGES);
    pass_turns(5);
    cr_expect_str_eq(served, "0129345");
}

Test(scheduler, a_connection_that_closes_leaves_the_line)
{
    for (int i = 0; i < 4; i++)
        arrive(i, "school", LINE_REQUESTS);
    ticket_return(&connections[2].ticket);
    pass_turns(3);
    cr_expect_str_eq(served, "013");
}

Test(scheduler, a_spent_budget_outlasts_the_turn_and_the_connections)
{
    scheduler.budget = rate_of(250000, 1, 2 * (int64_t)SLICE_US);
    for (int i = 0; i < 3; i++) {
        arrive(i, "greedy", LINE_MESSAGES);
        pass_turns(2);
        ticket_return(&connections[i].ticket);
    }
    arrive(3, "greedy", LINE_MESSAGES);
    arrive(9, "bystander", LINE_MESSAGES);
    pass_turns(50);
    cr_expect_str_eq(served, "0129");
}
