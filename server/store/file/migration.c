
#include "base/clocks.h"
#include "base/log.h"
#include "store/accounts/players.h"
#include "store/contests/standings.h"
#include "store/file/backup.h"
#include "store/file/past_breeders.h"
#include "store/file/schema.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

// What a format needs beyond the new tables, columns and indexes, which come by themselves.
static void fill_in_format_2(struct store *store)
{
    players_update_name_keys(store);
    sqlite3_stmt *banned = sql_constant(store, "SELECT id FROM players WHERE banned_for NOT NULL");
    while (sql_next_row(store, banned))
        standings_hide(store, sqlite3_column_int64(banned, 0));
    // Or it would be taken for an admin's own, and kept.
    sql_execute(store, "DROP INDEX IF EXISTS stud_chicks_by_keeper");
    sql_execute(store, "UPDATE events SET is_cross = 1"
                       " WHERE bird_id IN (SELECT id FROM birds WHERE is_cross)");
    sql_execute(store, "UPDATE pets SET keepsakes = collection");
    // Today's cohort, and no earlier one, whose visits so far are unknown.
    sql_execute(store, "INSERT INTO cohorts (days_later, joined_day, players)"
                       " SELECT 0, created_at / 86400 AS day, count(*) FROM players"
                       " WHERE day = unixepoch() / 86400 GROUP BY day");
    sql_execute(store,
                "UPDATE birds SET type = show_quality; UPDATE runners SET type = show_quality");
    sql_execute(store, "UPDATE away_reports SET lured_days = days WHERE flock_size > 0"
                       " AND player_id IN (SELECT player_id FROM lofts WHERE has_trap)");
    past_breeders_fill_in(store);
}

// One transaction, so that a kill leaves the old format or the new. A value that breaks a CHECK is
// carried over: it is one loft's fault, and must not keep the whole realm back.
static void migrate(struct store *store, struct progress *progress)
{
    sql_execute(store, "PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON;"
                       "BEGIN IMMEDIATE");
    progress_step(progress, "2 of 5: rebuilding tables");
    schema_rebuild_tables(store);
    progress_step(progress, "3 of 5: filling in new columns");
    store->writing = true; // in the transaction above
    if (store->format < 2)
        fill_in_format_2(store);
    progress_step(progress, "4 of 5: making indexes and views");
    schema_repair(store, NULL, NULL);
    progress_step(progress, "5 of 5: committing");
    sql_execute_format(store,
                       "PRAGMA user_version = %d; COMMIT;"
                       "PRAGMA foreign_keys = ON; PRAGMA ignore_check_constraints = OFF",
                       FORMAT_VERSION);
    store->writing = false;
    store->format = FORMAT_VERSION;
}

void migration_upgrade_copy(struct store *store)
{
    if (!store->error[0] && store->format < FORMAT_VERSION)
        migrate(store, NULL);
}

void migration_upgrade_file(struct store *store, const char *path)
{
    if (store->error[0] || store->format == FORMAT_VERSION)
        return;
    char backup[PATH_MAX];
    snprintf(backup, sizeof backup, "%s.format-%d-%s", path, store->format, utc_stamp().text);

    struct progress *progress = progress_start("migrating", "1 of 5: backing up");
    struct refusal refusal;
    bool backed_up = backup_make_beside(path, backup, &refusal);
    if (backed_up)
        migrate(store, progress);
    progress_stop(progress);

    if (!backed_up) {
        sql_fail_with(store, "it needs a backup before it is migrated: %s", refusal.message);
    } else if (store->error[0]) {
        sql_explain(store, "it could not be migrated, and keeps its old format");
        unlink(backup); // or a service that keeps restarting would fill the disk
    } else {
        LOG(LOG_INFO, "migrated", "database", path, "backup", backup);
    }
}
