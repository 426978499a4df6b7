#include "store/bird_notes.h"

#include "store/sql.h"

const char *bird_notes_find(struct store *store, int64_t player_id, int64_t bird)
{
    return sql_only_scratch_text(
        store, sql_query(store, "SELECT text FROM bird_notes WHERE player_id = ? AND bird = ?",
                         sql_integer(player_id), sql_integer(bird)));
}

void bird_notes_set(struct store *store, int64_t player_id, int64_t bird, const char *text)
{
    sql_write(store,
              text ? "REPLACE INTO bird_notes (player_id, bird, text) VALUES (?, ?, ?)"
                   : "DELETE FROM bird_notes WHERE player_id = ? AND bird = ?",
              sql_integer(player_id), sql_integer(bird), sql_text(text));
}
