#include "store/contests/derbies.h"

#include "store/contests/runner_row.h"

#define DERBY_WHERE                                                                                \
    "SELECT season, phase, bird_count FROM derbies WHERE season BETWEEN 1 AND 1000000 AND "
#define RUNNERS_WHERE                                                                              \
    "SELECT " RUNNER_ROW ", form, velocity FROM derby_runners AS runner"                           \
    " LEFT JOIN players ON players.id = player_id WHERE season = ?1 AND "
// A dead heat goes to the loft that entered first.
#define YET_TO_ARRIVE "place = 0 ORDER BY velocity DESC, runner.id"

enum { FIGURE_MAX = 60000 }; // of a form or a velocity

static struct derby read_derby(struct store *store, sqlite3_stmt *row)
{
    struct derby derby = {0};
    while (sql_next_row(store, row)) {
        derby.season = sqlite3_column_int(row, 0);
        derby.phase = (enum phase)sql_column_word(store, row, 1, &phase_words);
        derby.bird_count = sqlite3_column_int(row, 2);
    }
    return derby;
}

struct derby derbies_find(struct store *store, int32_t season)
{
    return read_derby(store, sql_query(store, DERBY_WHERE "season = ?", sql_integer(season)));
}

struct derby derbies_next(struct store *store)
{
    return read_derby(
        store, sql_constant(store, DERBY_WHERE "phase <> 'settled' ORDER BY season LIMIT 1"));
}

struct derby derbies_latest_won(struct store *store, int32_t before)
{
    return read_derby(
        store,
        sql_query(store,
                  "SELECT season, phase, bird_count FROM derbies WHERE season < ? AND EXISTS"
                  " (SELECT 1 FROM derby_runners WHERE season = derbies.season AND place = 1)"
                  " ORDER BY season DESC LIMIT 1",
                  sql_integer(before)));
}

static size_t read_runners(struct store *store, sqlite3_stmt *rows, struct runner *runners)
{
    size_t count = 0;
    while (sql_next_row(store, rows)) {
        struct runner *runner = &runners[count++];
        runner_row_read(rows, runner);
        if (!(runner->merit > -FIGURE_MAX && runner->merit < FIGURE_MAX && runner->score >= 0 &&
              runner->score <= FIGURE_MAX))
            sql_reject(store, "a runner of a Derby has a form or a velocity that cannot be");
    }
    return store->error[0] ? 0 : count;
}

bool derbies_read_runner_of(struct store *store, int32_t season, int64_t player_id,
                            struct runner *runner)
{
    return read_runners(store,
                        sql_query(store, RUNNERS_WHERE "player_id = ?2 LIMIT 1",
                                  sql_integer(season), sql_integer(player_id)),
                        runner);
}

size_t derbies_read_favourites(struct store *store, int32_t season, struct runner *runners,
                               int most)
{
    return read_runners(store,
                        sql_query(store,
                                  RUNNERS_WHERE
                                  "place = 0 AND banned_for IS NULL ORDER BY form DESC LIMIT ?2",
                                  sql_integer(season), sql_integer(most)),
                        runners);
}

size_t derbies_read_places(struct store *store, int32_t season, int first, struct runner *runners,
                           int most)
{
    return read_runners(store,
                        sql_query(store, RUNNERS_WHERE "place >= ?2 ORDER BY place LIMIT ?3",
                                  sql_integer(season), sql_integer(first), sql_integer(most)),
                        runners);
}

size_t derbies_read_arrivals(struct store *store, int32_t season, struct runner *runners, int most)
{
    int placed = (int)sql_only_integer(
        store, sql_query(store, "SELECT max(place) FROM derby_runners WHERE season = ?",
                         sql_integer(season)));
    size_t count = read_runners(store,
                                sql_query(store, RUNNERS_WHERE YET_TO_ARRIVE " LIMIT ?2",
                                          sql_integer(season), sql_integer(most)),
                                runners);
    for (size_t i = 0; i < count; i++)
        runners[i].place = ++placed;
    return count;
}

static void save_runner(struct store *store, int32_t season, const struct runner *runner)
{
    const struct bird *bird = &runner->bird;
    sql_write(
        store,
        "INSERT INTO derby_runners (season, player_id, rival, bird, name, breed, is_cross, sex,"
        " genes_from_sire, genes_from_dam, form, velocity)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT DO UPDATE"
        " SET bird = ?4, name = ?5, breed = ?6, is_cross = ?7, sex = ?8, genes_from_sire = ?9,"
        " genes_from_dam = ?10, form = ?11, velocity = ?12 WHERE place = 0",
        sql_integer(season), sql_id(runner->keeper_id),
        sql_text(runner->keeper_id ? NULL : runner->keeper), sql_id(bird->id),
        sql_text(runner->name), sql_text(bird_breed(bird)->id), sql_integer(bird->is_cross),
        sql_text(vocabulary_word(&sex_words, bird->sex)), sql_text(bird->genes.from_sire),
        sql_text(bird->genes.from_dam), sql_real(runner->merit), sql_real(runner->score));
}

void derbies_enter(struct store *store, int32_t season, const struct runner *runner)
{
    sql_write(store,
              "INSERT INTO derbies (season, phase, bird_count) SELECT ?1, 'open', 1"
              " WHERE NOT EXISTS (SELECT 1 FROM derby_runners WHERE player_id = ?2 AND season = ?1)"
              " ON CONFLICT DO UPDATE SET bird_count = bird_count + 1",
              sql_integer(season), sql_integer(runner->keeper_id));
    save_runner(store, season, runner);
}

void derbies_withdraw_player(struct store *store, int64_t player_id)
{
    sql_write(store,
              "UPDATE derbies SET bird_count = bird_count - 1 WHERE phase = 'open'"
              " AND season IN (SELECT season FROM derby_runners WHERE player_id = ?)",
              sql_integer(player_id));
    sql_write(store,
              "DELETE FROM derby_runners WHERE player_id = ?"
              " AND (SELECT phase FROM derbies WHERE season = derby_runners.season) = 'open'",
              sql_integer(player_id));
}

void derbies_start(struct store *store, int32_t season, const struct runner rivals[RIVAL_LOFTS])
{
    sql_write(store,
              "DELETE FROM derby_runners INDEXED BY derby_runners_by_player WHERE season = ?"
              " AND player_id IN (SELECT id FROM players WHERE banned_for IS NOT NULL)",
              sql_integer(season));
    for (int i = 0; i < RIVAL_LOFTS; i++)
        save_runner(store, season, &rivals[i]);
    sql_write(
        store,
        "UPDATE derbies SET phase = 'running',"
        " bird_count = (SELECT count(*) FROM derby_runners WHERE season = ?1) WHERE season = ?1",
        sql_integer(season));
}

void derbies_clock_in(struct store *store, int32_t season, int place, bool is_owed)
{
    sql_write(store,
              "UPDATE derby_runners SET place = ?2, is_owed = ?3 WHERE id ="
              " (SELECT id FROM derby_runners AS runner"
              " WHERE season = ?1 AND " YET_TO_ARRIVE " LIMIT 1)",
              sql_integer(season), sql_integer(place), sql_integer(is_owed));
}

void derbies_mark_settled(struct store *store, int32_t season)
{
    sql_write(store, "UPDATE derbies SET phase = 'settled' WHERE season = ?", sql_integer(season));
}

int32_t derbies_take_owed(struct store *store, int64_t player_id)
{
    int64_t season = sql_only_integer(
        store,
        sql_query(store, "SELECT min(season) FROM derby_runners WHERE player_id = ? AND is_owed",
                  sql_integer(player_id)));
    if (season)
        sql_write(store, "UPDATE derby_runners SET is_owed = 0 WHERE player_id = ? AND season = ?",
                  sql_integer(player_id), sql_integer(season));
    return (int32_t)season;
}
