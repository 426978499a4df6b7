#include "store/admin/invitations.h"

#include "store/sql.h"

// An old link still gets its explanation for so long.
enum { KEPT_AFTER_EXPIRY_SECONDS = 90 * 24 * 60 * 60, DELETED_AT_ONCE = 100 };

#define SELECT_INVITATION                                                                          \
    "SELECT id, created_at, expires_at, uses, used, is_revoked, note FROM invitations"

static const char *const states[] = {"open", "used_up", "expired", "revoked"};
const struct vocabulary invitation_state_words = VOCABULARY(states);

enum invitation_state invitation_state(const struct invitation *invitation, int64_t unix_time)
{
    if (invitation->is_revoked)
        return INVITATION_REVOKED;
    if (invitation->used >= invitation->uses)
        return INVITATION_USED_UP;
    return unix_time < invitation->expires_at ? INVITATION_OPEN : INVITATION_EXPIRED;
}

int64_t invitations_add(struct store *store, const struct invitation *invitation,
                        const struct token_hash *code)
{
    sql_write(store,
              "DELETE FROM invitations WHERE id IN"
              " (SELECT id FROM invitations WHERE expires_at < ? LIMIT ?)",
              sql_integer(invitation->created_at - KEPT_AFTER_EXPIRY_SECONDS),
              sql_integer(DELETED_AT_ONCE));
    sql_write(store,
              "INSERT INTO invitations (code_hash, created_at, expires_at, uses, note)"
              " VALUES (?, ?, ?, ?, ?)",
              sql_blob(code->bytes, sizeof code->bytes), sql_integer(invitation->created_at),
              sql_integer(invitation->expires_at), sql_integer(invitation->uses),
              sql_text(invitation->note));
    return sqlite3_last_insert_rowid(store->db);
}

static bool read_one(struct store *store, sqlite3_stmt *row, struct invitation *invitation)
{
    bool found = false;
    while (sql_next_row(store, row)) {
        found = true;
        invitation->id = sqlite3_column_int64(row, 0);
        invitation->created_at = sqlite3_column_int64(row, 1);
        invitation->expires_at = sqlite3_column_int64(row, 2);
        invitation->uses = sqlite3_column_int64(row, 3);
        invitation->used = sqlite3_column_int64(row, 4);
        invitation->is_revoked = sqlite3_column_int(row, 5);
        sql_column_copy(row, 6, invitation->note, sizeof invitation->note);
    }
    return found;
}

bool invitations_find_by_code(struct store *store, const struct token_hash *code,
                              struct invitation *invitation)
{
    sqlite3_stmt *row = sql_query(store, SELECT_INVITATION " WHERE code_hash = ?",
                                  sql_blob(code->bytes, sizeof code->bytes));
    return read_one(store, row, invitation);
}

bool invitations_find_by_id(struct store *store, int64_t id, struct invitation *invitation)
{
    sqlite3_stmt *row = sql_query(store, SELECT_INVITATION " WHERE id = ?", sql_integer(id));
    return read_one(store, row, invitation);
}

bool invitations_find_before(struct store *store, int64_t id, struct invitation *invitation)
{
    sqlite3_stmt *row = sql_query(store, SELECT_INVITATION " WHERE id < ? ORDER BY id DESC LIMIT 1",
                                  sql_integer(id));
    return read_one(store, row, invitation);
}

void invitations_spend(struct store *store, int64_t id)
{
    sql_write(store, "UPDATE invitations SET used = used + 1 WHERE id = ?", sql_integer(id));
}

void invitations_revoke(struct store *store, int64_t id)
{
    sql_write(store, "UPDATE invitations SET is_revoked = 1 WHERE id = ?", sql_integer(id));
}
