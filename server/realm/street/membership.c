#include "realm/street/membership.h"

#include "realm/awake_loft.h"
#include "realm/damage.h"
#include "realm/session.h"
#include "store/accounts/players.h"
#include "store/street/streets.h"

#include <utlist.h>

// After downtime, the week does not end before its last round has been flown.
static bool load(struct realm *realm, int64_t id, struct street *street)
{
    int64_t now_ms = realm_game_ms(realm);
    int32_t round = round_at(now_ms);
    if (!streets_load(realm_store(realm), realm_dice_key(realm), id, round_season(round), street))
        return false;
    if (street->round >= round)
        street_begin_week(street, season_at(now_ms));
    return true;
}

bool street_load_of(struct realm *realm, int64_t player_id, struct street *street)
{
    int64_t id = streets_find_of(realm_store(realm), player_id);
    return id && load(realm, id, street);
}

static void tell_keeper(struct realm *realm, int64_t player_id, struct json_text text)
{
    const struct awake_loft *awake = awake_loft_find(realm, player_id);
    const struct session *session;
    DL_FOREACH (awake ? awake->sessions : NULL, session)
        session_send(session, text);
}

void street_tell(struct realm *realm, int64_t street_id, const char *key, cJSON *item)
{
    struct json_text text = message_broadcast(key, item);
    int64_t keepers[STREET_ROOFS];
    size_t count = streets_read_keepers(realm_store(realm), street_id, keepers);
    for (size_t i = 0; i < count; i++)
        tell_keeper(realm, keepers[i], text);
}

void street_tell_of_change(struct realm *realm, int64_t street_id)
{
    street_tell(realm, street_id, "street_changed", cJSON_CreateTrue());
}

void street_tell_keeper_of_change(struct realm *realm, int64_t player_id)
{
    tell_keeper(realm, player_id, message_broadcast("street_changed", cJSON_CreateTrue()));
}

static void save_and_tell(struct realm *realm, const struct street *street)
{
    streets_save(realm_store(realm), street);
    street_tell_of_change(realm, street->id);
}

bool street_admits(struct realm *realm, int64_t player_id, const struct loft *loft,
                   struct refusal *refusal)
{
    struct store *store = realm_store(realm);
    struct account account;
    if (!players_find_by_id(store, player_id, &account) || account.player.guest)
        return refuse(refusal, "guest",
                      "A street is for keepers with a name. Claim your loft to join one.");
    if (!loft->has_trap)
        return refuse(refusal, "no_trap", "You need the Trap to join a street. The shop sells it.");
    if (streets_find_of(store, player_id))
        return refuse(refusal, "on_a_street", "You already have a roof on a street.");
    return streets_season_left(store, player_id) < season_at(realm_game_ms(realm)) ||
           refuse(refusal, "left_this_week",
                  "You left a street this week. You can join one again when the week ends.");
}

bool street_join(struct realm *realm, int64_t player_id, int64_t street_id, struct refusal *refusal)
{
    struct street street;
    if (!load(realm, street_id, &street))
        return refuse(refusal, "no_such_street",
                      "That street is no more: its last keeper has gone. You can join another.");
    int roof = street_roof_of(&street, 0);
    if (roof == NO_ROOF)
        return refuse(refusal, "street_full",
                      "All eight roofs of %s are taken. You can join another street, or found one.",
                      street.name);
    if (streets_have_block(realm_store(realm), street_id, player_id))
        return refuse(refusal, "blocked",
                      "You cannot join %s, because of a block between you and one of its keepers.",
                      street.name);
    street_hand_over(&street, roof, player_id);
    save_and_tell(realm, &street);
    return true;
}

void street_found(struct realm *realm, int64_t player_id)
{
    int64_t now_ms = realm_game_ms(realm);
    struct street street = {.season = season_at(now_ms), .round = round_at(now_ms)};
    streets_add(realm_store(realm), &street);
    street_name(realm_dice_key(realm), street.id, street.name);
    street_hand_over(&street, 0, player_id);
    save_and_tell(realm, &street);
}

// A street that is damaged can still be left.
void street_remove_keeper(struct realm *realm, int64_t player_id)
{
    int64_t id = streets_find_of(realm_store(realm), player_id);
    if (!id)
        return;
    struct store_mark mark = store_mark(realm_store(realm));
    struct street street;
    bool is_loaded = load(realm, id, &street);
    // The week may have ended, and its pennant must not pass to the runner-up.
    if (!damage_was_met(realm, mark, "street") && is_loaded)
        streets_save(realm_store(realm), &street);
    street_tell_of_change(realm, id);
    topic_unsubscribe_player(realm, TOPIC_STREET_CHAT, id, player_id);
    streets_remove_keeper(realm_store(realm), id, player_id);
}

bool street_add_point(struct realm *realm, int64_t player_id)
{
    struct street street;
    if (!street_load_of(realm, player_id, &street))
        return false;
    street.roofs[street_roof_of(&street, player_id)].points++;
    save_and_tell(realm, &street);
    return true;
}
