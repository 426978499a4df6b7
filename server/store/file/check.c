#include "store/file/check.h"

#include "base/unicode.h"
#include "game/birds/names.h"
#include "game/breeding/studbook.h"
#include "game/contests/heat.h"
#include "game/core/event.h"
#include "game/core/records.h"
#include "game/orders/townsfolk.h"
#include "store/contests/heats.h"
#include "store/file/open.h"
#include "store/file/schema.h"
#include "store/lofts.h"
#include "store/rows.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FINDINGS_MAX = 10 }; // of each invariant

static const char integrity_query[] =
    "SELECT replace(integrity_check, char(10), ' ') FROM pragma_integrity_check"
    " WHERE integrity_check <> 'ok'";

#define ARE_THREE_CALLS                                                                            \
    "(replace(replace(replace(calls, 'climb', '.'), 'cut', '.'), 'drop', '.') = '. . .')"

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

    {"recovery codes",
     "SELECT printf('player %d is a guest, and has a recovery code', id)"
     " FROM recovery_codes JOIN players ON id = player_id WHERE name_key IS NULL"},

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
     " FROM attempts WHERE NOT drawn AND NOT EXISTS (SELECT 1 FROM birds"
     "   WHERE id = bird AND birds.player_id = attempts.player_id AND departed_on_day = 0)"},

    {"a perch for each bird",
     "SELECT printf('player %d has %d birds on %d perches', player_id, count(*), perches)"
     " FROM birds JOIN lofts USING (player_id) WHERE departed_on_day = 0 AND status <> 'stray'"
     " AND (status <> 'lost' OR day - lost_on_day < 5)"
     " GROUP BY player_id HAVING count(*) > perches"},

    {"strays", "SELECT printf('bird %d is a stray that waits at no loft', id) FROM birds"
               " WHERE status = 'stray' AND NOT EXISTS"
               "   (SELECT 1 FROM strays WHERE bird = id AND strays.player_id = birds.player_id)"},

    {"drawn birds",
     "SELECT printf('the loft of player %d and its drawn birds disagree on bird %d', player_id, id)"
     " FROM (SELECT player_id, id, stage FROM drawn_birds WHERE stage IN ('waiting', 'at_trap')"
     "       UNION ALL SELECT player_id, drawn_bird, 'waiting' FROM lofts WHERE drawn_bird"
     "       UNION ALL SELECT player_id, bird, 'at_trap' FROM attempts WHERE drawn)"
     " GROUP BY player_id, id, stage HAVING count(*) <> 2"
     " UNION ALL"
     " SELECT printf('drawn bird %d has the id of a real one', id) FROM drawn_birds"
     " WHERE id IN (SELECT id FROM birds)"
     " OR (stage IN ('waiting', 'at_trap', 'caught') AND id > (SELECT last_bird_id FROM realm))"},

    {"rings",
     "SELECT printf('the rings of player %d are out by %d, and the caught birds by %d', player_id,"
     "   sum(rings), sum(held))"
     " FROM (SELECT player_id, rings, holds_caught_bird AS held FROM lofts UNION ALL"
     "       SELECT player_id, -1, -(stage = 'caught') FROM drawn_birds"
     "       WHERE stage NOT IN ('waiting', 'at_trap'))"
     " GROUP BY player_id HAVING sum(rings) <> 0 OR sum(held) <> 0"},

    {"the day's flock",
     "SELECT printf('bird %d flies, but is not tame or not in the day''s flock', id) FROM birds"
     " WHERE status = 'outside' AND (bond < 100 OR NOT flew_today)"},

    {"nests",
     "SELECT printf('bird %d is %s, and in no such nest', id, status) FROM birds"
     " WHERE status IN ('egg', 'squab', 'nesting') AND NOT EXISTS (SELECT 1"
     "   FROM nests JOIN lofts USING (player_id) WHERE player_id = birds.player_id"
     "   AND iif(status = 'nesting', "
     "     id IN (iif(at_stud OR drawn_cock, 0, cock), iif(drawn_hen, 0, hen)),"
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

    {"breeders",
     "SELECT printf('bird %d cannot have been bred by player %d', id, breeder) FROM birds"
     " WHERE breeder > 0 AND (origin <> 'bred' OR (status = 'egg' AND breeder <> player_id))"},

    {"the register",
     "SELECT printf('bird %d cannot be the first %s %s of player %d', bird, colour, entry.breed,"
     "   entry.player_id) FROM colour_register AS entry JOIN birds ON birds.id = bird"
     " WHERE birds.breed <> entry.breed OR is_cross OR breeder <> entry.player_id"
     " OR origin <> 'bred' OR status = 'egg'"},

    {"offers", "SELECT printf('bird %d is %s at a price of %d', id, status, price) FROM birds"
               " WHERE (price > 0) <> (status IN ('listed', 'at_stud'))"},

    {"heats",
     "SELECT printf('bird %d is %s, and its heat does not agree', id, status) FROM birds"
     " WHERE (status IN ('racing', 'showing') OR heat > 0) AND NOT EXISTS (SELECT 1"
     "   FROM runners JOIN heats ON heats.id = runners.heat WHERE bird = birds.id"
     "   AND runners.heat = birds.heat"
     "   AND (phase <> 'settled' OR birds.player_id IN (SELECT player_id FROM quarantine))"
     "   AND status = iif(contest = 'show', 'showing', 'racing'))"
     " UNION ALL"
     " SELECT printf('heat %d holds bird %d, which is elsewhere', heat, bird)"
     " FROM heats JOIN runners ON heat = heats.id WHERE phase <> 'settled' AND bird NOT NULL"
     " AND (phase = 'open' OR player_id IN (SELECT id FROM players))"
     " AND NOT EXISTS (SELECT 1 FROM birds WHERE birds.id = bird AND birds.heat = runners.heat"
     "   AND birds.player_id = runners.player_id)"
     " UNION ALL"
     " SELECT printf('heat %d has a time, a place or a score that cannot be', id) FROM heats"
     " WHERE NOT (" HEAT_IS_VALID ")"
     " UNION ALL"
     " SELECT printf('player %d has %d birds in one %s', player_id, count(*), contest)"
     " FROM heats JOIN runners ON heat = id WHERE player_id NOT NULL"
     " GROUP BY player_id, contest, starts_ms HAVING count(*) > 1"},

    {"derbies",
     "SELECT printf('the Derby of season %d counts %d birds, and has %d',"
     "   season, bird_count, count(id))"
     " FROM derbies LEFT JOIN derby_runners USING (season)"
     " GROUP BY season HAVING count(id) <> bird_count"
     " UNION ALL"
     " SELECT printf('the places of the Derby of season %d do not follow its velocities', season)"
     " FROM (SELECT season, place,"
     "         row_number() OVER (PARTITION BY season ORDER BY velocity DESC, id) AS due"
     "       FROM derby_runners) JOIN derbies USING (season)"
     " WHERE place NOT IN (iif(phase = 'settled', due, 0), iif(phase = 'open', 0, due))"
     " GROUP BY season"
     " UNION ALL"
     " SELECT printf('player %d has %d Derby cups, and has won %d', player_id, derby_cups, won)"
     " FROM (SELECT player_id, derby_cups, (SELECT count(*) FROM derby_runners"
     "       WHERE player_id = lofts.player_id AND place = 1 AND NOT is_owed) AS won FROM lofts)"
     " WHERE derby_cups <> won"},

    {"streets",
     "SELECT printf('street %d has %d roofs and %d keepers', id, count(roof), count(player_id))"
     " FROM streets LEFT JOIN roofs ON street = id"
     " GROUP BY id HAVING count(roof) <> 8 OR count(player_id) = 0"
     " UNION ALL"
     " SELECT printf('player %d has a roof, and is banned or a guest', id)"
     " FROM roofs JOIN players ON id = player_id WHERE banned_for NOT NULL OR name_key IS NULL"
     " UNION ALL"
     " SELECT printf('roof %d of street %d has calls that cannot be', roof, street) FROM roofs"
     " WHERE calls NOT NULL AND (player_id IS NULL OR NOT " ARE_THREE_CALLS ")"},

    {"kits", "SELECT printf('player %d has a kit of too many birds, or of one that is untamed,"
             " lost or gone', player_id) FROM birds WHERE in_kit GROUP BY player_id"
             " HAVING count(*) > 5 OR max(bond < 100 OR status = 'lost' OR departed_on_day > 0)"},

    {"mixes",
     "SELECT printf('mix %d lacks a side, its calls, or the bird that was drawn', id)"
     " FROM mixes LEFT JOIN mix_sides ON mix = id GROUP BY id"
     " HAVING total(" ARE_THREE_CALLS ") <> 2 OR max(side <> winner AND player_id NOT NULL"
     "   AND drawn NOT NULL AND NOT EXISTS (SELECT 1 FROM mix_birds WHERE mix_birds.mix = id"
     "     AND mix_birds.side = mix_sides.side AND slot = drawn))"
     " UNION ALL"
     " SELECT printf('roof %d of street %d flew %d times in round %d', roof, street, count(*), "
     "round)"
     " FROM mixes JOIN mix_sides ON mix = id GROUP BY street, round, roof HAVING count(*) > 1"
     " UNION ALL"
     " SELECT printf('mix %d is of a round that its street has yet to fly', mixes.id)"
     " FROM mixes JOIN streets ON streets.id = street WHERE mixes.round > streets.round"},

    {"leaderboards",
     "SELECT printf('the count of lofts on %d points in %s, season %d, is out by %d',"
     "   points, board, season, sum(lofts))"
     " FROM (SELECT season, board, points, lofts FROM standing_counts"
     "       UNION ALL SELECT season, board, points, -1 FROM standings)"
     " GROUP BY season, board, points HAVING sum(lofts) <> 0"},

    // The totals also count players who have since been deleted.
    {"visits against the totals",
     "SELECT printf('the totals of %s lack %d visits', date(day * 86400, 'unixepoch'), sum(count))"
     " FROM (SELECT utc_day AS day, 1 AS count FROM visits"
     "       UNION ALL SELECT utc_hour / 24, -visits FROM hourly_totals)"
     " GROUP BY day HAVING sum(count) > 0"},

    {"bans", "SELECT printf('player %d is banned, and is on a leaderboard', id) FROM players"
             " WHERE banned_for NOT NULL AND id IN (SELECT player_id FROM standings)"
             " UNION ALL"
             " SELECT printf('player %d is not banned, and has hidden standings', id) FROM players"
             " WHERE banned_for IS NULL AND id IN (SELECT player_id FROM hidden_standings)"},

    // While a loft has its first ledger rows, they can be held against its deals.
    {"deals against the ledger",
     "SELECT printf('the deals of player %d differ from the ledger by %d', player_id, sum(amount))"
     " FROM (SELECT seller_id AS player_id, price - fee AS amount FROM deals"
     "       UNION ALL SELECT buyer_id, -price FROM deals"
     "       UNION ALL SELECT player_id, -amount FROM ledger WHERE reason GLOB 'market_*')"
     " WHERE player_id NOT NULL AND player_id NOT IN (SELECT player_id FROM ledger WHERE id = 0)"
     " GROUP BY player_id HAVING sum(amount) <> 0"},

    {"orders",
     "SELECT printf('bird %d filled an order for player %d, and is not a sold bird of their own"
     " breeding', bird, player_id) FROM filled_orders WHERE NOT EXISTS (SELECT 1 FROM birds"
     "   WHERE id = bird AND birds.player_id = filled_orders.player_id"
     "   AND breeder = filled_orders.player_id AND status = 'sold')"},

    // Likewise, while a loft has its first ledger rows.
    {"orders against the ledger",
     "SELECT printf('the orders of player %d differ from the ledger by %d', player_id, sum(amount))"
     " FROM (SELECT player_id, coins AS amount FROM filled_orders"
     "       UNION ALL SELECT player_id, -coins FROM order_cocks"
     "       UNION ALL SELECT player_id, -amount FROM ledger WHERE reason GLOB 'order*')"
     " WHERE player_id NOT IN (SELECT player_id FROM ledger WHERE id = 0)"
     " GROUP BY player_id HAVING sum(amount) <> 0"},

    {"ids are never reused",
     "SELECT printf('bird %d is past the realm''s last id', birds.id) FROM birds, realm"
     " WHERE birds.id > last_bird_id"
     " UNION ALL"
     " SELECT printf('a note is on bird %d, past the realm''s last id', bird)"
     " FROM bird_notes, realm WHERE bird > last_bird_id"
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
    audit->store->read_failure = READ_SOUND;
}

static void check_invariant(const struct audit *audit, const char *name, const char *query)
{
    sqlite3_stmt *findings = sql_constant(audit->store, query);
    for (int count = 0; count < FINDINGS_MAX && sql_next_row(audit->store, findings); count++)
        audit->report(audit->context, name, sql_column_text(findings, 0));
    sqlite3_reset(findings);
    report_error(audit, name);
}

static void check_words(const struct audit *audit, const char *table, const char *column,
                        const struct vocabulary *words)
{
    char text[256];
    snprintf(text, sizeof text, "SELECT DISTINCT %s, json_quote(%s) FROM %s WHERE %s NOT NULL",
             column, column, table, column);
    sqlite3_stmt *values =
        sql_prepare(audit->store, (struct sql_key){table, {(uintptr_t)column}}, text);
    for (int count = 0; count < FINDINGS_MAX && sql_next_row(audit->store, values);) {
        if (vocabulary_find(words, sql_column_text(values, 0)) != VOCABULARY_UNKNOWN)
            continue;
        snprintf(text, sizeof text, "%s.%s holds %s", table, column, sql_column_text(values, 1));
        audit->report(audit->context, "known words", text);
        count++;
    }
    sqlite3_reset(values);
    report_error(audit, "known words");
}

// The player whose row it is, as the start of a finding.
static void append_owner(sqlite3_str *finding, const char *table, sqlite3_stmt *row)
{
    const char *key = strcmp(table, "players") == 0 ? "id" : "player_id";
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        if (strcmp(sqlite3_column_name(row, column), key) == 0)
            sqlite3_str_appendf(finding, "player %lld: ", sqlite3_column_int64(row, column));
    }
}

static bool check_text(const struct audit *audit, const char *table, sqlite3_stmt *row, int column)
{
    if (sqlite3_column_type(row, column) != SQLITE_TEXT)
        return true;
    const char *text = (const char *)sqlite3_column_text(row, column);
    if (utf8_is_valid(text, (size_t)sqlite3_column_bytes(row, column)))
        return true;
    sqlite3_str *finding = sqlite3_str_new(NULL);
    append_owner(finding, table, row);
    sqlite3_str_appendf(finding, "%s.%s is not valid UTF-8", table,
                        sqlite3_column_name(row, column));
    audit->report(audit->context, "valid text", sqlite3_str_value(finding));
    sqlite3_free(sqlite3_str_finish(finding));
    return false;
}

static void check_texts(const struct audit *audit)
{
    struct store *store = audit->store;
    int count = 0;
    sqlite3_stmt *tables = sql_constant(store, "SELECT name, printf('SELECT * FROM \"%w\"', name), "
                                               "rowid FROM sqlite_schema WHERE type = 'table'");
    while (sql_next_row(store, tables)) {
        struct sql_key key = {tables, {(uint64_t)sqlite3_column_int64(tables, 2)}};
        sqlite3_stmt *row = sql_prepare(store, key, sql_column_text(tables, 1));
        while (count < FINDINGS_MAX && sql_next_row(store, row)) {
            for (int column = 0; column < sqlite3_column_count(row); column++)
                count += !check_text(audit, sql_column_text(tables, 0), row, column);
        }
        sqlite3_reset(row);
    }
    report_error(audit, "valid text");
}

static bool report_unloadable(const struct audit *audit, struct store_mark mark, const char *whose,
                              int64_t player_id)
{
    char cause[STORE_ERROR_BYTES], finding[STORE_ERROR_BYTES + 64];
    if (!store_recover(audit->store, mark, cause))
        return false;
    snprintf(finding, sizeof finding, "%s %" PRId64 ": %s", whose, player_id, cause);
    audit->report(audit->context, "each loft loads", finding);
    return true;
}

// With the daemon's own loader, so that what passes here is never set aside there.
static void check_lofts(const struct audit *audit)
{
    struct store *store = audit->store;
    struct store_mark mark = store_mark(store);
    int count = 0;
    sqlite3_stmt *rows = sql_constant(store, "SELECT id FROM players");
    while (count < FINDINGS_MAX && sql_next_row(store, rows)) {
        struct loft loft;
        lofts_load(store, sqlite3_column_int64(rows, 0), &loft);
        loft_free(&loft);
        count += report_unloadable(audit, mark, "player", sqlite3_column_int64(rows, 0));
    }
    sqlite3_reset(rows);

    rows = rows_select(store, &bird_record, "departed_on_day <> ?", 0);
    while (count < FINDINGS_MAX && sql_next_row(store, rows)) {
        struct bird bird;
        int64_t player_id = rows_read_bird(store, rows, &bird);
        names_release(bird.name);
        count += report_unloadable(audit, mark, "a departed bird of player", player_id);
    }
    sqlite3_reset(rows);
    report_error(audit, "each loft loads");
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

// An old format is checked as it will be once migrated, and a log of pending writes as it will be
// once played. SQLite leaves the CHECKs out for a file that it cannot write. So for any of those a
// temporary copy stands in.
static void copy_if_needed(struct store *store)
{
    bool is_needed = store->format < FORMAT_VERSION || recovery_is_needed(store);
    if (store->error[0] || !(is_needed || sqlite3_db_readonly(store->db, "main")))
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
    recovery_run(audit->store);
    migration_upgrade_copy(audit->store);
    bool is_current = audit->store->format == FORMAT_VERSION && !audit->store->error[0];
    report_error(audit, "schema");
    return is_current;
}

static void check_contents(const struct audit *audit)
{
    for (size_t i = 0; i < ARRAY_LENGTH(invariants); i++)
        check_invariant(audit, invariants[i].name, invariants[i].query);
    check_words(audit, "events", "kind", &event_kind_words);
    check_words(audit, "events", "breed", &breed_words);
    check_words(audit, "heats", "contest", &contest_words);
    check_words(audit, "heats", "phase", &phase_words);
    check_words(audit, "runners", "breed", &breed_words);
    check_words(audit, "runners", "sex", &sex_words);
    check_words(audit, "derbies", "phase", &phase_words);
    check_words(audit, "derby_runners", "breed", &breed_words);
    check_words(audit, "derby_runners", "sex", &sex_words);
    check_words(audit, "mix_birds", "breed", &breed_words);
    check_words(audit, "former_birds", "breed", &breed_words);
    check_words(audit, "filled_orders", "buyer", &townsfolk_words);
    check_words(audit, "colour_register", "breed", &breed_words);
    check_words(audit, "colour_register", "colour", &studbook_colour_words);
    check_texts(audit);
    check_lofts(audit);
}

bool check_file(const char *path, check_reporter *report, void *context, struct refusal *refusal)
{
    struct audit audit = {file_open_snapshot(path), report, context};
    copy_if_needed(audit.store);
    if (!audit.store->error[0] && check_structure(&audit))
        check_contents(&audit);
    return file_finish(audit.store, "check", path, refusal);
}
