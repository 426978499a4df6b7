#include "store/file/schema.h"

#include "base/memory.h"
#include "store/file/open.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The Makefile turns each of these files of SQL into a list of bytes.
static const unsigned char current_schema[] = {
#include "schema.inc"
    0};
static const unsigned char format_1_schema[] = {
#include "format-1.inc"
    0};
static const unsigned char *const schemas[FORMAT_VERSION + 1] = {
    [1] = format_1_schema,
    [FORMAT_VERSION] = current_schema,
};

// They roll back, so that a tool's refused transaction does not go on holding the write lock.
static void add_guards(struct store *store)
{
    static const char query[] =
        "SELECT group_concat(printf("
        "  'CREATE TRIGGER guard_%s_%s BEFORE %s %s ON %s WHEN (SELECT live FROM realm)"
        "   BEGIN SELECT RAISE(ROLLBACK, %Q); END;',"
        "  name, verb, verb, iif(name = 'realm' AND verb = 'update', all_but_live, ''), name, ?), "
        "'')"
        " FROM sqlite_schema, (SELECT 'insert' AS verb UNION SELECT 'update' UNION SELECT "
        "'delete'),"
        "  (SELECT 'OF ' || group_concat(name, ', ') AS all_but_live"
        "   FROM pragma_table_info('realm') WHERE name <> 'live')"
        " WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    static const char message[] =
        "This realm is live, and loftd would write over this change. Use `loftd admin`, or stop "
        "loftd first. If it was killed, `loftd admin status` tidies up.";

    char *script = sql_only_text(store, sql_query(store, query, sql_text(message)));
    sql_execute(store, script);
    free(script);
}

void schema_create(struct store *store)
{
    sql_execute(store, (const char *)current_schema);
    add_guards(store);
}

// The guards take longer to make than all the rest.
static struct store *open_unguarded_model(int format)
{
    struct store *model = file_new_store();
    sqlite3_open(":memory:", &model->db);
    sql_execute(model, (const char *)schemas[format]);
    return model;
}

// A new realm of that format, in memory.
static struct store *open_model(int format)
{
    struct store *model = open_unguarded_model(format);
    add_guards(model);
    return model;
}

static const char *skip_spacing(const char *sql)
{
    while (isspace((unsigned char)*sql) || strncmp(sql, "--", 2) == 0)
        sql += *sql == '-' ? strcspn(sql, "\n") : 1;
    return sql;
}

static bool is_same_sql(const char *one, const char *other)
{
    for (;; one++, other++) {
        one = skip_spacing(one);
        other = skip_spacing(other);
        if (*one != *other || !*one)
            return *one == *other;
    }
}

// "" if there is none. The caller frees it.
static char *definition_of(struct store *store, const char *name)
{
    return sql_only_text(
        store, sql_query(store, "SELECT sql FROM sqlite_schema WHERE name = ?", sql_text(name)));
}

// In the order in which they were made, and without SQLite's own.
static sqlite3_stmt *list_objects(struct store *store)
{
    return sql_constant(store, "SELECT type, name, sql FROM sqlite_schema"
                               " WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid");
}

// Visits each object of the format. `found` lasts only for the call.
static void visit_objects(struct store *store, struct store *model, schema_reader *reader,
                          void *context)
{
    sqlite3_stmt *row = list_objects(model);
    while (sql_next_row(model, row)) {
        char *found = definition_of(store, sql_column_text(row, 1));
        struct schema_difference object = {sql_column_text(row, 0), sql_column_text(row, 1),
                                           sql_column_text(row, 2), found[0] ? found : NULL};
        if (!store->error[0])
            reader(context, &object);
        free(found);
    }
}

struct comparison {
    struct store *store;
    schema_reader *reader;
    void *context;
};

static bool is_type(const struct schema_difference *object, const char *type)
{
    return strcmp(object->type, type) == 0;
}

static bool is_as_wanted(const struct schema_difference *object)
{
    return object->found && is_same_sql(object->wanted, object->found);
}

static void compare_object(void *context, const struct schema_difference *object)
{
    const struct comparison *comparison = context;
    // An old format's guards were worded as its own loftd did, and the migration remakes them.
    bool is_old_guard = comparison->store->format < FORMAT_VERSION && is_type(object, "trigger");
    if (is_old_guard ? !object->found : !is_as_wanted(object))
        comparison->reader(comparison->context, object);
}

void schema_compare(struct store *store, schema_reader *reader, void *context)
{
    struct store *model = open_model(store->format);
    visit_objects(store, model, compare_object, &(struct comparison){store, reader, context});

    // A view of an admin's own changes nothing for loftd.
    sqlite3_stmt *row = list_objects(store);
    while (sql_next_row(store, row)) {
        struct schema_difference object = {sql_column_text(row, 0), sql_column_text(row, 1),
                                           .found = sql_column_text(row, 2)};
        char *wanted = definition_of(model, object.name);
        if (!wanted[0] && !is_type(&object, "view"))
            reader(context, &object);
        free(wanted);
    }
    store_close(model);
}

void schema_require_columns(struct store *store)
{
    struct store *model = open_unguarded_model(store->format);
    sqlite3_stmt *row = sql_constant(model, "SELECT tables.name, columns.name"
                                            " FROM sqlite_schema AS tables,"
                                            "  pragma_table_info(tables.name) AS columns"
                                            " WHERE tables.type = 'table'");
    while (sql_next_row(model, row)) {
        const char *table = sql_column_text(row, 0), *column = sql_column_text(row, 1);
        if (sqlite3_table_column_metadata(store->db, "main", table, column, NULL, NULL, NULL, NULL,
                                          NULL) != SQLITE_OK)
            sql_fail_with(store,
                          "it lacks the column %s.%s, so it was altered by hand or made by an "
                          "unreleased loftd",
                          table, column);
    }
    store_close(model);
}

// Each old column is named, so one that the new table lacks is an error, and is never dropped.
static void rebuild_table(struct store *store, const struct schema_difference *table)
{
    struct sql_value name = sql_text(table->name);
    char *columns = sql_only_text(
        store,
        sql_query(store, "SELECT group_concat(printf('\"%w\"', name)) FROM pragma_table_info(?)",
                  name));
    char *dependants = sql_only_text(
        store,
        sql_query(store,
                  "SELECT group_concat(sql || iif(instr(sql, '--'), char(10), '') || ';', '')"
                  " FROM sqlite_schema WHERE tbl_name = ? AND type <> 'table'",
                  name));

    // The legacy rule leaves alone what refers to the table by its name.
    sql_execute_format(store,
                       "PRAGMA legacy_alter_table = ON; ALTER TABLE %s RENAME TO replaced;"
                       "PRAGMA legacy_alter_table = OFF; %s;"
                       "UPDATE sqlite_sequence SET name = %Q WHERE name = 'replaced';"
                       "INSERT INTO %s (%s) SELECT %s FROM replaced; DROP TABLE replaced; %s",
                       table->name, table->wanted, table->name, table->name, columns, columns,
                       dependants);
    free(columns);
    free(dependants);
}

// Comments count here, since an admin reads them in the file.
static void rebuild_if_different(void *store, const struct schema_difference *object)
{
    if (!is_type(object, "table"))
        return;
    if (!object->found)
        sql_execute(store, object->wanted);
    else if (strcmp(object->found, object->wanted) != 0)
        rebuild_table(store, object);
}

void schema_rebuild_tables(struct store *store)
{
    struct store *model = open_unguarded_model(FORMAT_VERSION);
    visit_objects(store, model, rebuild_if_different, store);
    store_close(model);
}

static void repair_object(void *context, const struct schema_difference *object)
{
    const struct comparison *comparison = context;
    if (is_type(object, "table") || is_as_wanted(object))
        return;
    sql_execute_format(comparison->store, "DROP %s IF EXISTS %s; %s", object->type, object->name,
                       object->wanted);
    if (comparison->reader)
        comparison->reader(comparison->context, object);
}

void schema_repair(struct store *store, schema_reader *reader, void *context)
{
    struct store *model = open_model(FORMAT_VERSION);
    visit_objects(store, model, repair_object, &(struct comparison){store, reader, context});
    store_close(model);
}
