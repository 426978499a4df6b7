// The bot's checks, against a realm that is played by the test and can lie.

#include "support/bots/bot.h"

#include <criterion/criterion.h>
#include <string.h>

enum { DAY_MS = 120000 };

static struct bot_group *group;
static struct tab *tab, *other;

// Written with single quotes.
static void hear(struct tab *hearer, int64_t now_ms, const char *message)
{
    char text[512];
    size_t length = strlen(message);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(message[i] == '\'' ? '"' : message[i]);
    tab_receive(hearer, text, length, now_ms);
}

static void join(struct tab *joiner, int64_t now_ms, int last_id, int day, const char *events)
{
    char message[400];
    snprintf(message, sizeof message,
             "{'type':'snapshot','last_id':%d,'clock':{'day_ms':0},'events':[%s],"
             "'state':{'loft':{'day':%d,'coins':9},'birds':{'7':{'name':'Pip'}}}}",
             last_id, events, day);
    tab_connecting(joiner, now_ms);
    hear(joiner, now_ms, message);
}

static void begin(void)
{
    static const char catalog[] = "{\"breeds\":{}}";
    group = bot_group_new(catalog, strlen(catalog));
    tab = bot_new(group, "bot", 1)->tabs;
    other = tab + 1;
    join(tab, 0, 0, 1, "");
}

static void end(void)
{
    bot_group_free(group);
}

static int64_t failures(enum promise promise)
{
    return group->findings.of[promise].failures;
}

TestSuite(bot, .init = begin, .fini = end);

Test(bot, only_a_command_above_last_id_is_sent_again)
{
    tab_order(tab, "flock.recall", json_object());
    tab_order(tab, "flock.recall", json_object());
    join(tab, 0, 1, 1, "");
    cr_expect_str_eq(tab_next(tab), "{\"id\":2,\"type\":\"flock.recall\"}");
    cr_expect_eq(findings_failures(&group->findings), 0);
}

Test(bot, it_notices_that_an_acknowledged_command_is_lost)
{
    tab_order(tab, "flock.recall", json_object());
    hear(tab, 0, "{'type':'reply','id':1,'ok':true}");
    join(tab, 0, 0, 1, "");
    cr_expect_eq(failures(PROMISE_KEPT), 1);
}

Test(bot, a_snapshot_may_be_ahead_of_the_other_tab_until_that_has_its_next_reply)
{
    join(other, 0, 0, 2, "");
    hear(tab, 0, "{'type':'update','patch':{'loft':{'day':2}}}");
    cr_expect_eq(group->findings.of[PROMISE_MIRROR].checks, 1);

    join(other, 0, 0, 3, "");
    cr_expect_eq(failures(PROMISE_MIRROR), 0);
    tab_command(tab, "journal.read");
    hear(tab, 0, "{'type':'reply','id':1,'ok':true}");
    cr_expect_eq(failures(PROMISE_MIRROR), 1);
}

Test(bot, it_notices_a_bird_that_is_back_from_the_dead)
{
    hear(tab, 0,
         "{'type':'update','patch':{'birds':{'7':null}},"
         "'events':[{'kind':'hawk','day':1,'bird':'7','outcome':'killed'}]}");
    join(tab, 0, 0, 1, "");
    cr_expect_eq(failures(PROMISE_DEAD), 1);
}

Test(bot, it_notices_an_absence_that_is_paid_twice_or_past_six_days)
{
    join(tab, 3 * DAY_MS, 0, 4, "{'kind':'away','day':4,'days':3}");
    cr_expect_eq(failures(PROMISE_CATCH_UP), 0);
    join(tab, 3 * DAY_MS, 0, 7, "{'kind':'away','day':7,'days':3}");
    cr_expect_eq(failures(PROMISE_CATCH_UP), 1);
    join(tab, 30 * DAY_MS, 0, 14, "{'kind':'away','day':14,'days':7}");
    cr_expect_eq(failures(PROMISE_CATCH_UP), 2);
}

Test(bot, it_notices_a_sold_bird_that_stays_and_a_fee_that_is_not_taken)
{
    hear(tab, 0, "{'type':'update','patch':{'birds':{'7':{'status':'listed','price':20}}}}");
    hear(tab, 0,
         "{'type':'update','patch':{'loft':{'coins':29}},"
         "'events':[{'kind':'market_sold','day':1,'bird':'7','coins':20}]}");
    cr_expect_eq(failures(PROMISE_OWNER), 1);
    cr_expect_eq(failures(PROMISE_DEALS), 1);
}

Test(bot, it_notices_a_second_prize_for_one_heat)
{
    static const char placed[] =
        "{'type':'update','patch':{'birds':{'7':{'heat':null}}},'events':"
        "[{'kind':'placed','day':1,'bird':'7','contest':'club','place':2,'coins':20}]}";
    hear(tab, 0, "{'type':'update','patch':{'birds':{'7':{'heat':'3'}}}}");
    hear(tab, 0, placed);
    cr_expect_eq(failures(PROMISE_HEATS), 0);
    hear(tab, 0, placed);
    cr_expect_eq(failures(PROMISE_HEATS), 1);
}

Test(bot, it_notices_the_score_of_a_bird_that_is_still_flying)
{
    hear(tab, 0,
         "{'type':'broadcast','frame':{'heat':'3','runners':[{'progress':1,'velocity':9}]}}");
    cr_expect_eq(failures(PROMISE_SUSPENSE), 0);
    hear(tab, 0,
         "{'type':'broadcast','frame':{'heat':'3','runners':[{'progress':0.5,'velocity':9}]}}");
    cr_expect_eq(failures(PROMISE_SUSPENSE), 1);
}

Test(bot, it_notices_a_visit_that_tells_of_coins_or_misses_a_patch)
{
    tab_order(tab, "loft.visit", json_object());
    hear(tab, 0,
         "{'type':'reply','id':1,'ok':true,'result':{'state':{'keeper':{'id':'2'},'loft':{'day':1}}"
         "}}");
    tab_order(tab, "loft.visit", json_object());
    hear(tab, 0,
         "{'type':'reply','id':2,'ok':true,'result':{'state':{'keeper':{'id':'2'},'loft':{'day':2}}"
         "}}");
    cr_expect_eq(failures(PROMISE_VISITS), 1);
    hear(tab, 0, "{'type':'broadcast','visit':{'keeper':'2','patch':{'loft':{'coins':5}}}}");
    cr_expect_eq(failures(PROMISE_VISITS), 2);
}

Test(bot, it_notices_a_coin_that_no_event_explains)
{
    hear(tab, 0,
         "{'type':'update','patch':{'loft':{'coins':14}},"
         "'events':[{'kind':'granted','day':1,'coins':5}]}");
    cr_expect_eq(failures(PROMISE_COINS), 0);
    hear(tab, 0, "{'type':'update','patch':{'loft':{'coins':15}}}");
    cr_expect_eq(failures(PROMISE_COINS), 1);
}
