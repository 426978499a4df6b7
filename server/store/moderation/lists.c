#include "store/moderation/lists.h"

#include "store/sql.h"

// Of the player whom a row is about: all that decides which acts suit them.
#define PLAYER_COLUMNS                                                                             \
    " players.id AS player_id, players.name AS player, players.role, players.banned_for,"          \
    " iif(players.id, players.password_hash IS NULL, NULL) AS is_guest,"                           \
    " iif(players.muted_until > ?2, players.muted_until, NULL) AS muted_until"

#define PAGE_OF(table) " " table ".id < ?1 ORDER BY " table ".id DESC LIMIT ?3"

static void read_page(struct store *store, const char *query, struct list_page page)
{
    named_rows_read(store,
                    sql_query(store, query, sql_integer(page.before), sql_integer(page.unix_time),
                              sql_integer(CONSOLE_PAGE_ROWS + 1)),
                    page.reader);
}

#define REPORTS_WHERE(condition)                                                                   \
    "SELECT reports.id, happened_at AS at, kind AS about, text, reason, reporter_id,"              \
    " reporters.name AS reporter, (SELECT id FROM chat WHERE id = line) AS line_id,"               \
    " bird AS bird_id, handled_at, handled_by, outcome," PLAYER_COLUMNS                            \
    " FROM reports LEFT JOIN players ON players.id = player_id"                                    \
    " LEFT JOIN players AS reporters ON reporters.id = reporter_id"                                \
    " WHERE " condition " AND" PAGE_OF("reports")

void lists_read_reports(struct store *store, enum report_state state, struct list_page page)
{
    read_page(store,
              state == REPORTS_OPEN ? REPORTS_WHERE("handled_at IS NULL")
                                    : REPORTS_WHERE("handled_at NOT NULL"),
              page);
}

#define LINES_WHERE(condition)                                                                     \
    "SELECT chat.id, happened_at AS at, kind = 'news' AS is_news, text, street AS street_id,"      \
    " (SELECT name FROM streets WHERE id = street) AS street, host_id,"                            \
    " (SELECT name FROM players WHERE id = host_id) AS host," PLAYER_COLUMNS                       \
    " FROM chat CROSS JOIN players ON players.id = player_id"                                      \
    " WHERE " condition " AND" PAGE_OF("chat")

void lists_read_chat(struct store *store, struct list_page page)
{
    read_page(store, LINES_WHERE("banned_for IS NULL"), page);
}

void lists_read_street_chat(struct store *store, int64_t street_id, struct list_page page)
{
    named_rows_read(store,
                    sql_query(store,
                              LINES_WHERE("banned_for IS NULL AND street = ?4 AND host_id IS NULL"),
                              sql_integer(page.before), sql_integer(page.unix_time),
                              sql_integer(CONSOLE_PAGE_ROWS + 1), sql_integer(street_id)),
                    page.reader);
}

void lists_read_streets(struct store *store, struct list_page page)
{
    read_page(store,
              "SELECT id, name,"
              " (SELECT count(player_id) FROM roofs WHERE street = streets.id) AS keepers,"
              " (SELECT count(*) FROM chat WHERE street = streets.id) AS lines,"
              " (SELECT max(happened_at) FROM chat WHERE street = streets.id) AS last_line_at"
              " FROM streets WHERE" PAGE_OF("streets"),
              page);
}

void lists_read_removed_names(struct store *store, struct list_page page)
{
    read_page(store,
              "SELECT removed.id, removed.name, player_id, players.name AS player"
              " FROM removed_names AS removed LEFT JOIN players ON players.id = player_id"
              " WHERE" PAGE_OF("removed"),
              page);
}

void lists_read_address_bans(struct store *store, struct list_page page)
{
    read_page(
        store,
        "SELECT address_bans.id, printf('%016x', hash) AS hash, banned_by, ends_at, player_id,"
        " name AS player FROM address_bans LEFT JOIN players ON players.id = player_id"
        " WHERE +ends_at > ?2 AND" PAGE_OF("address_bans"),
        page);
}
