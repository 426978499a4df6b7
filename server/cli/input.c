#include "cli/input.h"

#include "base/scratch.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { BYTES_MAX = 1024 * 1024 };

static bool is_piped(const char *path)
{
    return strcmp(path, "-") == 0;
}

bool input_blame(const char *path, struct refusal *refusal)
{
    struct refusal cause = *refusal;
    return refuse(refusal, cause.code, "%s: %s", is_piped(path) ? "standard input" : path,
                  cause.message);
}

bool input_read(const char *path, struct json_text *text, struct refusal *refusal)
{
    FILE *stream = is_piped(path) ? stdin : fopen(path, "rbe");
    char *bytes = scratch_allocate(BYTES_MAX + 1);
    *text = (struct json_text){bytes, stream ? fread(bytes, 1, BYTES_MAX + 1, stream) : 0};
    int error = !stream || ferror(stream) ? errno : 0;
    if (stream)
        fclose(stream);

    if (error)
        refusal_set(refusal, "bad_file", "It cannot be read: %s.", strerror(error));
    else if (text->length > BYTES_MAX)
        refusal_set(refusal, "bad_file", "It is over the limit of 1 MiB.");
    else
        return true;
    return input_blame(path, refusal);
}
