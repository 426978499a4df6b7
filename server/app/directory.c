#include "app/directory.h"

#include "game/loft/names.h"
#include "protocol/json.h"
#include "protocol/names.h"
#include "store/lineage.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// The digits of a name that looks like a guest's, or NULL.
static const char *guest_number(const char *key)
{
    size_t prefix = strlen(GUEST_NAME_PREFIX);
    if (strncasecmp(key, GUEST_NAME_PREFIX, prefix) != 0)
        return NULL;
    return key[prefix + strspn(key + prefix, "0123456789")] == '\0' ? key + prefix : NULL;
}

bool directory_find_player(struct store *store, const char *name, struct account *account)
{
    char *key = name_key(name);
    const char *number = guest_number(key);
    bool found = number ? players_find_by_id(store, strtoll(number, NULL, 10), account) &&
                              account->player.guest
                        : players_find_by_name(store, key, account);
    free(key);
    return found;
}

bool directory_name_is_free(struct store *store, const char *name, int64_t player_id)
{
    char *key = name_key(name);
    struct account holder;
    bool is_free = !guest_number(key) &&
                   (!players_find_by_name(store, key, &holder) || holder.player.id == player_id);
    free(key);
    return is_free;
}

int64_t directory_find_bird(struct store *store, int64_t id, struct bird *bird)
{
    int64_t keeper_id = lineage_find_bird(store, id, bird);
    const char *name = bird->name;
    bird->name = json_copy_text(name);
    names_release(name);
    return keeper_id;
}
