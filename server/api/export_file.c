#include "api/export_file.h"

#include "store/accounts/players.h"
#include "store/lofts.h"
#include "views/state.h"

#include <unistd.h>

struct export_file export_begin(const char *database, int64_t player_id)
{
    struct export_file file = export_file_open(database);
    if (file.out) {
        fputs("{\"history\":", file.out);
        export_file_write_history(&file, player_id);
    }
    return file;
}

// The state's members follow the history, in the same object.
static void write_state(struct export_file *file, const struct player *player)
{
    struct loft loft;
    bool is_loaded = lofts_load(file->snapshot, player->id, &loft);
    fprintf(file->out, ",%s\n", state_whole(player, is_loaded ? &loft : NULL).bytes + 1);
    loft_free(&loft);
}

int export_finish(struct export_file *file, int64_t player_id, struct refusal *refusal)
{
    struct account account;
    bool found = file->out && players_find_by_id(file->snapshot, player_id, &account);
    if (found)
        write_state(file, &account.player);
    int fd = export_file_close(file, refusal);
    if (fd < 0 || found)
        return fd;
    close(fd);
    refusal_set(refusal, "no_such_player", "the account has just been deleted");
    return -1;
}
