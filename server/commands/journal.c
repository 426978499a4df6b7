#include "commands/journal.h"

#include "commands/caller.h"
#include "store/history.h"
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
                     history_read(store_of(call), caller_id(call), query, append_entry, entries));
    return true;
}

static int64_t before_of(const struct call *call)
{
    return call->arguments[0].given ? call->arguments[0].id : INT64_MAX;
}

bool query_journal(struct call *call)
{
    return answer_with_page(call, (struct journal_query){.before = before_of(call)});
}

bool query_mail(struct call *call)
{
    return answer_with_page(call, (struct journal_query){before_of(call), .only_mail = true});
}

bool query_away(struct call *call)
{
    const struct loft *loft = &call->change->loft;
    int32_t after_day = loft->away.days ? loft->away.left_on_day : loft->day;
    return answer_with_page(call, (struct journal_query){INT64_MAX, after_day, .only_away = true});
}

bool query_news(struct call *call)
{
    const struct loft *loft = &call->change->loft;
    int32_t unseen = loft->news_latest - loft->news_seen;
    return answer_with_page(
        call, (struct journal_query){.before = unseen > 0 ? INT64_MAX : 0, .latest_news = unseen});
}
