#include "store/colour_register.h"

#include "store/sql.h"

#include <string.h>

#define COLUMNS "breed, colour, player_id, bird, hatched_at"

// An entry may be there already if the register could not be read at the start.
void register_add(struct store *store, const struct register_entry *entry)
{
    sql_write(store, "INSERT OR IGNORE INTO colour_register (" COLUMNS ") VALUES (?, ?, ?, ?, ?)",
              sql_text(breeds[entry->breed].id),
              sql_text(vocabulary_word(&studbook_colour_words, entry->colour)),
              sql_integer(entry->breeder_id), sql_integer(entry->bird), sql_id(entry->hatched_at));
}

static struct register_entry read_entry(struct store *store, sqlite3_stmt *row)
{
    return (struct register_entry){
        .breed = sql_column_word(store, row, 0, &breed_words),
        .colour = sql_column_word(store, row, 1, &studbook_colour_words),
        .breeder_id = sqlite3_column_int64(row, 2),
        .bird = sqlite3_column_int64(row, 3),
        .hatched_at = sqlite3_column_int64(row, 4),
    };
}

// A row with an unknown word claims nothing, and does not keep the rest from being loaded.
void register_load(struct store *store, struct colour_register *book)
{
    colour_register_init(book);
    sqlite3_stmt *rows = sql_constant(store, "SELECT breed, colour FROM colour_register");
    while (sql_next_row(store, rows)) {
        int breed = vocabulary_find(&breed_words, sql_column_text(rows, 0));
        int colour = vocabulary_find(&studbook_colour_words, sql_column_text(rows, 1));
        if (breed != VOCABULARY_UNKNOWN && colour != VOCABULARY_UNKNOWN)
            book->claimed[breed] |= word_set_of(colour);
    }
}

// The query's LIMIT is the room in `entries`.
static size_t read_entries(struct store *store, sqlite3_stmt *rows, struct register_entry *entries)
{
    size_t count = 0;
    while (sql_next_row(store, rows))
        entries[count++] = read_entry(store, rows);
    return count;
}

size_t register_read_breed(struct store *store, breed_index breed,
                           struct register_entry entries[STUDBOOK_COLOUR_COUNT])
{
    sqlite3_stmt *rows = sql_query(
        store, "SELECT " COLUMNS " FROM colour_register WHERE breed = ? ORDER BY +id DESC LIMIT ?",
        sql_text(breeds[breed].id), sql_integer(STUDBOOK_COLOUR_COUNT));
    return read_entries(store, rows, entries);
}

size_t register_read_latest(struct store *store, struct register_entry *entries, size_t capacity)
{
    sqlite3_stmt *rows =
        sql_query(store, "SELECT " COLUMNS " FROM colour_register ORDER BY id DESC LIMIT ?",
                  sql_integer((int64_t)capacity));
    return read_entries(store, rows, entries);
}

void register_count_own(struct store *store, int64_t player_id, int counts[BREED_COUNT])
{
    memset(counts, 0, BREED_COUNT * sizeof *counts);
    sqlite3_stmt *rows = sql_query(
        store, "SELECT breed, count(*) FROM colour_register WHERE player_id = ? GROUP BY breed",
        sql_integer(player_id));
    while (sql_next_row(store, rows))
        counts[sql_column_word(store, rows, 0, &breed_words)] = sqlite3_column_int(rows, 1);
}
