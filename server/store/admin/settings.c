#include "store/admin/settings.h"

#include "store/sql.h"

char *stored_setting_read(struct store *store, const char *name)
{
    return sql_only_text(
        store, sql_query(store, "SELECT value FROM settings WHERE name = ?", sql_text(name)));
}

void stored_setting_write(struct store *store, const char *name, const char *value)
{
    if (value[0])
        sql_write(store, "REPLACE INTO settings (name, value) VALUES (?, ?)", sql_text(name),
                  sql_text(value));
    else
        sql_write(store, "DELETE FROM settings WHERE name = ?", sql_text(name));
}

char *stored_url_read(struct store *store)
{
    return sql_only_text(store, sql_constant(store, "SELECT url FROM realm"));
}

void stored_url_write(struct store *store, const char *url)
{
    sql_write(store, "UPDATE realm SET url = ?", sql_text(url));
}
