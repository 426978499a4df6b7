#include "support/bots/outbox.h"

#include "base/memory.h"

#include <stdlib.h>
#include <utlist.h>

static const char *mark_sent(struct outbox *outbox, struct letter *letter)
{
    DL_APPEND(outbox->sent, letter);
    outbox->sent_count++;
    return letter->text;
}

static struct letter *letter_new(struct letter contents)
{
    struct letter *letter = memory_new(sizeof *letter);
    *letter = contents;
    return letter;
}

void letter_free(struct letter *letter)
{
    json_decref(letter->command);
    free(letter->text);
    free(letter);
}

const char *outbox_post(struct outbox *outbox, const struct move *move, json_t *arguments)
{
    int64_t id = ++outbox->issued_id;
    json_object_set_new(arguments, "id", json_integer(id));
    json_object_set_new(arguments, "type", json_string(move->type));
    char *text = json_dumps(arguments, JSON_COMPACT | JSON_REAL_PRECISION(6));
    struct letter letter = {PURPOSE_PLAY, id, move, arguments, .text = text};
    return mark_sent(outbox, letter_new(letter));
}

// NOLINTNEXTLINE(readability-non-const-parameter): the letter frees it
const char *outbox_post_nonsense(struct outbox *outbox, char *text)
{
    struct letter letter = {PURPOSE_NONSENSE, ++outbox->issued_id, .text = text};
    return mark_sent(outbox, letter_new(letter));
}

const char *outbox_resend(struct outbox *outbox)
{
    struct letter *letter = outbox->waiting;
    if (!letter)
        return NULL;
    DL_DELETE(outbox->waiting, letter);
    return mark_sent(outbox, letter);
}

struct letter *outbox_take(struct outbox *outbox)
{
    struct letter *letter = outbox->sent;
    if (letter) {
        DL_DELETE(outbox->sent, letter);
        outbox->sent_count--;
    }
    return letter;
}

void outbox_acknowledge(struct outbox *outbox, const struct letter *letter)
{
    outbox->acknowledged_id = letter->id;
    outbox->repeatable_id = letter->id;
    free(outbox->repeatable_text);
    outbox->repeatable_text = memory_copy_text(letter->text);
}

static bool is_effect(const struct letter *letter)
{
    return letter->purpose == PURPOSE_PLAY && !letter->move->query;
}

bool outbox_explains(const struct outbox *outbox, int64_t last_id)
{
    const struct letter *letter;
    DL_FOREACH (outbox->sent, letter) {
        if (letter->id == last_id && is_effect(letter))
            return true;
    }
    return last_id == outbox->acknowledged_id;
}

void outbox_resume(struct outbox *outbox, int64_t last_id, bool repeat)
{
    while (outbox->waiting)
        outbox_resend(outbox);
    if (repeat && outbox->repeatable_text) {
        struct letter *again =
            letter_new((struct letter){PURPOSE_REPEAT, outbox->repeatable_id,
                                       .text = memory_copy_text(outbox->repeatable_text)});
        DL_APPEND(outbox->waiting, again);
    }
    for (struct letter *letter = outbox_take(outbox); letter; letter = outbox_take(outbox)) {
        if (is_effect(letter) && letter->id > last_id)
            DL_APPEND(outbox->waiting, letter);
        else
            letter_free(letter);
    }
    outbox->acknowledged_id = last_id;
}

void outbox_free(struct outbox *outbox)
{
    outbox_resume(outbox, INT64_MAX, false);
    free(outbox->repeatable_text);
}
