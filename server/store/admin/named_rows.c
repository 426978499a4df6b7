#include "store/admin/named_rows.h"

#include "store/sql.h"

enum { COLUMNS_MAX = 20 };

void named_rows_read(struct store *store, sqlite3_stmt *query, struct row_reader reader)
{
    while (sql_next_row(store, query)) {
        struct cell cells[COLUMNS_MAX];
        size_t count = 0;
        for (int i = 0; i < sqlite3_column_count(query) && i < COLUMNS_MAX; i++) {
            const char *name = sqlite3_column_name(query, i);
            int type = sqlite3_column_type(query, i);
            if (type == SQLITE_INTEGER)
                cells[count++] = (struct cell){name, .integer = sqlite3_column_int64(query, i)};
            else if (type != SQLITE_NULL)
                cells[count++] = (struct cell){name, .text = sql_column_text(query, i)};
        }
        reader.read(reader.context, cells, count);
    }
}
