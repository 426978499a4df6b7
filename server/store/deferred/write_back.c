#include "store/deferred/write_back.h"

#include "base/memory.h"
#include "store/sql.h"

enum { SLOT_MS = WRITE_BACK_ROUND_MS / PENDING_SLOTS, SLOTS_PER_TRIM = 20 };

// A loft that has gathered more is written back at once, which bounds its memory and its searches.
enum { PENDING_BYTES_MAX = 8 * 1024 };

#define housekeeping_write(store, text, ...)                                                       \
    sql_apply_uncounted(store, sql_constant(store, text), (const struct sql_value[]){__VA_ARGS__})

static void write_back(struct store *store, struct pending_loft *loft)
{
    if (!loft || store->error[0])
        return;
    struct write_back *state = &store->write_back;
    pending_apply(store, &state->pending, loft);
    log_entry_pack(&state->unlogged,
                   &(struct log_entry){loft->player_id, .statement = PENDING_WRITTEN_BACK});
    pending_drop(&state->pending, loft);
}

void write_back_loft(struct store *store, int64_t player_id)
{
    if (player_id > 0)
        write_back(store, pending_find(&store->write_back.pending, player_id));
}

static void write_back_slot(struct store *store, size_t slot)
{
    while (store->write_back.pending.slots[slot] && !store->error[0])
        write_back(store, store->write_back.pending.slots[slot]);
}

void write_back_all(struct store *store)
{
    for (size_t slot = 0; slot < PENDING_SLOTS && store->write_back.pending.lofts; slot++)
        write_back_slot(store, slot);
}

int64_t write_back_pending_lofts(const struct store *store)
{
    const struct pending *pending = &store->write_back.pending;
    return HASH_COUNT(pending->lofts) - (pending_find(pending, PENDING_REALM) != NULL);
}

// The file keeps each statement's text, so that any later loftd can play the log.
static uint64_t number_of(struct store *store, sqlite3_stmt *statement)
{
    struct write_back *state = &store->write_back;
    struct numbered_statement *known;
    HASH_FIND_PTR(state->numbers, &statement, known);
    if (known)
        return known->number;

    housekeeping_write(store, "INSERT INTO pending_statements (sql) VALUES (?)",
                       sql_text(sqlite3_sql(statement)));
    if (store->error[0])
        return PENDING_WRITTEN_BACK;
    known = memory_new(sizeof *known);
    known->statement = statement;
    known->number = (uint64_t)sqlite3_last_insert_rowid(store->db);
    HASH_ADD_PTR(state->numbers, statement, known);
    pending_set_statement(&state->pending, known->number, statement);
    return known->number;
}

static void defer(struct store *store, int64_t player_id, sqlite3_stmt *statement,
                  const struct sql_value *values, size_t key_count)
{
    struct write_back *state = &store->write_back;
    struct log_entry entry = {player_id, .statement = number_of(store, statement)};
    size_t other_count = (size_t)sqlite3_bind_parameter_count(statement) - key_count;
    struct buffer *packed = &store->packed_values;
    buffer_clear(packed);
    pack_values(packed, values, other_count);
    size_t other_size = packed->length;
    pack_values(packed, values + other_count, key_count);
    entry.key_size = packed->length - other_size;
    entry.values = cursor_over(packed->bytes, packed->length);

    log_entry_pack(&state->unlogged, &entry);
    pending_add(&state->pending, &entry);
}

void write_back_defer(struct store *store, int64_t player_id, sqlite3_stmt *statement,
                      const struct sql_value *values, size_t key_count)
{
    if (!store->write_back.deferring) {
        write_back(store, pending_find(&store->write_back.pending, player_id));
        sql_apply(store, statement, values);
        if (key_count > 0)
            sql_require_row(store, statement);
        return;
    }
    sql_count_write(store);
    if (!store->error[0])
        defer(store, player_id, statement, values, key_count);
}

void write_back_end_change(struct store *store, int64_t player_id)
{
    struct pending_loft *loft = pending_find(&store->write_back.pending, player_id);
    if (loft && loft->entries.length > PENDING_BYTES_MAX)
        write_back(store, loft);
}

void write_back_append_log(struct store *store, int64_t unix_time)
{
    struct write_back *state = &store->write_back;
    // The realm's row holds the last ids and the clock, which no other row may be ahead of.
    if (store->tables_written)
        write_back(store, pending_find(&state->pending, PENDING_REALM));

    if (state->pending.lofts && state->unlogged.length > 0)
        housekeeping_write(store,
                           "INSERT INTO pending_writes (id, logged_at, writes) VALUES (?, ?, ?)",
                           sql_integer(++state->last_log_id), sql_integer(unix_time),
                           sql_blob(state->unlogged.bytes, state->unlogged.length));
    else if (!state->pending.lofts && state->has_log)
        housekeeping_write(store, "DELETE FROM pending_writes WHERE id <= ?",
                           sql_integer(state->last_log_id));
    state->has_log = state->pending.lofts != NULL;
    buffer_clear(&state->unlogged);
}

// Once a slot has had its turn, so has every other since that slot's last. What had been logged by
// then is therefore all in the tables.
static void visit_next_slot(struct store *store)
{
    struct write_back *state = &store->write_back;
    state->slot = (state->slot + 1) % PENDING_SLOTS;
    write_back_slot(store, state->slot);
    int64_t *logged_id = &state->log_id_at_last_visit[state->slot];
    if (state->slot % SLOTS_PER_TRIM == 0 && state->has_log && *logged_id > 0)
        housekeeping_write(store, "DELETE FROM pending_writes WHERE id <= ?",
                           sql_integer(*logged_id));
    *logged_id = state->last_log_id;
}

void write_back_set_deferring(struct store *store, bool deferring, int64_t steady_ms)
{
    store->write_back.deferring = deferring;
    store->write_back.slot_due_ms = steady_ms + SLOT_MS;
}

int64_t write_back_step(struct store *store, int64_t steady_ms)
{
    struct write_back *state = &store->write_back;
    if (!state->deferring) {
        while (state->pending.lofts && !state->pending.slots[state->slot])
            state->slot = (state->slot + 1) % PENDING_SLOTS;
        write_back_slot(store, state->slot);
        return state->pending.lofts ? 1 : WRITE_BACK_DONE;
    }
    // After a stall, one round makes up for any number.
    if (state->slot_due_ms < steady_ms - WRITE_BACK_ROUND_MS)
        state->slot_due_ms = steady_ms - WRITE_BACK_ROUND_MS;
    for (; state->slot_due_ms <= steady_ms; state->slot_due_ms += SLOT_MS)
        visit_next_slot(store);
    return state->slot_due_ms - steady_ms;
}

void write_back_free(struct write_back *write_back)
{
    struct numbered_statement *known = write_back->numbers;
    HASH_CLEAR(hh, write_back->numbers);
    while (known) {
        struct numbered_statement *next = known->hh.next;
        free(known);
        known = next;
    }
    pending_free(&write_back->pending);
    free(write_back->unlogged.bytes);
}
