// The store's rows as JSON, and a page of a long list.
#pragma once

#include "protocol/json.h"
#include "store/admin/named_rows.h"

// Appends an object for each row. A column named `id` or `*_id` is an id, and one named `is_*` is a
// boolean that goes by the rest of its name.
struct row_reader rows_into(cJSON *array);
// An answer with these `rows`. If they are more than a page it drops the last, and gives as `next`
// the id from below which the following page starts.
cJSON *page_of(cJSON *rows);

// Of a command whose optional argument `before` is that id.
#define PAGE_START(args) ((args)->has_before ? (args)->before : INT64_MAX)
