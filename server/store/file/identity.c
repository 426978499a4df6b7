#include "store/file/identity.h"

#include "store/file/open.h"

#include <stdio.h>

bool identity_read(const char *path, struct realm_identity *identity, struct refusal *refusal)
{
    *identity = (struct realm_identity){0};
    struct store *store = file_open_snapshot(path);
    sqlite3_stmt *row = sql_constant(store, "SELECT tag, wall_ms / 1000 FROM realm");
    while (sql_next_row(store, row)) {
        snprintf(identity->tag, sizeof identity->tag, "%s", sqlite3_column_text(row, 0));
        identity->saved_at = sqlite3_column_int64(row, 1);
    }
    return file_finish(store, "read", path, refusal);
}
