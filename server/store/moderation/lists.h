// The moderators' lists. Each reads one page, from below the id `before`, the newest first. Their
// rows are described in proto/admin.schema.json.
#pragma once

#include "store/admin/named_rows.h"
#include "store/moderation/reports.h"

struct list_page {
    int64_t before;
    int64_t unix_time; // the present
    struct row_reader reader;
};

void lists_read_reports(struct store *store, enum report_state state, struct list_page page);
// Less the lines of anyone who is banned.
void lists_read_chat(struct store *store, struct list_page page);
void lists_read_street_chat(struct store *store, int64_t street_id, struct list_page page);
void lists_read_streets(struct store *store, struct list_page page);
void lists_read_removed_names(struct store *store, struct list_page page);
void lists_read_address_bans(struct store *store, struct list_page page);
