#include "game/street/drawn_bird.h"

#include "game/breeding/knowledge.h"

static const char *const stages[] = {
    [DRAWN_WAITING] = "waiting",     [DRAWN_AT_TRAP] = "at_trap",     [DRAWN_CAUGHT] = "caught",
    [DRAWN_SENT_HOME] = "sent_home", [DRAWN_BRED_FROM] = "bred_from", [DRAWN_LET_GO] = "let_go",
};
const struct vocabulary drawn_stage_words = VOCABULARY(stages);

// News is of the real bird, so that it follows a moderator's renaming.
static struct event *emit(struct change *change, enum event_kind kind,
                          const struct drawn_bird *drawn)
{
    struct event *event = change_emit(change, kind, &drawn->bird);
    if (drawn->real_id)
        event->bird = drawn->real_id;
    return event;
}

static void tell_winner(struct change *change, enum event_kind kind, const struct drawn_bird *drawn)
{
    struct event *event = emit(change, kind, drawn);
    event->keeper_id = drawn->keeper_id;
    event->keeper = drawn->keeper_name;
    event->detail = drawn->townsperson ? drawn->townsperson->id : NULL;
}

void drawn_bird_tell_keeper(struct change *keeper, const struct drawn_bird *drawn,
                            const struct player *winner)
{
    static const enum event_kind news[] = {
        [DRAWN_CAUGHT] = EVENT_KIT_BIRD_CAUGHT,
        [DRAWN_SENT_HOME] = EVENT_KIT_BIRD_SENT,
        [DRAWN_BRED_FROM] = EVENT_KIT_BIRD_PAIRED,
    };
    struct event *event = emit(keeper, news[drawn->stage], drawn);
    event->keeper_id = winner->id;
    event->keeper = winner->name;
    event->detail = vocabulary_word(&sex_words, drawn->bird.sex);
}

void drawn_bird_arrive(struct change *winner, struct drawn_bird *drawn)
{
    drawn->stage = DRAWN_WAITING;
    drawn->real_id = drawn->bird.id;
    drawn->bird.id = winner->loft.drawn_bird = ++winner->last_bird_id;
    drawn->bird.status = BIRD_HOME;
    tell_winner(winner, EVENT_DRAWN_CAME, drawn);
}

bool drawn_bird_is(const struct drawn_bird *drawn, enum drawn_stage stage, struct refusal *refusal)
{
    if (drawn && drawn->stage == stage)
        return true;
    if (stage == DRAWN_CAUGHT)
        return refuse(refusal, "no_drawn_bird",
                      "You hold no such bird. A neighbour's bird is yours to send home or breed "
                      "from once, after you catch it and before you catch the next.");
    return refuse(refusal, "no_drawn_bird",
                  "That bird is not waiting. A neighbour's bird gives you one game at the Trap, "
                  "and leaves when your next win brings another.");
}

bool drawn_bird_begin_game(struct change *change, struct drawn_bird *drawn)
{
    if (!trap_begin_with_drawn(change, &drawn->bird))
        return false;
    change->loft.drawn_bird = 0;
    drawn->stage = DRAWN_AT_TRAP;
    return true;
}

bool drawn_bird_play(struct change *change, struct drawn_bird *drawn, enum trap_move move)
{
    bool caught = false;
    if (!trap_take_turn(change, &drawn->bird, move, &caught))
        return false;
    if (caught) {
        drawn->stage = DRAWN_CAUGHT;
        change->loft.holds_caught_bird = true;
        change->loft.rings++;
        tell_winner(change, EVENT_DRAWN_CAUGHT, drawn);
    } else if (!change->loft.attempt.bird) {
        drawn->stage = DRAWN_GOT_AWAY;
    }
    return true;
}

void drawn_bird_send_home(struct change *change, struct drawn_bird *drawn)
{
    drawn->stage = DRAWN_SENT_HOME;
    change->loft.holds_caught_bird = false;
    tell_winner(change, EVENT_DRAWN_SENT, drawn);
}

struct bird drawn_bird_as_parent(const struct drawn_bird *drawn)
{
    struct bird parent = drawn->bird;
    if (drawn->real_id)
        parent.id = drawn->real_id;
    knowledge_of_stranger(&parent);
    return parent;
}

bool drawn_bird_pair(struct change *change, struct drawn_bird *drawn, const struct pairing *pairing)
{
    if (!change_price_stands(change, nest_price(pairing)) || !nest_pair(change, pairing))
        return false;
    drawn->stage = DRAWN_BRED_FROM;
    drawn->real_id = pairing->drawn->id;
    change->loft.holds_caught_bird = false;
    tell_winner(change, EVENT_DRAWN_PAIRED, drawn);
    return true;
}
