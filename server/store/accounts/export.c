#include "store/accounts/export.h"

#include "base/array.h"
#include "store/file/open.h"
#include "store/moderation/animal_names.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { SPARE_BYTES = 32 * 1024 * 1024, ROWS_PER_DISK_CHECK = 10000 };

static const struct {
    const char *key;
    const char *query;
} lists[] = {
    {"past_birds",
     "SELECT json_object('id', CAST(id AS TEXT), 'name', name, 'ring', ring, 'breed', breed,"
     " 'sex', sex, 'status', status, 'departed_on_day', departed_on_day)"
     " FROM birds WHERE player_id = ? AND departed_on_day > 0"},
    {"notes", "SELECT json_object('bird', CAST(bird AS TEXT), 'text', text)"
              " FROM bird_notes WHERE player_id = ?"},
    {"register", "SELECT json_object('breed', breed, 'colour', colour,"
                 " 'bird', CAST(bird_id AS TEXT), 'hatched_utc', hatched_utc)"
                 " FROM admin_register WHERE player_id = ?"},
    {"events",
     "SELECT json_object('happened_utc', happened_utc, 'day', day, 'kind', kind,"
     " 'name', " SQL_EVENT_NAME ", 'breed', breed, 'detail', detail, 'amount', amount)"
     " FROM (SELECT * FROM admin_events WHERE player_id = ? ORDER BY id LIMIT -1) AS events"},
    {"ledger", "SELECT json_object('happened_utc', happened_utc, 'day', day, 'amount', amount,"
               " 'reason', reason) FROM admin_ledger WHERE player_id = ?"},
    {"orders", "SELECT json_object('happened_utc', happened_utc, 'kind', kind, 'tier', tier,"
               " 'buyer', buyer, 'bird', CAST(bird_id AS TEXT), 'coins', coins, 'thanks', thanks)"
               " FROM admin_orders WHERE player_id = ?"},
    {"derbies", "SELECT json_object('season', season, 'bird', CAST(bird_id AS TEXT), 'name', name,"
                " 'form', form, 'velocity', velocity, 'place', place)"
                " FROM admin_derbies WHERE player_id = ?"},
    {"roofs", "SELECT json_object('street', name, 'roof', roof, 'week', season, 'points', points,"
              " 'sealed_calls', calls) FROM roofs JOIN streets ON id = street WHERE player_id = ?"},
    {"mixes", "SELECT json_object('id', CAST(mix AS TEXT), 'street', street, 'round', round,"
              " 'calls', calls, 'won', json(iif(won, 'true', 'false')))"
              " FROM admin_mixes WHERE player_id = ?"},
    {"rings", "SELECT json_object('name', name, 'ring', ring, 'breed', breed, 'sex', sex,"
              " 'keeper', keeper, 'stage', stage) FROM admin_rings WHERE player_id = ?"},
    {"chat", "SELECT json_object('happened_utc', happened_utc, 'text', text, 'channel', channel)"
             " FROM admin_chat WHERE player_id = ? AND kind = 'said'"},
    {"notes_received",
     "SELECT json_object('happened_utc', happened_utc, 'keeper', player, 'text',"
     " text) FROM admin_chat WHERE host_id = ? AND NOT " SQL_IS_BANNED("player_id")},
    {"visits", "SELECT json_quote(date_utc) FROM admin_visits WHERE player_id = ?"},
    {"addresses", "SELECT json_object('address_hash', address_hash, 'seen_utc', seen_utc)"
                  " FROM admin_addresses WHERE player_id = ?"},
    {"logins", "SELECT json_object('created_utc', datetime(created_at, 'unixepoch'), 'seen_utc',"
               " datetime(max(created_at, seen_at), 'unixepoch'), 'browser', browser)"
               " FROM logins WHERE player_id = ?"},
    {"reports_made",
     "SELECT json_object('happened_utc', datetime(happened_at, 'unixepoch'), 'about', kind,"
     " 'reason', reason) FROM reports WHERE reporter_id = ?"},
    {"address_bans", "SELECT json_object('ends_utc', datetime(ends_at, 'unixepoch'))"
                     " FROM address_bans WHERE player_id = ?"},
    {"removed_names", "SELECT json_quote(name) FROM removed_names WHERE player_id = ?"},
    {"ties", "SELECT json_object('keeper', name, 'relation', relation)"
             " FROM ties JOIN players ON id = other_id WHERE player_id = ?"},
};

// Beside the database, since the system's temporary folder may be memory, or read-only.
struct export_file export_file_open(const char *database)
{
    struct export_file file = {.snapshot = file_open_snapshot(database)};
    if (file.snapshot->error[0])
        return file;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.export-XXXXXX", database);
    int fd = mkostemp(path, O_CLOEXEC);
    if (fd < 0) {
        sql_fail_with(file.snapshot, "no file can be made beside the database: %s",
                      strerror(errno));
        return file;
    }
    unlink(path);
    file.out = fdopen(fd, "w");
    if (!file.out)
        abort(); // out of memory
    return file;
}

// An export that filled the disk would stop the realm.
static void require_room(struct export_file *file)
{
    struct statvfs disk;
    uint64_t needed = SPARE_BYTES + (uint64_t)ftello(file->out);
    if (fstatvfs(fileno(file->out), &disk) == 0 && disk.f_bavail * disk.f_frsize < needed)
        sql_fail_with(file->snapshot, "the disk is too full");
}

static bool flush(struct export_file *file)
{
    if (fflush(file->out) != 0 || ferror(file->out))
        sql_fail_with(file->snapshot, "%s", strerror(errno));
    return !file->snapshot->error[0];
}

static void write_list(struct export_file *file, const char *key, sqlite3_stmt *rows)
{
    fprintf(file->out, ",\"%s\":[", key);
    for (size_t count = 0; sql_next_row(file->snapshot, rows); count++) {
        if (count % ROWS_PER_DISK_CHECK == 0)
            require_room(file);
        if (count > 0)
            fputc(',', file->out);
        fputs(sql_column_text(rows, 0), file->out);
    }
    fputc(']', file->out);
}

void export_file_write_history(struct export_file *file, int64_t player_id)
{
    struct store *store = file->snapshot;
    struct sql_value player = sql_integer(player_id);
    char *created =
        sql_only_text(store, sql_query(store,
                                       "SELECT json_quote(datetime(created_at, 'unixepoch'))"
                                       " FROM players WHERE id = ?",
                                       player));
    fprintf(file->out, "{\"created_utc\":%s", created);
    free(created);
    for (size_t i = 0; i < ARRAY_LENGTH(lists); i++)
        write_list(file, lists[i].key, sql_query(store, lists[i].query, player));
    fputc('}', file->out);
    flush(file);
}

int export_file_close(struct export_file *file, struct refusal *refusal)
{
    int fd = -1;
    if (file->out) {
        if (flush(file))
            fd = fcntl(fileno(file->out), F_DUPFD_CLOEXEC, 0);
        if (fd < 0)
            sql_fail_with(file->snapshot, "%s", strerror(errno));
        fclose(file->out);
    }
    file_finish(file->snapshot, "export", "the account", refusal);
    return fd;
}
