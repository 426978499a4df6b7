// Lends the bots' choice of commands to a test that has its own socket. Usage: bot SEED
//
// The first line of input is the catalog. Each later line is {"state", "screen", "reply"}, with the
// reply to the previous command, and is answered by a line with the next command, without an id.

#include "support/bots/mirror.h"
#include "support/bots/moves.h"

#include <stdlib.h>

// A bot chooses only what makes sense. An old command again often does not, and tries the refusals.
static const double repeat_chance = 0.25;

struct chooser {
    struct rng rng;
    json_t *catalog, *results;
    json_t *commands; // all so far
    struct move_count counts[MOVES_MAX];
};

// NULL at the end of the input.
static json_t *read_line(void)
{
    return json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL);
}

// Returns the latest command's move, if that was accepted.
static const struct move *follow_reply(struct chooser *chooser, const json_t *reply)
{
    json_t *command = json_array_get(chooser->commands, json_array_size(chooser->commands) - 1);
    if (!command)
        return NULL;
    const struct move *move = moves_find(text_at(command, "type"));
    bool accepted = true_at(reply, "ok");
    chooser->counts[moves_index(move)].accepted += accepted;
    chooser->counts[moves_index(move)].refused += !accepted;
    moves_keep_result(move, chooser->results, command, value_at(reply, "result"));
    return accepted ? move : NULL;
}

// The caller releases it.
static json_t *choose(struct chooser *chooser, const json_t *line)
{
    const struct move *accepted = follow_reply(chooser, value_at(line, "reply"));
    struct view view = {
        .state = value_at(line, "state"),
        .catalog = chooser->catalog,
        .results = chooser->results,
        .screen = text_at(line, "screen"),
        .rng = &chooser->rng,
        .counts = chooser->counts,
    };
    json_t *command;
    const struct move *move = accepted ? moves_sequel(accepted, &view, &command) : NULL;
    if (!move && json_array_size(chooser->commands) > 0 && rng_chance(view.rng, repeat_chance))
        return json_incref(rng_item(view.rng, chooser->commands));
    move = move ? move : moves_choose(&view, &command);
    json_object_set_new(command, "type", json_string(move->type));
    return command;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    struct chooser chooser = {
        .rng = {strtoull(argv[1], NULL, 10)},
        .catalog = read_line(),
        .results = json_object(),
        .commands = json_array(),
    };
    setlinebuf(stdout);
    for (json_t *line; (line = read_line()); json_decref(line)) {
        json_t *command = choose(&chooser, line);
        json_dumpf(command, stdout, JSON_COMPACT);
        putchar('\n');
        json_array_append_new(chooser.commands, command);
    }
    json_decref(chooser.catalog);
    json_decref(chooser.results);
    json_decref(chooser.commands);
    return EXIT_SUCCESS;
}
