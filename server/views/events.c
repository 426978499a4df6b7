#include "views/events.h"

cJSON *event_json(const struct event *event)
{
    const struct event_meaning *meaning = &event_meanings[event->kind];
    cJSON *object = cJSON_CreateObject();
    json_put_constant(object, "kind", meaning->kind);
    json_put_integer(object, "day", event->day);
    if (event->bird) {
        json_put_id(object, "bird", event->bird);
        json_put_constant(object, "breed", breeds[event->breed].id);
        json_put_if_true(object, "cross", event->is_cross);
    }
    if (event->name)
        json_put_text(object, "name", event->name);
    if (meaning->detail)
        json_put_text(object, meaning->detail, event->detail);
    if (meaning->amount)
        json_put_integer(object, meaning->amount, event->amount);
    if (event->place)
        json_put_integer(object, "place", event->place);
    if (event->keeper_id) {
        json_put_id(object, "keeper_id", event->keeper_id);
        json_put_text(object, "keeper", event->keeper);
    }
    return object;
}

cJSON *events_json(const struct change *change, enum viewer viewer)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < change->event_count; i++) {
        if (viewer == VIEWER_KEEPER || event_meanings[change->events[i].kind].public)
            cJSON_AddItemToArray(list, event_json(&change->events[i]));
    }
    return list;
}
