// Admin commands by which the console finds players, and reads their records and the audit.

#include "admin/handlers.h"
#include "admin/pages.h"
#include "realm/awake_loft.h"
#include "realm/directory.h"
#include "store/admin/address_hashes.h"
#include "store/admin/audit.h"
#include "store/admin/player_records.h"
#include "store/street/streets.h"

static cJSON *accounts_of(struct admin_call *call, const int64_t *ids, size_t count)
{
    cJSON *rows = cJSON_CreateArray();
    for (size_t i = 0; i < count; i++) {
        const struct awake_loft *awake = awake_loft_find(call->realm, ids[i]);
        player_records_account(call->store, ids[i], awake ? &awake->loft : NULL,
                               realm_unix_time(call->realm), rows_into(rows));
    }
    return rows;
}

static cJSON *account_of(struct admin_call *call, int64_t id)
{
    return cJSON_DetachItemFromArray(accounts_of(call, &id, 1), 0);
}

static bool is_online(const void *realm, int64_t player_id)
{
    return awake_loft_find(realm, player_id) != NULL;
}

bool handle_admin_players(struct admin_call *call, const struct admin_players_args *args)
{
    struct player_search search = {
        .name = args->has_name ? args->name : NULL,
        .filter = args->filter,
        .before_id = PAGE_START(args),
        .unix_time = realm_unix_time(call->realm),
        .is_online = is_online,
        .context = call->realm,
    };
    struct search_result found = player_search_run(call->store, &search);
    call->result = page_of(accounts_of(call, found.ids, found.count));
    if (found.next)
        json_put_id(call->result, "next", found.next);

    struct account exact;
    if (args->has_name && !args->has_before &&
        directory_find_player(call->store, args->name, &exact))
        json_put(call->result, "exact", account_of(call, exact.player.id));
    return true;
}

bool handle_admin_player(struct admin_call *call, const struct admin_player_args *args)
{
    call->result = cJSON_CreateObject();
    json_put(call->result, "player", account_of(call, args->player));
    player_records_birds(call->store, args->player,
                         rows_into(json_put_array(call->result, "birds")));
    player_records_pets(call->store, args->player, rows_into(json_put_array(call->result, "pets")));
    int64_t street_id = streets_find_of(call->store, args->player);
    if (street_id)
        json_put_id(call->result, "street_id", street_id);
    return true;
}

typedef void page_reading(struct store *store, int64_t id, int64_t before_id,
                          struct row_reader reader);

static bool answer_with_page(struct admin_call *call, page_reading *read, int64_t before_id)
{
    cJSON *rows = cJSON_CreateArray();
    read(call->store, call->account.player.id, before_id, rows_into(rows));
    call->result = page_of(rows);
    return true;
}

bool handle_admin_player_ledger(struct admin_call *call,
                                const struct admin_player_ledger_args *args)
{
    return answer_with_page(call, player_records_ledger, PAGE_START(args));
}

bool handle_admin_player_deals(struct admin_call *call, const struct admin_player_deals_args *args)
{
    return answer_with_page(call, player_records_deals, PAGE_START(args));
}

bool handle_admin_player_lines(struct admin_call *call, const struct admin_player_lines_args *args)
{
    return answer_with_page(call, player_records_lines, PAGE_START(args));
}

bool handle_admin_player_reports(struct admin_call *call,
                                 const struct admin_player_reports_args *args)
{
    return answer_with_page(call, player_records_reports, PAGE_START(args));
}

bool handle_admin_player_sharers(struct admin_call *call,
                                 const struct admin_player_sharers_args *args)
{
    int64_t ids[CONSOLE_PAGE_ROWS + 1];
    size_t count = address_hashes_find_sharers(call->store, args->player, PAGE_START(args), ids,
                                               ARRAY_LENGTH(ids));
    call->result = page_of(accounts_of(call, ids, count));

    struct seen_address addresses[ADDRESSES_KEPT];
    size_t known = address_hashes_of_player(call->store, args->player, addresses);
    int64_t proxies = 0;
    for (size_t i = 0; i < known; i++)
        proxies += addresses[i].is_proxy;
    json_put_integer(call->result, "addresses", (int64_t)known);
    json_put_integer(call->result, "proxies", proxies);
    return true;
}

bool handle_admin_audit(struct admin_call *call, const struct admin_audit_args *args)
{
    if (args->has_about + args->has_by + args->has_action > 1)
        return refuse(call->refusal, "bad_argument", "give only one of about, by and action");
    struct audit_query query = {args->about, args->by, args->action, PAGE_START(args)};
    cJSON *rows = cJSON_CreateArray();
    audit_read(call->store, &query, rows_into(rows));
    call->result = page_of(rows);
    return true;
}
