#include "store/street/columns.h"

#include "base/scratch.h"
#include "game/street/computer_lofts.h"

#include <stdio.h>
#include <string.h>

enum { CALLS_BYTES = sizeof "climb climb climb" };

struct street_keeper columns_read_keeper(struct store *store, sqlite3_stmt *row,
                                         const struct dice_key *realm_key, int64_t street_id)
{
    int roof = sqlite3_column_int(row, 0);
    if (roof < 0 || roof >= STREET_ROOFS) {
        sql_reject(store, "a street has no roof %d", roof);
        roof = 0;
    }
    int64_t id = sqlite3_column_int64(row, 1);
    if (!id)
        return computer_loft_keeper((struct computer_loft){realm_key, street_id, roof, 0});

    const char *name = sql_column_text(row, 2);
    bool is_banned = sqlite3_column_int(row, 3);
    return (struct street_keeper){
        .roof = roof,
        .id = id,
        .name = name && !is_banned ? scratch_copy_text(name) : FORMER_KEEPER,
        .is_former = !name,
        .is_banned = is_banned,
    };
}

struct sql_value columns_calls(struct calls calls)
{
    char *text = scratch_allocate(CALLS_BYTES);
    snprintf(text, CALLS_BYTES, "%s %s %s", vocabulary_word(&call_words, (int)calls.of[0]),
             vocabulary_word(&call_words, (int)calls.of[1]),
             vocabulary_word(&call_words, (int)calls.of[2]));
    return sql_text(text);
}

struct calls columns_read_calls(struct store *store, sqlite3_stmt *row, int column)
{
    char text[CALLS_BYTES], *rest = text;
    sql_column_copy(row, column, text, sizeof text);
    struct calls calls = {0};
    for (int pass = 0; pass < MIX_PASSES; pass++) {
        int call = rest ? vocabulary_find(&call_words, strsep(&rest, " ")) : VOCABULARY_UNKNOWN;
        if (call == VOCABULARY_UNKNOWN)
            sql_reject(store, "a roof's calls are not three of climb, cut and drop");
        else
            calls.of[pass] = (enum kit_call)call;
    }
    return calls;
}
