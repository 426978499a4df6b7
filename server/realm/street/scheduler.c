#include "realm/street/scheduler.h"

#include "realm/damage.h"
#include "realm/realm_private.h"
#include "realm/street/round.h"
#include "store/street/mixes.h"
#include "store/street/streets.h"

#include <sys/param.h>

// In one turn of the loop. Work is counted in lofts, and a street's own rows cost about two.
enum { WORK_AT_ONCE = 16, WORK_OF_A_STREET = 2, MIXES_TRIMMED_AT_ONCE = 32 };

enum { NEVER = INT32_MAX };

// The rounds in which something is next to be done. What cannot be read waits until the realm is
// next started, or somebody founds a street.
struct agenda {
    int64_t street_id;
    int32_t flying, trimming;
};

static struct agenda read_agenda(struct realm *realm)
{
    struct agenda agenda = {.flying = NEVER, .trimming = NEVER};
    struct store_mark mark = store_mark(realm->store);
    struct street_turn next = streets_next(realm->store);
    int32_t oldest = mixes_oldest_round(realm->store);
    if (damage_was_met(realm, mark, "street"))
        return agenda;
    agenda.street_id = next.id;
    if (next.id)
        agenda.flying = next.round + 1;
    if (oldest)
        agenda.trimming = oldest + MIX_KEPT_ROUNDS;
    return agenda;
}

static void on_timer(void *owner)
{
    struct realm *realm = owner;
    int32_t round = round_at(realm_game_ms(realm));
    struct agenda agenda = read_agenda(realm);
    if (agenda.trimming <= round)
        mixes_trim(realm->store, round - MIX_KEPT_ROUNDS, MIXES_TRIMMED_AT_ONCE);
    for (int work = 0; work < WORK_AT_ONCE && agenda.flying <= round; agenda = read_agenda(realm))
        work += WORK_OF_A_STREET + round_fly(realm, agenda.street_id, round);
    street_scheduler_set_timer(realm);
}

void street_scheduler_set_timer(struct realm *realm)
{
    struct agenda agenda = read_agenda(realm);
    int32_t round = MIN(agenda.flying, agenda.trimming);
    if (realm->street_timer && round != NEVER)
        realm->host.timer_set(realm->street_timer,
                              realm_real_ms_until(realm, round_due_ms(round), 1));
}

void street_scheduler_start(struct realm *realm)
{
    realm->street_timer = realm->host.timer_new(realm->host.context, on_timer, realm);
    street_scheduler_set_timer(realm);
}

void street_scheduler_stop(struct realm *realm)
{
    if (realm->street_timer)
        realm->host.timer_free(realm->street_timer);
    realm->street_timer = NULL;
}
