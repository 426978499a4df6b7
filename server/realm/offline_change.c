#include "realm/offline_change.h"

#include "game/core/news.h"
#include "realm/damage.h"
#include "store/players.h"

// It runs no tick that is due, since that could take a bird's id that the caller's own change,
// which is under way, will take too.
bool errand_begin(struct errand *errand, struct realm *realm, int64_t player_id)
{
    struct account account;
    if (!players_find_by_id(realm->store, player_id, &account))
        return false;
    errand->player = account.player;
    errand->asleep = (struct room){.player_id = player_id, .realm = realm};
    errand->room = room_find(realm, player_id);
    if (!errand->room) {
        errand->room = &errand->asleep;
        if (!damage_load_loft(realm, player_id, &errand->asleep.loft))
            return false;
    }
    room_begin_change(errand->room, &errand->change);
    return true;
}

void errand_finish(struct errand *errand)
{
    struct change *change = &errand->change;
    int letters = news_count_mail(change);
    if (errand->room == &errand->asleep) {
        change->loft.unread_mail += letters;
    } else {
        news_number(change);
        errand->room->mail_in_doubt += letters;
        if (letters > 0)
            room_ping(errand->room);
    }
    // After a failed read it would not be saved, and the caller's own change is dropped too.
    if (!store_error(errand->room->realm->store)[0])
        room_apply_and_tell(errand->room, change);
    errand_drop(errand);
}

void errand_drop(struct errand *errand)
{
    loft_free(&errand->asleep.loft);
}
