#include "store/check.h"

#include "game/loft/event.h"
#include "game/loft/records.h"
#include "game/pets/record.h"
#include "game/world/heat.h"
#include "store/file.h"
#include "store/migration.h"
#include "store/rows.h"
#include "store/schema.h"

#include <stdio.h>

enum { FINDINGS_MAX = 10 }; // of each invariant

static const char integrity_query[] =
    "SELECT replace(integrity_check, char(10), ' ') FROM pragma_integrity_check"
    " WHERE integrity_check <> 'ok'";

// Each query gives a sentence for each place where its invariant is broken.
static const struct {
    const char *name;
    const char *query;
} invariants[] = {
    {"foreign keys",
     "SELECT printf('a row of %s refers to a row of %s that is missing', \"table\", parent)"
     " FROM pragma_foreign_key_check"},

    {"one realm",
     "SELECT 'the realm''s own row is missing' WHERE NOT EXISTS (SELECT 1 FROM realm)"},

    {"a loft for each player", "SELECT printf('player %d has no loft', id) FROM players"
                               " WHERE id NOT IN (SELECT player_id FROM lofts)"},

    {"ledger against coins",
     "SELECT printf('player %d has %d coins, and a ledger that adds up to %d', id, coins, total)"
     " FROM (SELECT player_id AS id, coins, (SELECT coalesce(sum(amount), 0) FROM ledger"
     "       WHERE ledger.player_id = lofts.player_id) AS total FROM lofts)"
     " WHERE coins <> total"},

    {"one owner a bird",
     "SELECT printf('bird %d is in %d lofts', id, count(*)) FROM birds NOT INDEXED"
     " GROUP BY id HAVING count(*) > 1"
     " UNION ALL"
     " SELECT printf('bird %d is at the Trap of player %d, who does not have it', bird, player_id)"
     " FROM attempts WHERE NOT EXISTS (SELECT 1 FROM birds"
     "   WHERE id = bird AND birds.player_id = attempts.player_id AND departed_on_day = 0)"},

    {"a perch for each bird",
     "SELECT printf('player %d has %d birds on %d perches', player_id, count(*), perches)"
     " FROM birds JOIN lofts USING (player_id) WHERE departed_on_day = 0 AND status <> 'stray'"
     " AND (status <> 'lost' OR day - lost_on_day < 5)"
     " GROUP BY player_id HAVING count(*) > perches"},

    {"strays", "SELECT printf('bird %d is a stray that waits at no loft', id) FROM birds"
               " WHERE status = 'stray' AND NOT EXISTS"
               "   (SELECT 1 FROM strays WHERE bird = id AND strays.player_id = birds.player_id)"
               " UNION ALL"
               " SELECT printf('the stray of player %d is %s', strays.player_id, status)"
               " FROM strays JOIN birds ON id = bird WHERE status <> 'stray'"},

    {"the day's flock",
     "SELECT printf('bird %d flies, but is not tame or not in the day''s flock', id) FROM birds"
     " WHERE status = 'outside' AND (bond < 100 OR NOT flew_today)"},

    {"nests",
     "SELECT printf('bird %d is %s, and in no such nest', id, status) FROM birds"
     " WHERE status IN ('egg', 'squab', 'nesting') AND NOT EXISTS (SELECT 1"
     "   FROM nests JOIN lofts USING (player_id) WHERE player_id = birds.player_id"
     "   AND iif(status = 'nesting', id IN (iif(at_stud, 0, cock), hen),"
     "     id IN (first_chick, second_chick))"
     "   AND (status = 'squab') = (day >= hatches_on_day))"
     " UNION ALL"
     " SELECT printf('nest %d of player %d is overdue, or lacks a chick', number, player_id)"
     " FROM nests JOIN lofts USING (player_id)"
     " WHERE number > nest_boxes OR day >= fledges_on_day OR 2 <> (SELECT count(*) FROM birds"
     "   WHERE id IN (first_chick, second_chick) AND status IN ('egg', 'squab'))"},

    {"tosses", "SELECT printf('bird %d is on a toss that is not under way', id) FROM birds"
               " WHERE status = 'tossed' AND player_id NOT IN (SELECT player_id FROM tosses)"},

    {"lineage",
     "SELECT printf('the parents of bird %d are not as its lineage has them', id) FROM birds"
     " WHERE sire > 0 AND NOT EXISTS (SELECT 1 FROM lineage"
     "   WHERE bird = id AND lineage.sire = birds.sire AND lineage.dam = birds.dam)"},

    {"offers", "SELECT printf('bird %d is %s at a price of %d', id, status, price) FROM birds"
               " WHERE (price > 0) <> (status IN ('listed', 'at_stud'))"},

    {"heats",
     "SELECT printf('bird %d is %s, and its heat does not agree', id, status) FROM birds"
     " WHERE (status IN ('racing', 'showing') OR heat > 0) AND NOT EXISTS (SELECT 1"
     "   FROM runners JOIN heats ON heats.id = runners.heat WHERE bird = birds.id"
     "   AND runners.heat = birds.heat AND phase <> 'settled'"
     "   AND status = iif(contest = 'show', 'showing', 'racing'))"
     " UNION ALL"
     " SELECT printf('heat %d holds bird %d, which is elsewhere', heat, bird)"
     " FROM heats JOIN runners ON heat = heats.id WHERE phase <> 'settled' AND bird NOT NULL"
     " AND NOT EXISTS (SELECT 1 FROM birds WHERE birds.id = bird AND birds.heat = runners.heat"
     "   AND birds.player_id = runners.player_id)"
     " UNION ALL"
     " SELECT printf('player %d has %d birds in one %s', player_id, count(*), contest)"
     " FROM heats JOIN runners ON heat = id WHERE player_id NOT NULL"
     " GROUP BY player_id, contest, starts_ms HAVING count(*) > 1"},

    {"leaderboards",
     "SELECT printf('the count of lofts on %d points in %s, season %d, is out by %d',"
     "   points, board, season, sum(lofts))"
     " FROM (SELECT season, board, points, lofts FROM standing_counts"
     "       UNION ALL SELECT season, board, points, -1 FROM standings)"
     " GROUP BY season, board, points HAVING sum(lofts) <> 0"},

    // While a loft has its first ledger rows, they can be held against its deals.
    {"deals against the ledger",
     "SELECT printf('the deals of player %d differ from the ledger by %d', player_id, sum(amount))"
     " FROM (SELECT seller_id AS player_id, price - fee AS amount FROM deals"
     "       UNION ALL SELECT buyer_id, -price FROM deals"
     "       UNION ALL SELECT player_id, -amount FROM ledger WHERE reason GLOB 'market_*')"
     " WHERE player_id NOT NULL AND player_id NOT IN (SELECT player_id FROM ledger WHERE id = 0)"
     " GROUP BY player_id HAVING sum(amount) <> 0"},

    {"ids are never reused",
     "SELECT printf('bird %d is past the realm''s last id', birds.id) FROM birds, realm"
     " WHERE birds.id > last_bird_id"
     " UNION ALL"
     " SELECT printf('entry %d is past the realm''s last id', entries.id)"
     " FROM (SELECT id FROM events UNION ALL SELECT id FROM ledger) AS entries, realm"
     " WHERE entries.id > last_entry_id"},

    {"time only goes forward",
     "SELECT printf('player %d is accounted for past the realm''s clock', player_id)"
     " FROM (SELECT player_id, accounted_ms FROM lofts"
     "       UNION ALL SELECT player_id, accounted_ms FROM pets), realm"
     " WHERE accounted_ms > clock_ms"},
};

struct audit {
    struct store *store;
    check_reporter *report;
    void *context;
};

// A query that cannot run is a finding too, and does not keep the others from running.
static void report_error(const struct audit *audit, const char *invariant)
{
    if (audit->store->error[0])
        audit->report(audit->context, invariant, audit->store->error);
    audit->store->error[0] = '\0';
}

static void check_invariant(const struct audit *audit, const char *name, const char *query)
{
    sqlite3_stmt *findings = sql_constant(audit->store, query);
    for (int count = 0; count < FINDINGS_MAX && sql_next_row(audit->store, findings); count++)
        audit->report(audit->context, name, sql_column_text(findings, 0));
    sqlite3_reset(findings);
    report_error(audit, name);
}

static bool is_known(const struct field *field, const char *text)
{
    if (field->type == FIELD_WORDS)
        return rows_split_words(field->words, text, &(word_set){0});
    return vocabulary_find(field->words, text) != VOCABULARY_UNKNOWN;
}

static void check_words(const struct audit *audit, const char *table, const struct field *field)
{
    const char *column = field->name;
    char text[256];
    snprintf(text, sizeof text, "SELECT DISTINCT %s, json_quote(%s) FROM %s WHERE %s NOT NULL",
             column, column, table, column);
    sqlite3_stmt *values =
        sql_prepare(audit->store, (struct sql_key){table, {(uintptr_t)column}}, text);
    for (int count = 0; count < FINDINGS_MAX && sql_next_row(audit->store, values);) {
        if (is_known(field, sql_column_text(values, 0)))
            continue;
        snprintf(text, sizeof text, "%s.%s holds %s", table, column, sql_column_text(values, 1));
        audit->report(audit->context, "known words", text);
        count++;
    }
    sqlite3_reset(values);
    report_error(audit, "known words");
}

static void check_record(const struct audit *audit, const struct record *record)
{
    for (const struct field *field = record->fields; field < record->fields + record->field_count;
         field++) {
        if (field->type == FIELD_WORD || field->type == FIELD_WORDS)
            check_words(audit, record->table, field);
    }
}

static void report_difference(void *context, const struct schema_difference *difference)
{
    const struct audit *audit = context;
    const char *state = difference->found ? "has been altered" : "is missing";
    char finding[256];
    snprintf(finding, sizeof finding, "the %s %s %s", difference->type, difference->name,
             difference->wanted ? state : "is not one of loftd's");
    audit->report(audit->context, "schema", finding);
}

// An old format is checked as it will be once migrated, and SQLite leaves the CHECKs out for a file
// that it cannot write. So for either a temporary copy stands in.
static void copy_if_needed(struct store *store)
{
    if (store->error[0] ||
        (store->format == FORMAT_VERSION && !sqlite3_db_readonly(store->db, "main")))
        return;
    sqlite3 *original = store->db;
    sqlite3_open("", &store->db);
    sqlite3_backup *backup = sqlite3_backup_init(store->db, "main", original, "main");
    if (backup)
        sqlite3_backup_step(backup, -1);
    if (!backup || sqlite3_backup_finish(backup) != SQLITE_OK)
        sql_fail(store);
    sql_forget_all(store);
    sqlite3_close(original);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
}

// False if the rest cannot be checked.
static bool check_structure(struct audit *audit)
{
    check_invariant(audit, "integrity and values in range", integrity_query);
    schema_compare(audit->store, report_difference, audit);
    migration_upgrade_copy(audit->store);
    bool is_current = audit->store->format == FORMAT_VERSION && !audit->store->error[0];
    report_error(audit, "schema");
    return is_current;
}

static void check_contents(const struct audit *audit)
{
    for (size_t i = 0; i < ARRAY_LENGTH(invariants); i++)
        check_invariant(audit, invariants[i].name, invariants[i].query);
    check_record(audit, &loft_record);
    check_record(audit, &bird_record);
    check_record(audit, &pet_record);
    for (size_t i = 0; i < LOFT_PART_COUNT; i++)
        check_record(audit, loft_parts[i].record);
    check_words(audit, "events", &(struct field){.name = "kind", .words = &event_kind_words});
    check_words(audit, "events", &(struct field){.name = "breed", .words = &breed_words});
    check_words(audit, "heats", &(struct field){.name = "contest", .words = &contest_words});
    check_words(audit, "heats", &(struct field){.name = "phase", .words = &phase_words});
    check_words(audit, "runners", &(struct field){.name = "breed", .words = &breed_words});
}

bool check_file(const char *path, check_reporter *report, void *context, struct refusal *refusal)
{
    struct audit audit = {file_open_snapshot(path), report, context};
    copy_if_needed(audit.store);
    if (!audit.store->error[0] && check_structure(&audit))
        check_contents(&audit);
    return file_finish(audit.store, "check", path, refusal);
}
