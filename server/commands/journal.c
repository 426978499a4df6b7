// Commands for a loft's history: the journal, the mail, the away report, unseen news and
// statements.

#include "commands/handlers.h"
#include "game/core/calendar.h"
#include "game/core/day.h"
#include "game/core/news.h"
#include "store/history.h"
#include "store/statement.h"
#include "views/events.h"

static void append_entry(void *entries, int64_t id, const struct event *event)
{
    cJSON *entry = json_append_object(entries);
    json_put_id(entry, "id", id);
    json_put_boolean(entry, "away", event->away);
    json_put(entry, "event", event_json(event));
}

static bool answer_with_page(struct call *call, struct journal_query query)
{
    call->result = cJSON_CreateObject();
    cJSON *entries = json_put_array(call->result, "entries");
    json_put_boolean(call->result, "more",
                     history_read(call->store, call->player_id, query, append_entry, entries));
    return true;
}

bool handle_journal_read(struct call *call, const struct journal_read_args *args)
{
    int64_t before = args->has_before ? args->before : INT64_MAX;
    return answer_with_page(call, (struct journal_query){.before = before});
}

bool handle_mail_read(struct call *call, const struct mail_read_args *args)
{
    int64_t before = args->has_before ? args->before : INT64_MAX;
    return answer_with_page(call, (struct journal_query){before, .only_mail = true});
}

bool handle_mail_mark_read(struct call *call)
{
    call->change->loft.unread_mail = 0;
    return true;
}

bool handle_away_read(struct call *call)
{
    const struct loft *loft = &call->change->loft;
    int32_t after_day = loft->away.days ? loft->away.left_on_day : loft->day;
    return answer_with_page(call, (struct journal_query){INT64_MAX, after_day, .only_away = true});
}

bool handle_away_dismiss(struct call *call)
{
    catch_up_dismiss_report(&call->change->loft);
    return true;
}

bool handle_news_read(struct call *call)
{
    const struct loft *loft = &call->change->loft;
    int32_t unseen = loft->news_latest - loft->news_seen;
    return answer_with_page(
        call, (struct journal_query){.before = unseen > 0 ? INT64_MAX : 0, .latest_news = unseen});
}

bool handle_news_mark_seen(struct call *call, const struct news_mark_seen_args *args)
{
    return news_mark_seen(call->change, args->through);
}

static void append_line(void *lines, const struct statement_line *line)
{
    cJSON *object = json_append_object(lines);
    json_put_integer(object, "day", line->day);
    json_put_text(object, "reason", line->reason);
    json_put_integer(object, "amount", line->amount);
}

bool handle_statement_read(struct call *call, const struct statement_read_args *args)
{
    const struct loft *loft = &call->change->loft;
    int32_t this_month = (loft->day - 1) / MONTH_DAYS + 1;
    int32_t month = args->has_month && args->month < this_month ? args->month : this_month;
    int32_t first_day = (month - 1) * MONTH_DAYS + 1;
    int32_t last_day = month == this_month ? loft->day : month * MONTH_DAYS;

    call->result = cJSON_CreateObject();
    json_put_integer(call->result, "month", month);
    json_put_integer(call->result, "first_day", first_day);
    json_put_integer(call->result, "last_day", last_day);
    struct statement statement =
        statement_read(call->store, call->player_id, loft->coins, first_day, last_day, append_line,
                       json_put_array(call->result, "lines"));
    json_put_integer(call->result, "opening", statement.opening);
    json_put_integer(call->result, "closing", statement.closing);
    json_put_boolean(call->result, "more", statement.has_earlier);
    return true;
}
