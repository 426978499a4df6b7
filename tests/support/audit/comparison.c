#include "support/audit/comparison.h"

void comparison_open(struct comparison *comparison, const void *newcomer, const json_t *state)
{
    if (comparison->newcomer)
        return;
    comparison->newcomer = newcomer;
    comparison->state = json_deep_copy(state);
    comparison->patches = json_array();
    comparison->least_distance = SIZE_MAX;
}

void comparison_expect(struct comparison *comparison, const json_t *snapshot, size_t unanswered)
{
    comparison->snapshot = json_deep_copy(snapshot);
    comparison->replies_left = unanswered + 1;
}

void comparison_follow(struct comparison *comparison, json_t *patch, bool reply)
{
    if (comparison->newcomer && patch)
        json_array_append(comparison->patches, patch);
    if (comparison->snapshot && reply)
        comparison->replies_left--;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the state, which is a few levels
static size_t distance(json_t *one, const json_t *other)
{
    if (json_equal(one, other))
        return 0;
    size_t total = 1;
    const char *key;
    json_t *value;
    json_object_foreach (one, key, value)
        total += distance(value, json_object_get(other, key));
    return total;
}

// Keeps the nearest miss, since that shows the fault and not the passing of time.
static bool matches(struct comparison *comparison)
{
    size_t apart = distance(comparison->state, comparison->snapshot);
    if (apart < comparison->least_distance) {
        comparison->least_distance = apart;
        mirror_difference(comparison->state, comparison->snapshot, comparison->difference);
    }
    return apart == 0;
}

void comparison_judge(struct comparison *comparison, struct findings *findings, const char *who)
{
    if (!comparison->snapshot)
        return;
    bool matched = matches(comparison);
    for (size_t i = 0; !matched && i < json_array_size(comparison->patches); i++) {
        mirror_patch(comparison->state, json_array_get(comparison->patches, i));
        matched = matches(comparison);
    }
    json_array_clear(comparison->patches);
    if (!matched && comparison->replies_left > 0)
        return;
    findings_check(findings, PROMISE_MIRROR, matched, "%s: patched, %s in the snapshot", who,
                   comparison->difference);
    comparison->concluded++;
    comparison_close(comparison);
}

void comparison_close(struct comparison *comparison)
{
    json_decref(comparison->state);
    json_decref(comparison->patches);
    json_decref(comparison->snapshot);
    *comparison = (struct comparison){.concluded = comparison->concluded};
}
