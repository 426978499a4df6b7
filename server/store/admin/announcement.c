#include "store/admin/announcement.h"

#include "store/sql.h"

void stored_announcement_read(struct store *store, struct announcement *announcement)
{
    sqlite3_stmt *row = sql_constant(store, "SELECT made_at, ends_at, text FROM announcement");
    while (sql_next_row(store, row)) {
        announcement->made_at = sqlite3_column_int64(row, 0);
        announcement->ends_at = sqlite3_column_int64(row, 1);
        sql_column_copy(row, 2, announcement->text, sizeof announcement->text);
    }
}

void stored_announcement_write(struct store *store, const struct announcement *announcement)
{
    sql_write(store, "REPLACE INTO announcement (id, made_at, ends_at, text) VALUES (1, ?, ?, ?)",
              sql_integer(announcement->made_at), sql_integer(announcement->ends_at),
              sql_text(announcement->text));
}
