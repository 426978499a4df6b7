#include "game/core/change.h"

#include "base/memory.h"
#include "game/birds/names.h"
#include "game/core/gold.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

void change_begin(struct change *change, const struct loft *loft, int64_t last_bird_id)
{
    assert(loft->bird_count <= LOFT_BIRDS_MAX);
    if (loft->bird_count > 0)
        memmove(change->birds, loft->birds, loft->bird_count * sizeof *loft->birds);
    if (loft->pets)
        memmove(change->pets, loft->pets, sizeof change->pets);
    else
        memset(change->pets, 0, sizeof change->pets);
    change->loft = *loft;
    change->loft.birds = change->birds;
    change->loft.pets = change->pets;
    change->last_bird_id = last_bird_id;
    change->find_lost_bird = NULL;
    change->colour_register = NULL;
    change->price_seen = ANY_PRICE;
    change->is_timed = false;
    change->training_rolls = 0;
    change->event_count = 0;
    change->payment_count = 0;
}

// Trades the name that the loft owned for its own copy of the one it is to have. Either may be
// NULL.
static const char *own_name(const char *owned, const char *wanted)
{
    if (owned == wanted)
        return owned;
    names_release(owned);
    return wanted ? names_hold(wanted) : NULL;
}

// As loading does, since the order decides which bird a roll picks.
static struct bird *insert_by_id(struct loft *loft, const struct bird *bird)
{
    size_t place = loft->bird_count++;
    for (; place > 0 && loft->birds[place - 1].id > bird->id; place--)
        loft->birds[place] = loft->birds[place - 1];
    loft->birds[place] = *bird;
    return &loft->birds[place];
}

static void keep_birds(const struct change *change, struct loft *loft, size_t count_before)
{
    if (change->loft.bird_count > count_before)
        loft->birds = memory_resize(loft->birds, change->loft.bird_count * sizeof *loft->birds);

    loft->bird_count = 0;
    for (size_t i = 0; i < change->loft.bird_count; i++) {
        const struct bird *bird = &change->birds[i];
        bool stays = bird->departed_on_day == 0;
        const char *owned = i < count_before ? loft->birds[i].name : NULL;
        const char *name = own_name(owned, stays ? bird->name : NULL);
        if (stays)
            insert_by_id(loft, bird)->name = name;
    }
}

static void keep_pets(const struct change *change, struct loft *loft)
{
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        const struct pet *pet = loft_pet(&change->loft, species);
        if (!pet)
            continue;
        loft_make_room_for_pets(loft);
        const char *name = own_name(loft->pets[species].name, pet->name);
        loft->pets[species] = *pet;
        loft->pets[species].name = name;
    }
}

void change_keep(const struct change *change, struct loft *loft)
{
    struct loft before = *loft;
    *loft = change->loft;
    loft->birds = before.birds;
    loft->pets = before.pets;
    loft->strain = own_name(before.strain, change->loft.strain);
    keep_birds(change, loft, before.bird_count);
    keep_pets(change, loft);
}

struct event *change_emit(struct change *change, enum event_kind kind, const struct bird *bird)
{
    assert(change->event_count < CHANGE_EVENTS_MAX);
    struct event *event = &change->events[change->event_count++];
    *event = (struct event){.kind = kind, .day = change->loft.day};
    if (bird) {
        event->bird = bird->id;
        event->breed = bird->breed;
        event->is_cross = bird->is_cross;
        event->name = bird_is_known(bird) ? bird->name : NULL;
    }
    return event;
}

struct event *change_emit_about(struct change *change, enum event_kind kind,
                                const struct bird *bird, const struct player *other)
{
    struct event *event = change_emit(change, kind, bird);
    event->keeper_id = other->id;
    event->keeper = other->name;
    return event;
}

bool change_price_stands(struct change *change, int64_t price)
{
    return change->price_seen == ANY_PRICE || change->price_seen == price ||
           refuse(&change->refusal, "price_changed", "The price is now %s, not %s.",
                  gold_of(price).text, gold_of(change->price_seen).text);
}

static void pay(struct change *change, const char *reason, int64_t amount, bool refundable)
{
    if (amount == 0)
        return;
    assert(change->payment_count < CHANGE_PAYMENTS_MAX);
    assert(change->loft.coins + amount >= 0);
    change->payments[change->payment_count++] =
        (struct payment){reason, change->loft.day, refundable, amount};
    change->loft.coins += amount;
}

void change_pay(struct change *change, const char *reason, int64_t amount)
{
    pay(change, reason, amount, false);
}

void change_pay_refundable(struct change *change, const char *reason, int64_t amount)
{
    pay(change, reason, amount, true);
}

struct bird *change_add_bird(struct change *change)
{
    assert(change->loft.bird_count < LOFT_BIRDS_MAX);
    struct bird *bird = &change->birds[change->loft.bird_count++];
    *bird = (struct bird){.id = ++change->last_bird_id};
    return bird;
}

struct bird *change_take_over_bird(struct change *change, const struct bird *bird, int32_t its_day)
{
    assert(change->loft.bird_count < LOFT_BIRDS_MAX);
    struct bird *own = &change->birds[change->loft.bird_count++];
    *own = *bird;
    own->hatched_on_day += change->loft.day - its_day;
    own->status = BIRD_HOME;
    own->price = own->lost_on_day = own->last_flew_on_day = 0;
    own->locked = own->in_usual_flock = own->in_kit = false;
    return own;
}

struct bird *change_kept_bird(struct change *change, int64_t id)
{
    struct bird *bird = loft_bird(&change->loft, id);
    if (bird && bird_is_kept(bird))
        return bird;
    refusal_set(&change->refusal, "no_such_bird", "Your loft has no bird %" PRId64 ".", id);
    return NULL;
}

struct bird *change_free_bird(struct change *change, int64_t id)
{
    struct bird *bird = change_kept_bird(change, id);
    return bird && bird_is_free(bird, &change->refusal) ? bird : NULL;
}
