#include "views/events.h"

static void write_event(struct json_writer *out, const struct event *event)
{
    const struct event_meaning *meaning = &event_meanings[event->kind];
    json_write_word(out, "kind", meaning->kind);
    json_write_integer(out, "day", event->day);
    if (event->bird) {
        json_write_id(out, "bird", event->bird);
        json_write_word(out, "breed", breeds[event->breed].id);
        json_write_if_true(out, "cross", event->is_cross);
    }
    if (event->name)
        json_write_text(out, "name", event->name);
    if (meaning->detail)
        json_write_text(out, meaning->detail, event->detail);
    if (meaning->amount)
        json_write_integer(out, meaning->amount, event->amount);
    if (event->place)
        json_write_integer(out, "place", event->place);
    if (event->keeper_id) {
        json_write_id(out, "keeper_id", event->keeper_id);
        json_write_text(out, "keeper", event->keeper);
    }
}

cJSON *event_json(const struct event *event)
{
    struct json_writer out = json_begin_object();
    write_event(&out, event);
    return json_finish_as_item(&out);
}

struct json_text events_text(const struct change *change, enum viewer viewer)
{
    struct json_writer out = json_begin_array();
    for (size_t i = 0; i < change->event_count; i++) {
        if (viewer == VIEWER_KEEPER || event_meanings[change->events[i].kind].public) {
            json_open_object(&out, NULL);
            write_event(&out, &change->events[i]);
            json_close_object(&out);
        }
    }
    return json_finish(&out);
}
