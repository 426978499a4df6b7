#include "store/deferred/pending.h"

#include "base/memory.h"
#include "store/sql.h"

#include <utlist.h>

// Lofts with neighbouring ids share pages of the file, so they share a slot.
enum { NEIGHBOURS = 8 };

static size_t size_of(struct cursor cursor)
{
    return (size_t)(cursor.end - cursor.next);
}

void log_entry_pack(struct buffer *buffer, const struct log_entry *entry)
{
    size_t size = entry->statement == PENDING_WRITTEN_BACK ? 0 : size_of(entry->values);
    pack_number(buffer, (uint64_t)entry->player_id);
    pack_number(buffer, entry->statement);
    pack_number(buffer, entry->key_size);
    pack_number(buffer, size);
    buffer_append(buffer, entry->values.next, size);
}

bool log_entry_unpack(struct cursor *cursor, struct log_entry *entry)
{
    if (cursor->next == cursor->end)
        return false;
    entry->player_id = (int64_t)unpack_number(cursor);
    entry->statement = unpack_number(cursor);
    entry->key_size = unpack_number(cursor);
    entry->values = unpack_bytes(cursor, unpack_number(cursor));
    cursor->failed |= entry->key_size > size_of(entry->values);
    return !cursor->failed;
}

struct pending_loft *pending_find(const struct pending *pending, int64_t player_id)
{
    struct pending_loft *loft;
    HASH_FIND(hh, pending->lofts, &player_id, sizeof player_id, loft);
    return loft;
}

static struct pending_loft **slot_of(struct pending *pending, int64_t player_id)
{
    return &pending->slots[(uint64_t)player_id / NEIGHBOURS % PENDING_SLOTS];
}

static bool overwrites(const struct log_entry *later, const struct log_entry *earlier)
{
    size_t size = later->key_size;
    return later->statement == earlier->statement && size == earlier->key_size &&
           memcmp(later->values.end - size, earlier->values.end - size, size) == 0;
}

static void drop_overwritten(struct buffer *entries, const struct log_entry *later)
{
    struct cursor cursor = cursor_over(entries->bytes, entries->length);
    struct log_entry earlier;
    for (size_t start = 0; log_entry_unpack(&cursor, &earlier);) {
        size_t end = entries->length - size_of(cursor);
        if (overwrites(later, &earlier)) {
            memmove(entries->bytes + start, entries->bytes + end, entries->length - end);
            entries->length -= end - start;
            return;
        }
        start = end;
    }
}

struct pending_loft *pending_add(struct pending *pending, const struct log_entry *entry)
{
    struct pending_loft *loft = pending_find(pending, entry->player_id);
    if (!loft) {
        loft = memory_new(sizeof *loft);
        loft->player_id = entry->player_id;
        HASH_ADD(hh, pending->lofts, player_id, sizeof loft->player_id, loft);
        DL_APPEND(*slot_of(pending, loft->player_id), loft);
    }
    if (entry->key_size > 0)
        drop_overwritten(&loft->entries, entry);
    log_entry_pack(&loft->entries, entry);
    return loft;
}

void pending_note_bird(struct pending *pending, int64_t player_id, int64_t bird_id)
{
    struct pending_loft *loft = pending_find(pending, player_id);
    if (!loft)
        return;
    struct pending_bird *bird = memory_new(sizeof *bird);
    bird->id = bird_id;
    bird->player_id = player_id;
    LL_PREPEND(loft->birds, bird);
    HASH_ADD(hh, pending->birds, id, sizeof bird->id, bird);
}

int64_t pending_find_keeper(const struct pending *pending, int64_t bird_id)
{
    struct pending_bird *bird;
    HASH_FIND(hh, pending->birds, &bird_id, sizeof bird_id, bird);
    return bird ? bird->player_id : 0;
}

void pending_drop(struct pending *pending, struct pending_loft *loft)
{
    if (!loft)
        return;
    struct pending_bird *bird, *next;
    LL_FOREACH_SAFE (loft->birds, bird, next) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): each of a loft's is in the table
        HASH_DEL(pending->birds, bird);
        free(bird);
    }
    DL_DELETE(*slot_of(pending, loft->player_id), loft);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the table is freed only with its last loft
    HASH_DEL(pending->lofts, loft);
    free(loft->entries.bytes);
    free(loft);
}

void pending_set_statement(struct pending *pending, size_t number, sqlite3_stmt *statement)
{
    for (; pending->statement_count <= number; pending->statement_count++) {
        pending->statements = memory_resize(pending->statements, (pending->statement_count + 1) *
                                                                     sizeof(sqlite3_stmt *));
        pending->statements[pending->statement_count] = NULL;
    }
    pending->statements[number] = statement;
}

void pending_apply(struct store *store, const struct pending *pending,
                   const struct pending_loft *loft)
{
    struct cursor cursor = cursor_over(loft->entries.bytes, loft->entries.length);
    for (struct log_entry entry; !store->error[0] && log_entry_unpack(&cursor, &entry);) {
        bool is_known = entry.statement < pending->statement_count;
        sqlite3_stmt *statement = is_known ? pending->statements[entry.statement] : NULL;
        if (!statement) {
            sql_fail_with(store, "a pending write does not fit the file's tables");
            return;
        }
        sql_apply_packed(store, statement, entry.values);
        if (entry.key_size > 0)
            sql_require_row(store, statement);
    }
}

void pending_free(struct pending *pending)
{
    struct pending_loft *loft, *next;
    HASH_ITER (hh, pending->lofts, loft, next)
        pending_drop(pending, loft);
    free(pending->statements);
}
