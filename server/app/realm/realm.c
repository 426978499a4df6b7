#include "app/realm/realm.h"

#include "app/realm/room.h"
#include "base/memory.h"
#include "game/loft/founding.h"
#include "protocol/state.h"
#include "store/lofts.h"
#include "store/players.h"

#include <assert.h>
#include <sodium/randombytes.h>
#include <utlist.h>

enum {
    COMMAND_BURST_SECONDS = 2,
    GUEST_LIFE_SECONDS = 180 * 24 * 60 * 60,
    GUESTS_EXPIRED_AT_ONCE = 50,
};

struct realm *realm_open(const struct realm_settings *settings, const struct realm_host *host,
                         struct refusal *refusal)
{
    struct realm_row row;
    struct store *store = store_open(settings->database_path, &row, refusal);
    if (!store)
        return NULL;

    struct realm *realm = memory_new(sizeof *realm);
    *realm = (struct realm){
        .host = *host,
        .store = store,
        .row = row,
        .clock = realm_clock_resume(&row, settings->time_scale, host->now(host->context)),
        .command_rate = rate_of(settings->commands_per_second, 1,
                                COMMAND_BURST_SECONDS * settings->commands_per_second),
    };
    return realm;
}

void realm_dismiss_all(struct realm *realm)
{
    while (realm->rooms)
        visit_dismiss(realm->rooms->visits, DISMISSED_STOPPING);
}

void realm_close(struct realm *realm)
{
    assert(!realm->rooms);
    store_close(realm->store);
    free(realm);
}

bool realm_commit(struct realm *realm)
{
    if (!store_needs_commit(realm->store))
        return true;
    realm_clock_save(&realm->clock, realm_machine_time(realm), &realm->row);
    return store_commit(realm->store, &realm->row);
}

struct store *realm_store(const struct realm *realm)
{
    return realm->store;
}

const char *realm_tag(const struct realm *realm)
{
    return realm->row.tag;
}

struct machine_time realm_machine_time(const struct realm *realm)
{
    return realm->host.now(realm->host.context);
}

int64_t realm_unix_time(const struct realm *realm)
{
    return realm_machine_time(realm).wall_ms / 1000;
}

int64_t realm_game_ms(const struct realm *realm)
{
    return realm_clock_game_ms(&realm->clock, realm_machine_time(realm));
}

int64_t realm_add_guest(struct realm *realm)
{
    struct dice_key key;
    randombytes_buf(&key, sizeof key);
    struct change change;
    founding_begin(&change, key, realm->row.last_bird_id);
    realm->row.last_bird_id = change.last_bird_id;

    struct differences everything;
    loft_compare(NULL, &change.loft, &everything);
    int64_t now = realm_unix_time(realm);
    int64_t player_id = players_add_guest(realm->store, now);
    lofts_save(realm->store, player_id, &change, &everything, now);
    return player_id;
}

void realm_expire_guests(struct realm *realm)
{
    int64_t now = realm_unix_time(realm);
    int64_t ids[GUESTS_EXPIRED_AT_ONCE];
    size_t count = players_find_guests_unseen_since(realm->store, now - GUEST_LIFE_SECONDS, ids,
                                                    ARRAY_LENGTH(ids));
    for (size_t i = 0; i < count; i++) {
        if (room_find(realm, ids[i]))
            players_set_seen(realm->store, ids[i], now);
        else
            players_delete(realm->store, ids[i]);
    }
}

void realm_show_player(struct realm *realm, const struct player *player)
{
    const struct room *room = room_find(realm, player->id);
    if (room)
        room_tell(room, (struct news){.patch = state_of_player(player)}, NULL);
}

void realm_end_visits(struct realm *realm, int64_t player_id, int64_t login_id, bool others)
{
    const struct room *room = room_find(realm, player_id);
    struct visit *visit, *next;
    DL_FOREACH_SAFE (room ? room->visits : NULL, visit, next) {
        if ((visit->login_id != login_id) == others)
            visit_dismiss(visit, DISMISSED_LOGGED_OUT);
    }
}
