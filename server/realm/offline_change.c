#include "realm/offline_change.h"

#include "game/core/news.h"
#include "realm/damage.h"
#include "realm/realm_private.h"
#include "store/accounts/players.h"

// It runs no tick that is due, since that could take a bird's id that the caller's own change,
// which is under way, will take too.
bool offline_change_begin(struct offline_change *offline, struct realm *realm, int64_t player_id)
{
    struct account account;
    if (!players_find_by_id(realm->store, player_id, &account))
        return false;
    offline->player = account.player;
    offline->asleep = (struct awake_loft){
        .player_id = player_id, .realm = realm, .is_banned = account.banned_for[0]};
    offline->target = awake_loft_find(realm, player_id);
    if (!offline->target) {
        offline->target = &offline->asleep;
        if (!damage_load_loft(realm, player_id, &offline->asleep.loft))
            return false;
    }
    awake_loft_begin_change(offline->target, &offline->change);
    return true;
}

void offline_change_finish(struct offline_change *offline)
{
    struct change *change = &offline->change;
    int letters = news_count_mail(change);
    if (offline->target == &offline->asleep) {
        change->loft.unread_mail += letters;
    } else {
        news_number(change);
        offline->target->mail_in_doubt += letters;
        if (letters > 0)
            awake_loft_ping(offline->target);
    }
    // After a failed read it would not be saved, and the caller's own change is dropped too.
    if (!store_error(offline->target->realm->store)[0])
        awake_loft_apply_and_tell(offline->target, change);
    offline_change_drop(offline);
}

void offline_change_drop(struct offline_change *offline)
{
    loft_free(&offline->asleep.loft);
}
