#include "support/bots/outbox.h"

#include "base/memory.h"

#include <stdlib.h>
#include <utlist.h>

static const char *mark_sent(struct outbox *outbox, struct outbox_entry *entry)
{
    DL_APPEND(outbox->sent, entry);
    outbox->sent_count++;
    return entry->text;
}

static struct outbox_entry *outbox_entry_new(struct outbox_entry contents)
{
    struct outbox_entry *entry = memory_new(sizeof *entry);
    *entry = contents;
    return entry;
}

void outbox_entry_free(struct outbox_entry *entry)
{
    json_decref(entry->command);
    free(entry->text);
    free(entry);
}

const char *outbox_post(struct outbox *outbox, const struct move *move, json_t *arguments)
{
    int64_t id = ++outbox->issued_id;
    json_object_set_new(arguments, "id", json_integer(id));
    json_object_set_new(arguments, "type", json_string(move->type));
    char *text = json_dumps(arguments, JSON_COMPACT | JSON_REAL_PRECISION(6));
    struct outbox_entry entry = {PURPOSE_PLAY, id, move, arguments, .text = text};
    return mark_sent(outbox, outbox_entry_new(entry));
}

// NOLINTNEXTLINE(readability-non-const-parameter): the entry frees it
const char *outbox_post_nonsense(struct outbox *outbox, char *text)
{
    struct outbox_entry entry = {PURPOSE_NONSENSE, ++outbox->issued_id, .text = text};
    return mark_sent(outbox, outbox_entry_new(entry));
}

const char *outbox_resend(struct outbox *outbox)
{
    struct outbox_entry *entry = outbox->waiting;
    if (!entry)
        return NULL;
    DL_DELETE(outbox->waiting, entry);
    return mark_sent(outbox, entry);
}

struct outbox_entry *outbox_take(struct outbox *outbox)
{
    struct outbox_entry *entry = outbox->sent;
    if (entry) {
        DL_DELETE(outbox->sent, entry);
        outbox->sent_count--;
    }
    return entry;
}

void outbox_acknowledge(struct outbox *outbox, const struct outbox_entry *entry)
{
    outbox->acknowledged_id = entry->id;
    outbox->repeatable_id = entry->id;
    free(outbox->repeatable_text);
    outbox->repeatable_text = memory_copy_text(entry->text);
}

static bool is_effect(const struct outbox_entry *entry)
{
    return entry->purpose == PURPOSE_PLAY && !entry->move->query;
}

bool outbox_explains(const struct outbox *outbox, int64_t last_id)
{
    const struct outbox_entry *entry;
    DL_FOREACH (outbox->sent, entry) {
        if (entry->id == last_id && is_effect(entry))
            return true;
    }
    return last_id == outbox->acknowledged_id;
}

void outbox_resume(struct outbox *outbox, int64_t last_id, bool repeat)
{
    while (outbox->waiting)
        outbox_resend(outbox);
    if (repeat && outbox->repeatable_text) {
        struct outbox_entry *again = outbox_entry_new(
            (struct outbox_entry){PURPOSE_REPEAT, outbox->repeatable_id,
                                  .text = memory_copy_text(outbox->repeatable_text)});
        DL_APPEND(outbox->waiting, again);
    }
    for (struct outbox_entry *entry = outbox_take(outbox); entry; entry = outbox_take(outbox)) {
        if (is_effect(entry) && entry->id > last_id)
            DL_APPEND(outbox->waiting, entry);
        else
            outbox_entry_free(entry);
    }
    outbox->acknowledged_id = last_id;
}

void outbox_free(struct outbox *outbox)
{
    outbox_resume(outbox, INT64_MAX, false);
    free(outbox->repeatable_text);
}
