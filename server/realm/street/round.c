#include "realm/street/round.h"

#include "realm/damage.h"
#include "realm/offline_change.h"
#include "realm/street/drawn_bird.h"
#include "realm/street/membership.h"
#include "store/accounts/players.h"
#include "store/street/mixes.h"
#include "store/street/streets.h"

// Of real time, for which the realm was served.
enum { ABSENCE_SECONDS = 7 * 24 * 60 * 60 };

// For each side that is a player's, once the mix has its id.
static void deliver(struct realm *realm, const struct mix *mix, int side, struct change *change)
{
    mix_come_home(change, mix, side);
    if (side == mix->winner)
        realm_draw_bird(realm, mix, change);
}

static void fly_mix(struct realm *realm, struct street *street, int roof)
{
    const int roofs[MIX_SIDES] = {roof, round_opponent(street->round, roof)};
    struct offline_change offline[MIX_SIDES];
    const struct loft *lofts[MIX_SIDES] = {0};
    for (int side = 0; side < MIX_SIDES; side++) {
        int64_t player_id = street->roofs[roofs[side]].keeper.id;
        if (player_id && offline_change_begin(&offline[side], realm, player_id))
            lofts[side] = &offline[side].change.loft;
    }

    struct mix mix;
    mix_fly(realm_dice_key(realm), street, roof, lofts, &mix);
    mixes_add(realm_store(realm), &mix);
    street_count_mix(street, roofs[mix.winner], roofs[!mix.winner]);

    for (int side = 0; side < MIX_SIDES; side++) {
        if (lofts[side])
            deliver(realm, &mix, side, &offline[side].change);
    }
    // The winner's first, since it may have borrowed the name of the loser's bird.
    if (lofts[mix.winner])
        offline_change_finish(&offline[mix.winner]);
    if (lofts[!mix.winner])
        offline_change_finish(&offline[!mix.winner]);
}

// A visit is noted as it begins, so one that lasts for days is noted again here.
static void remove_the_absent(struct realm *realm, const struct street *street)
{
    struct store *store = realm_store(realm);
    int64_t now = realm_unix_time(realm), absent[STREET_ROOFS];
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        if (awake_loft_find(realm, street->roofs[roof].keeper.id))
            players_set_seen(store, street->roofs[roof].keeper.id, now);
    }
    size_t count = streets_read_absent(store, street->id, now, ABSENCE_SECONDS, absent);
    for (size_t i = 0; i < count; i++)
        street_remove_keeper(realm, absent[i]);
}

int round_fly(struct realm *realm, int64_t street_id, int32_t round)
{
    struct store *store = realm_store(realm);
    struct store_mark mark = store_mark(store);
    struct street street;
    bool is_loaded =
        streets_load(store, realm_dice_key(realm), street_id, round_season(round), &street);
    if (damage_was_met(realm, mark, "street") || !is_loaded) {
        streets_skip_to(store, street_id, round);
        return 0;
    }

    street.round = round;
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        if (roof < round_opponent(round, roof))
            fly_mix(realm, &street, roof);
    }
    streets_save(store, &street);
    street_tell_of_change(realm, street_id);
    remove_the_absent(realm, &street);
    return street_count_keepers(&street);
}
