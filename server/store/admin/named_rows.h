// The rows of a query for the console, handed over with their columns' names.
#pragma once

#include "store/store.h"

#include <stddef.h>

// A list's query gives one row more than a page, which shows that another page follows.
enum { CONSOLE_PAGE_ROWS = 50 };

struct cell {
    const char *name;
    const char *text; // or NULL for an integer
    int64_t integer;
};

// A NULL is left out. The cells last only for the call.
struct row_reader {
    void (*read)(void *context, const struct cell *cells, size_t count);
    void *context;
};

struct sqlite3_stmt;

// For the files of store/.
void named_rows_read(struct store *store, struct sqlite3_stmt *query, struct row_reader reader);
