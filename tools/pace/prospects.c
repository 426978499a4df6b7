#include "pace/prospects.h"

#include "pace/orders.h"

#include <assert.h>

enum { DUE_DAYS = 3, DUE_MS = DUE_DAYS * REAL_DAY_MS };

void prospects_begin(struct prospects *prospects, int64_t now_ms)
{
    *prospects = (struct prospects){.began_ms = now_ms, .orders = json_object()};
}

void prospects_free(struct prospects *prospects)
{
    json_decref(prospects->orders);
}

static json_t *record_of(struct prospects *prospects, const json_t *order)
{
    const char *id = text_at(order, "id");
    if (!json_object_get(prospects->orders, id))
        json_object_set_new(prospects->orders, id, json_deep_copy(order));
    return json_object_get(prospects->orders, id);
}

static void note_order(struct prospects *prospects, const json_t *order, int64_t now_ms,
                       uint64_t today)
{
    json_t *record = record_of(prospects, order);
    uint64_t days_in_reach = (uint64_t)integer_at(record, "days_in_reach");
    if (value_at(order, "filled") && !true_at(record, "counted")) {
        json_object_set_new(record, "counted", json_true());
        prospects->filled++;
        uint64_t days_long_past = today >> (DUE_DAYS - 1) ? (today >> (DUE_DAYS - 1)) - 1 : 0;
        prospects->days_covered |= (days_in_reach | today) & ~days_long_past;
    } else if (order_is_in_reach(order)) {
        json_object_set_new(record, "days_in_reach",
                            json_integer((json_int_t)(days_in_reach | today)));
        if (integer_at(order, "closes_ms") - now_ms <= DUE_MS)
            prospects->days_covered |= today;
    }
}

void prospects_note(struct prospects *prospects, const struct fancier *fancier)
{
    int64_t now_ms = seeded_realm_now_ms(fancier->keeper.realm);
    int64_t day = (now_ms - prospects->began_ms) / REAL_DAY_MS;
    assert(day < 63);
    uint64_t today = UINT64_C(1) << day;
    for (size_t i = 0; i < json_array_size(fancier->board); i++)
        note_order(prospects, json_array_get(fancier->board, i), now_ms, today);
    if (fancier->derby_ms > now_ms && fancier->derby_ms - now_ms <= DUE_MS)
        prospects->days_of_derby |= today;
}

double prospects_percent_filled(const struct prospects *prospects, enum order_tier tier,
                                int64_t now_ms)
{
    double count = 0, filled = 0;
    const char *id;
    json_t *record;
    json_object_foreach (prospects->orders, id, record) {
        if (text_is(record, "tier", vocabulary_word(&tier_words, tier)) &&
            integer_at(record, "opened_ms") >= prospects->began_ms &&
            integer_at(record, "closes_ms") <= now_ms) {
            count++;
            filled += true_at(record, "counted");
        }
    }
    return 100 * filled / count;
}
