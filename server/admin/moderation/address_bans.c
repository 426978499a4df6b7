// Admin commands that stop new accounts from an address. Only its hash is stored, in the audit too.

#include "store/moderation/address_bans.h"
#include "admin/handlers.h"
#include "protocol/json_reading.h"
#include "store/admin/address_hashes.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_HOURS = 7 * 24 };

static bool read_address(struct admin_call *call, const char *typed, int64_t *hash, bool *is_proxy)
{
    char name[NET_ADDRESS_BYTES];
    if (!net_name_address(call->context->net, typed, name, is_proxy))
        return refuse(call->refusal, "bad_argument",
                      "\"%s\" is not one address, such as 203.0.113.7 or 2001:db8::1",
                      json_quotable(typed));
    *hash = address_hash(call->store, name);
    return true;
}

// `hours` is 0 if none were given.
static struct address_ban ban_of(const struct admin_call *call, int hours)
{
    return (struct address_ban){
        .player_id = call->account.player.id,
        .banned_by = call->actor.name,
        .ends_at = realm_unix_time(call->realm) + (hours ? hours : DEFAULT_HOURS) * 3600LL,
    };
}

bool handle_admin_ban_address(struct admin_call *call, const struct admin_ban_address_args *args)
{
    struct address_ban ban = ban_of(call, args->hours);
    bool is_proxy;
    if (!read_address(call, args->address, &ban.hash, &is_proxy))
        return false;
    if (is_proxy || address_bans_is_known_proxy(call->store, ban.hash))
        return refuse(call->refusal, "proxy",
                      "%s is a proxy or loopback, so a ban would stop everyone behind it",
                      args->address);
    address_bans_add(call->store, ban);
    admin_note(call, "%016" PRIx64, (uint64_t)ban.hash);
    fprintf(call->out, "No new account can be made from that address until ");
    admin_print_time(call, ban.ends_at);
    return true;
}

bool handle_admin_ban_addresses_of(struct admin_call *call,
                                   const struct admin_ban_addresses_of_args *args)
{
    const char *name = call->account.player.name;
    struct seen_address seen[ADDRESSES_KEPT];
    size_t count = address_hashes_of_player(call->store, args->player, seen), banned = 0;
    struct address_ban ban = ban_of(call, args->hours);
    for (size_t i = 0; i < count; i++) {
        if (seen[i].is_proxy)
            continue;
        ban.hash = seen[i].hash;
        address_bans_add(call->store, ban);
        banned++;
    }
    if (count == 0)
        return refuse(call->refusal, "no_address", "no address of %s is kept any longer", name);
    if (banned == 0)
        return refuse(call->refusal, "proxy",
                      "%s came only from a proxy or loopback, so a ban would stop everyone behind "
                      "it; see --trusted-proxy",
                      name);
    admin_note(call, "%zu", banned);
    if (banned == 1)
        fprintf(call->out, "No new account can be made from the address of %s until ", name);
    else
        fprintf(call->out, "No new account can be made from the %zu addresses of %s until ", banned,
                name);
    admin_print_time(call, ban.ends_at);
    return true;
}

bool handle_admin_unban_address(struct admin_call *call,
                                const struct admin_unban_address_args *args)
{
    char *end;
    int64_t id = strtoll(args->address, &end, 10), hash;
    if (!*end)
        hash = address_bans_hash_of(call->store, id);
    else if (!read_address(call, args->address, &hash, &(bool){0}))
        return false;
    if (!address_bans_end_of(call->store, hash, realm_unix_time(call->realm)))
        return refuse(call->refusal, "not_banned", "that address is not banned");
    address_bans_lift(call->store, hash);
    admin_note(call, "%016" PRIx64, (uint64_t)hash);
    fprintf(call->out, "New accounts can be made from that address again.\n");
    return true;
}
