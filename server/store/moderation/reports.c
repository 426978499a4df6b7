#include "store/moderation/reports.h"

#include "store/sql.h"

enum { REPORTS_KEPT = 10000 };

static const char *const kinds[] = {"name", "loft", "strain", "line", "bird"};
static const char *const states[] = {"open", "handled"};
const struct vocabulary report_kind_words = VOCABULARY(kinds);
const struct vocabulary keeper_report_words = {kinds, sizeof *kinds, REPORT_STRAIN + 1};
const struct vocabulary report_state_words = VOCABULARY(states);

// As ?1 to ?3.
#define VALUES_OF(subject)                                                                         \
    sql_text((subject).kind == REPORT_ANY_KIND ? NULL : kinds[(subject).kind]),                    \
        sql_integer((subject).player_id), sql_id((subject).id)
#define SUBJECT_COLUMNS "kind, player_id, coalesce(line, bird)"

// A line never changes, but a name or a loft may be wrong again after its report is handled.
static bool is_repeated(struct store *store, int64_t reporter_id, struct report_subject subject)
{
    return sql_only_integer(
        store, sql_query(store,
                         "SELECT 1 FROM reports WHERE reporter_id = ?4 AND (" SUBJECT_COLUMNS
                         ") IS (?1, ?2, ?3)"
                         " AND (handled_at IS NULL OR kind = 'line')",
                         VALUES_OF(subject), sql_integer(reporter_id)));
}

int64_t reports_add(struct store *store, int64_t reporter_id, struct report_subject subject,
                    const char *reason, int64_t unix_time)
{
    if (is_repeated(store, reporter_id, subject))
        return 0;
    sql_loft_write(
        store, subject.player_id,
        "INSERT OR IGNORE INTO reports (kind, player_id, line, bird, reporter_id, reason, "
        "happened_at, text)"
        " VALUES (?1, ?2, iif(?1 = 'line', ?3, NULL), iif(?1 = 'bird', ?3, NULL), ?4, ?5, "
        "?6, CASE ?1"
        "   WHEN 'line' THEN (SELECT text FROM chat WHERE id = ?3)"
        "   WHEN 'name' THEN (SELECT name FROM players WHERE id = ?2)"
        "   WHEN 'strain' THEN (SELECT strain FROM lofts WHERE player_id = ?2)"
        "   WHEN 'bird' THEN (SELECT name FROM birds WHERE id = ?3"
        "     UNION ALL SELECT name FROM former_birds WHERE id = ?3)"
        "   ELSE (SELECT substr(coalesce(group_concat(name, ', '), ''), 1, 600) FROM birds"
        "     WHERE player_id = ?2 AND departed_on_day = 0 AND status NOT IN ('egg', "
        "'stray')) END)",
        VALUES_OF(subject), sql_integer(reporter_id), sql_text(reason), sql_integer(unix_time));
    int64_t id = sqlite3_changes(store->db) ? sqlite3_last_insert_rowid(store->db) : 0;
    sql_write(store, "DELETE FROM reports WHERE id <= ?", sql_integer(id - REPORTS_KEPT));
    return id;
}

#define CLOSE_WHERE(condition)                                                                     \
    "UPDATE reports SET handled_at = ?4, handled_by = ?5, outcome = ?6"                            \
    " WHERE handled_at IS NULL AND " condition

// A bird may have changed lofts since it was reported.
void reports_close(struct store *store, struct report_subject subject,
                   struct report_outcome outcome)
{
    const char *statement =
        subject.kind == REPORT_BIRD && subject.id
            ? CLOSE_WHERE("bird = ?3")
            : CLOSE_WHERE(
                  "player_id = ?2 AND kind = coalesce(?1, kind) AND (?3 IS NULL OR line = ?3)");
    sql_write(store, statement, VALUES_OF(subject), sql_integer(outcome.at), sql_text(outcome.by),
              sql_text(outcome.command));
}

struct report_subject reports_find_open(struct store *store, int64_t id)
{
    struct report_subject subject = {0};
    sqlite3_stmt *row = sql_query(
        store, "SELECT " SUBJECT_COLUMNS " FROM reports WHERE id = ? AND handled_at IS NULL",
        sql_integer(id));
    while (sql_next_row(store, row))
        subject = (struct report_subject){
            (enum report_kind)sql_column_word_or_first(row, 0, &report_kind_words),
            sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)};
    return subject;
}

int64_t reports_count_open(struct store *store)
{
    return sql_only_integer(
        store, sql_constant(store, "SELECT count(*) FROM reports WHERE handled_at IS NULL"));
}

int64_t reports_count_open_by(struct store *store, int64_t reporter_id, int64_t since)
{
    return sql_only_integer(store, sql_query(store,
                                             "SELECT count(*) FROM reports WHERE reporter_id = ? "
                                             "AND happened_at > ? AND handled_at IS NULL",
                                             sql_integer(reporter_id), sql_integer(since)));
}
