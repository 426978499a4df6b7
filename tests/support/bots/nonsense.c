#include "support/bots/moves.h"

#include "base/array.h"
#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DEEP = 5000 };

static const char *const not_commands[] = {
    "",
    "coo",
    "null",
    "[]",
    "{}",
    "{\"id\":1e999,\"type\":\"flock.recall\"}",
    "{\"id\":-1,\"type\":\"flock.recall\"}",
    "{\"id\":0.5,\"type\":\"flock.recall\"}",
    "{\"id\":\"7\",\"type\":\"flock.recall\"}",
    "{\"id\":9007199254740993,\"type\":\"flock.recall\"}",
};

// Each follows a good id.
static const char *const bad_endings[] = {
    "\"type\":7}",
    "\"type\":\"loft.print_money\"}",
    "\"type\":\"flock.recall\"} and more",
    "\"type\":\"flock.recall\",\"type\":\"flock.recall\"}",
    "\"type\":\"flock.recall\\u0000\"}",
    "\"type\":\"flock.release\",\"birds\":[]}",
    "\"type\":\"flock.release\",\"birds\":[\"999999999999\"]}",
    "\"type\":\"dealer.sell\",\"birds\":[\"1\",\"1\"]}",
    "\"type\":\"dealer.sell\",\"birds\":[\"1 OR 1=1\"]}",
    "\"type\":\"shop.buy\",\"item\":\"bird\",\"breed\":\"dodo\"}",
    "\"type\":\"pet.rename\",\"species\":\"macaw\",\"name\":\"\\u0007\"}",
    "\"type\":\"macaw.swing\",\"amplitude_deg\":-1e308}",
};

// A good command, spoilt in one of three ways.
static void write_spoilt(FILE *out, const struct view *view, int64_t id)
{
    json_t *command;
    const struct move *move = moves_choose(view, &command);
    json_object_set_new(command, "id", json_integer(id));
    json_object_set_new(command, "type", json_string(move->type));
    size_t way = rng_below(view->rng, 3);
    if (way == 0)
        json_object_set_new(command, "surplus", json_true());
    if (way == 1)
        json_object_set_new(command, rng_key(view->rng, command), json_pack("[[{}]]"));

    char *text = json_dumps(command, JSON_COMPACT | JSON_ENSURE_ASCII);
    fwrite(text, 1, way == 2 ? rng_below(view->rng, strlen(text)) : strlen(text), out);
    free(text);
    json_decref(command);
}

char *nonsense_make(const struct view *view, int64_t id)
{
    char *text;
    size_t length;
    FILE *out = memory_open_stream(&text, &length);
    double kind = rng_fraction(view->rng);
    if (kind < 0.2) {
        fputs(not_commands[rng_below(view->rng, ARRAY_LENGTH(not_commands))], out);
    } else if (kind < 0.5) {
        fprintf(out, "{\"id\":%" PRId64 ",%s", id,
                bad_endings[rng_below(view->rng, ARRAY_LENGTH(bad_endings))]);
    } else if (kind < 0.55) {
        for (int i = 0; i < DEEP; i++)
            fputc('[', out);
    } else {
        write_spoilt(out, view, id);
    }
    fclose(out);
    return text;
}
