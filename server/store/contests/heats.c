#include "store/contests/heats.h"

#include "store/contests/runner_row.h"

#include <inttypes.h>

enum { KEPT_MS = 3 * REALM_DAY_MS };

static struct sql_value contest_word(enum contest_kind contest)
{
    return sql_text(contests[contest].id);
}

static void read_runner(sqlite3_stmt *row, struct runner *runner)
{
    runner_row_read(row, runner);
    int column = RUNNER_ROW_COLUMNS;
    runner->slot = sqlite3_column_int(row, column++);
    runner->bird.show_quality = (uint8_t)sqlite3_column_int(row, column++);
    runner->bird.type = (uint8_t)sqlite3_column_int(row, column++);
    runner->bird.condition = (uint8_t)sqlite3_column_int(row, column++);
    runner->loft.east_m = sqlite3_column_int(row, column++);
    runner->loft.north_m = sqlite3_column_int(row, column++);
    runner->seconds = sqlite3_column_int(row, column);
}

bool heats_load(struct store *store, int64_t id, struct heat *heat)
{
    heat->id = 0;
    heat->count = 0;
    sqlite3_stmt *row = sql_query(
        store, "SELECT contest, phase, starts_ms, " HEAT_IS_VALID " FROM heats WHERE id = ?",
        sql_integer(id));
    while (sql_next_row(store, row)) {
        heat->id = id;
        heat->contest = (enum contest_kind)sql_column_word(store, row, 0, &contest_words);
        heat->phase = (enum phase)sql_column_word(store, row, 1, &phase_words);
        heat->starts_ms = sqlite3_column_int64(row, 2);
        if (!sqlite3_column_int(row, 3))
            sql_reject(store, "heat %" PRId64 " has a time, a place or a score that cannot be", id);
    }

    row = sql_query(store,
                    "SELECT " RUNNER_ROW ", merit, score,"
                    " slot, show_quality, type, condition, east_m, north_m, seconds"
                    " FROM runners AS runner LEFT JOIN players ON players.id = player_id"
                    " WHERE heat = ? ORDER BY slot LIMIT ?",
                    sql_integer(id), sql_integer(HEAT_SIZE));
    while (sql_next_row(store, row))
        read_runner(row, &heat->runners[heat->count++]);
    return heat->id && !store->error[0];
}

int64_t heats_next_to_fill(struct store *store, enum contest_kind contest, int64_t starts_ms)
{
    return sql_only_integer(store,
                            sql_query(store,
                                      "SELECT id FROM heats WHERE contest = ? AND starts_ms = ?"
                                      " ORDER BY has_room DESC, id DESC LIMIT 1",
                                      contest_word(contest), sql_integer(starts_ms)));
}

int64_t heats_start_ms(struct store *store, int64_t heat, enum contest_kind contest)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT starts_ms FROM heats WHERE id = ? AND contest = ?",
                         sql_integer(heat), contest_word(contest)));
}

#define ENTRIES_WHERE(condition)                                                                   \
    "SELECT heat, contest, phase, starts_ms, bird,"                                                \
    " iif(" SQL_IS_BANNED(                                                                         \
        "player_id") ", '" HIDDEN_BIRD_NAME "', name), place, score"                               \
                     " FROM runners JOIN heats ON id = heat WHERE " condition " AND heat < ?3"     \
                     " AND iif(contest = 'show', ?4, ?5) ORDER BY heat DESC LIMIT ?6"

static const char *entries_statement(struct entry_query query)
{
    if (query.only_unsettled)
        return ENTRIES_WHERE(
            "player_id = ?1 AND ?2 IN (0, bird) AND heat IN"
            " (SELECT heat FROM birds WHERE player_id = ?1 AND departed_on_day = 0)");
    return query.bird ? ENTRIES_WHERE("bird = ?2") : ENTRIES_WHERE("player_id = ?1");
}

bool heats_read_entries(struct store *store, struct entry_query query, entry_reader *reader,
                        void *context)
{
    sqlite3_stmt *rows = sql_loft_query(
        store, query.only_unsettled ? query.player_id : SQL_MAY_TRAIL, entries_statement(query),
        sql_integer(query.player_id), sql_integer(query.bird), sql_integer(query.before),
        sql_integer(query.shows), sql_integer(query.races), sql_integer(ENTRIES_LISTED + 1));
    int count = 0;
    while (sql_next_row(store, rows)) {
        if (++count > ENTRIES_LISTED)
            continue;
        struct entry entry = {
            .heat = sqlite3_column_int64(rows, 0),
            .contest = (enum contest_kind)sql_column_word(store, rows, 1, &contest_words),
            .phase = (enum phase)sql_column_word(store, rows, 2, &phase_words),
            .starts_ms = sqlite3_column_int64(rows, 3),
            .bird = sqlite3_column_int64(rows, 4),
            .name = sql_column_text(rows, 5),
            .place = sqlite3_column_int(rows, 6),
            .score = sqlite3_column_double(rows, 7),
        };
        reader(context, &entry);
    }
    return count > ENTRIES_LISTED;
}

int64_t heats_add(struct store *store, enum contest_kind contest, int64_t starts_ms)
{
    sql_write(store,
              "INSERT INTO heats (contest, phase, starts_ms, due_ms) VALUES (?1, 'open', ?2, ?2)",
              contest_word(contest), sql_integer(starts_ms));
    return sqlite3_last_insert_rowid(store->db);
}

static void insert_runner(struct store *store, int64_t heat, const struct runner *runner)
{
    const struct bird *bird = &runner->bird;
    sql_write(store,
              "INSERT INTO runners (heat, slot, player_id, bird, rival, name, breed, is_cross, sex,"
              " show_quality, condition, genes_from_sire, genes_from_dam, merit, east_m, north_m,"
              " score, seconds, place, type)"
              " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              sql_integer(heat), sql_integer(runner->slot), sql_id(runner->keeper_id),
              sql_id(bird->id), sql_text(runner->keeper_id ? NULL : runner->keeper),
              sql_text(runner->name), sql_text(bird_breed(bird)->id), sql_integer(bird->is_cross),
              sql_text(vocabulary_word(&sex_words, bird->sex)), sql_integer(bird->show_quality),
              sql_integer(bird->condition), sql_text(bird->genes.from_sire),
              sql_text(bird->genes.from_dam), sql_real(runner->merit),
              sql_integer(runner->loft.east_m), sql_integer(runner->loft.north_m),
              sql_real(runner->score), sql_integer(runner->seconds), sql_integer(runner->place),
              sql_integer(bird->type));
}

static void note_room(struct store *store, int64_t heat)
{
    sql_write(
        store,
        "UPDATE heats SET has_room = NOT has_room"
        " WHERE id = ?1 AND has_room <> ((SELECT count(*) FROM runners WHERE heat = ?1) < ?2)",
        sql_integer(heat), sql_integer(HEAT_KEEPERS_MAX));
}

void heats_add_runner(struct store *store, int64_t heat, const struct runner *runner)
{
    insert_runner(store, heat, runner);
    note_room(store, heat);
}

void heats_remove_runner(struct store *store, int64_t heat, int64_t bird)
{
    sql_write(store, "DELETE FROM runners WHERE heat = ? AND bird = ?", sql_integer(heat),
              sql_integer(bird));
    note_room(store, heat);
}

void heats_withdraw_player(struct store *store, int64_t player_id)
{
    sql_write(store,
              "UPDATE heats SET has_room = 1 WHERE phase = 'open'"
              " AND id IN (SELECT heat FROM runners WHERE player_id = ?)",
              sql_integer(player_id));
    sql_write(store,
              "DELETE FROM runners WHERE player_id = ?"
              " AND (SELECT phase FROM heats WHERE id = heat) = 'open'",
              sql_integer(player_id));
}

static void set_phase(struct store *store, int64_t heat, enum phase phase, int64_t due_ms)
{
    sql_write(store, "UPDATE heats SET phase = ?, due_ms = ? WHERE id = ?",
              sql_text(vocabulary_word(&phase_words, phase)), sql_integer(due_ms),
              sql_integer(heat));
}

void heats_save_start(struct store *store, const struct heat *heat)
{
    for (const struct runner *runner = heat->runners; runner < heat->runners + heat->count;
         runner++) {
        if (runner->keeper_id)
            sql_write(store,
                      "UPDATE runners SET score = ?, seconds = ?, place = ?"
                      " WHERE heat = ? AND slot = ?",
                      sql_real(runner->score), sql_integer(runner->seconds),
                      sql_integer(runner->place), sql_integer(heat->id), sql_integer(runner->slot));
        else
            insert_runner(store, heat->id, runner);
    }
    set_phase(store, heat->id, PHASE_RUNNING, heat_ends_ms(heat));
}

void heats_mark_settled(struct store *store, int64_t heat, int64_t now_ms)
{
    set_phase(store, heat, PHASE_SETTLED, now_ms);
    sql_write(store,
              "DELETE FROM heats WHERE id IN"
              " (SELECT id FROM heats WHERE phase = 'settled' AND due_ms < ?"
              "  AND id NOT IN (SELECT heat FROM quarantine CROSS JOIN runners USING (player_id))"
              "  LIMIT 2)",
              sql_integer(now_ms - KEPT_MS));
}

struct heat_turn heats_next_turn(struct store *store, struct heat_turn after)
{
    struct heat_turn next = {0};
    sqlite3_stmt *row = sql_query(store,
                                  "SELECT due_ms, id FROM heats WHERE phase <> 'settled'"
                                  " AND (due_ms, id) > (?, ?) AND due_ms < 1e15"
                                  " ORDER BY due_ms, id LIMIT 1",
                                  sql_integer(after.due_ms), sql_integer(after.id));
    while (sql_next_row(store, row))
        next = (struct heat_turn){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
    return next;
}
