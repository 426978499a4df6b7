#include "commands/statement.h"

#include "commands/caller.h"
#include "game/core/calendar.h"
#include "store/statement.h"

static void append_line(void *lines, const struct statement_line *line)
{
    cJSON *object = json_append_object(lines);
    json_put_integer(object, "day", line->day);
    json_put_text(object, "reason", line->reason);
    json_put_integer(object, "amount", line->amount);
}

bool query_statement(struct call *call)
{
    const struct loft *loft = &call->change->loft;
    const struct argument *asked = &call->arguments[0];
    int32_t this_month = (loft->day - 1) / MONTH_DAYS + 1;
    int32_t month = asked->given && asked->whole < this_month ? asked->whole : this_month;
    int32_t first_day = (month - 1) * MONTH_DAYS + 1;
    int32_t last_day = month == this_month ? loft->day : month * MONTH_DAYS;

    call->result = cJSON_CreateObject();
    json_put_integer(call->result, "month", month);
    json_put_integer(call->result, "first_day", first_day);
    json_put_integer(call->result, "last_day", last_day);
    struct statement statement =
        statement_read(store_of(call), caller_id(call), loft->coins, first_day, last_day,
                       append_line, json_put_array(call->result, "lines"));
    json_put_integer(call->result, "opening", statement.opening);
    json_put_integer(call->result, "closing", statement.closing);
    json_put_boolean(call->result, "more", statement.has_earlier);
    return true;
}
