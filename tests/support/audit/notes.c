#include "support/audit/notes.h"

#include <string.h>

void notes_check_privacy(struct findings *findings, const char *keeper_id, const char *text,
                         size_t length)
{
    const char *end = text + length;
    size_t heading = strlen(NOTE_HEADING), id = strlen(keeper_id);
    while ((text = memmem(text, (size_t)(end - text), NOTE_HEADING, heading))) {
        text += heading;
        bool is_own = text + id < end && memcmp(text, keeper_id, id) == 0 && text[id] == ' ';
        findings_check(findings, PROMISE_NOTES, is_own, "keeper %s was sent the note of %.*s",
                       keeper_id, (int)(end - text), text);
    }
}
