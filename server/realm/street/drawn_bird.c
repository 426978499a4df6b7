#include "realm/street/drawn_bird.h"

#include "store/street/rings.h"

void realm_draw_bird(struct realm *realm, const struct mix *mix, struct change *winner)
{
    const struct bird *real = mix_drawn_bird(mix);
    if (!real)
        return;
    const struct street_keeper *loser = &mix->sides[!mix->winner].keeper;
    struct drawn_bird drawn = {
        .bird = *real,
        .mix = mix->id,
        .roof = loser->roof,
        .townsperson = loser->townsperson,
        .keeper_id = loser->id,
        .keeper_name = loser->id ? loser->name : NULL,
    };
    drawn_bird_arrive(winner, &drawn);
    rings_add_waiting(realm_store(realm), winner->loft.keeper_id, &drawn);
}
