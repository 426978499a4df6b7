#include "api/logins.h"

#include "realm/damage.h"
#include "realm/players.h"
#include "store/admin/address_hashes.h"

#include <sodium.h>
#include <string.h>

enum { SEEN_PRECISION_SECONDS = 60 * 60 };

struct token_hash logins_hash(const char *token)
{
    struct token_hash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, (const unsigned char *)token, strlen(token),
                       NULL, 0);
    return hash;
}

void logins_issue(struct realm *realm, int64_t player_id, char token[LOGIN_TOKEN_BYTES])
{
    unsigned char secret[32];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2base64(token, LOGIN_TOKEN_BYTES, secret, sizeof secret,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    struct token_hash hash = logins_hash(token);
    int64_t surplus =
        players_add_login(realm_store(realm), player_id, &hash, realm_unix_time(realm));
    if (surplus)
        realm_log_out(realm, player_id, surplus, CLOSE_TOO_MANY_LOGINS);
}

static bool is_outdated(int64_t seen_at, int64_t now)
{
    return seen_at <= now - SEEN_PRECISION_SECONDS || seen_at > now + SEEN_PRECISION_SECONDS;
}

bool logins_find_even_if_banned(struct realm *realm, const char *token, struct account *account)
{
    struct token_hash hash = logins_hash(token);
    if (!players_find_by_login(realm_store(realm), &hash, account))
        return false;
    if (account->banned_for[0])
        return true;
    int64_t now = realm_unix_time(realm);
    if (is_outdated(account->seen_at, now))
        players_set_seen(realm_store(realm), account->player.id, now);
    if (is_outdated(account->login_seen_at, now))
        players_set_login_seen(realm_store(realm), account->login_id, now);
    return true;
}

bool logins_find(struct realm *realm, const char *token, struct account *account)
{
    return logins_find_even_if_banned(realm, token, account) && !account->banned_for[0];
}

void logins_note_address(struct realm *realm, int64_t player_id, const struct net_request *request)
{
    struct store *store = realm_store(realm);
    struct store_mark mark = store_mark(store);
    struct seen_address address = {address_hash(store, request->address), realm_unix_time(realm),
                                   request->address_is_proxy};
    address_hashes_note(store, player_id, address);
    damage_was_met(realm, mark, request->path);
}
