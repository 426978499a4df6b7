// Admin commands that list reports, lines, streets, removed names and banned addresses.

#include "store/moderation/lists.h"
#include "admin/handlers.h"
#include "admin/pages.h"

static struct list_page page_into(cJSON *rows, const struct admin_call *call, int64_t before)
{
    return (struct list_page){before, realm_unix_time(call->realm), rows_into(rows)};
}

static bool answer_with(struct admin_call *call, void (*read)(struct store *, struct list_page),
                        int64_t before)
{
    cJSON *rows = cJSON_CreateArray();
    read(call->store, page_into(rows, call, before));
    call->result = page_of(rows);
    return true;
}

bool handle_admin_reports(struct admin_call *call, const struct admin_reports_args *args)
{
    cJSON *rows = cJSON_CreateArray();
    lists_read_reports(call->store, args->state, page_into(rows, call, PAGE_START(args)));
    call->result = page_of(rows);
    json_put_integer(call->result, "open", reports_count_open(call->store));
    return true;
}

bool handle_admin_recent_chat(struct admin_call *call, const struct admin_recent_chat_args *args)
{
    if (!args->has_street)
        return answer_with(call, lists_read_chat, PAGE_START(args));
    cJSON *rows = cJSON_CreateArray();
    lists_read_street_chat(call->store, args->street, page_into(rows, call, PAGE_START(args)));
    call->result = page_of(rows);
    return true;
}

bool handle_admin_streets(struct admin_call *call, const struct admin_streets_args *args)
{
    return answer_with(call, lists_read_streets, PAGE_START(args));
}

bool handle_admin_removed_names(struct admin_call *call,
                                const struct admin_removed_names_args *args)
{
    return answer_with(call, lists_read_removed_names, PAGE_START(args));
}

bool handle_admin_address_bans(struct admin_call *call, const struct admin_address_bans_args *args)
{
    return answer_with(call, lists_read_address_bans, PAGE_START(args));
}
