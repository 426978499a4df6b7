#include "realm/damage.h"

#include "base/decimal.h"
#include "base/log.h"
#include "realm/realm_private.h"
#include "store/lofts.h"
#include "store/quarantine.h"

// A page that keeps asking must not fill the log.
enum { LOG_APART_US = 10 * 1000 * 1000 };

static void log_set_aside(int64_t player_id, const char *cause)
{
    LOG(LOG_ERROR, "loft_set_aside", "player", decimal_of(player_id).text, "cause", cause);
}

void damage_load_offers(struct realm *realm)
{
    struct store_mark mark = store_mark(realm->store);
    offer_index_load(&realm->offers, realm->store);
    damage_was_met(realm, mark, "offers");
}

// `should_log` logs the cause even if the loft has been set aside for it before.
static bool load_or_set_aside(struct realm *realm, int64_t player_id, struct loft *loft,
                              bool should_log)
{
    struct store_mark mark = store_mark(realm->store);
    if (lofts_load(realm->store, player_id, loft))
        return true;
    loft_free(loft);
    *loft = (struct loft){0};

    char cause[STORE_ERROR_BYTES];
    if (!store_recover(realm->store, mark, cause))
        return false;
    if (quarantine_add(realm->store, player_id, cause, realm_unix_time(realm))) {
        damage_load_offers(realm);
        should_log = true;
    }
    if (should_log)
        log_set_aside(player_id, cause);
    return false;
}

bool damage_load_loft(struct realm *realm, int64_t player_id, struct loft *loft)
{
    return load_or_set_aside(realm, player_id, loft, false);
}

bool damage_review_loft(struct realm *realm, int64_t player_id, struct loft *loft)
{
    return load_or_set_aside(realm, player_id, loft, true);
}

bool damage_was_met(struct realm *realm, struct store_mark mark, const char *task)
{
    char cause[STORE_ERROR_BYTES];
    if (!store_recover(realm->store, mark, cause))
        return false;
    int64_t now_us = realm_machine_time(realm).steady_us;
    if (now_us >= realm->log_damage_from_us) {
        realm->log_damage_from_us = now_us + LOG_APART_US;
        LOG(LOG_ERROR, "read_failed", "task", task, "cause", cause);
    }
    return true;
}
