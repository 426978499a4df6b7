#include "api/exports.h"

#include "api/accounts.h"
#include "api/export_file.h"
#include "api/logins.h"
#include "base/decimal.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "realm/players.h"

#include <stdlib.h>
#include <utlist.h>

enum { QUEUED_MAX = 64 };

const struct net_refusal exports_busy = {429, "busy", "Many people are downloading their data."};
static const struct net_refusal failed = {
    503, "export_failed", "The realm could not write your data out. Its log tells its admin why."};

struct export_job {
    struct exports *exports;
    struct net_exchange *exchange;
    const struct net_request *request;
    const char *database;
    int64_t player_id;
    struct export_file file;
    uv_work_t work;
    struct export_job *next;
};

static void start_first(struct exports *exports);

static void forget_first(struct exports *exports)
{
    struct export_job *job = exports->jobs;
    exports->jobs = job->next;
    exports->queued--;
    free(job);
}

static void work(uv_work_t *request)
{
    struct export_job *job = request->data;
    job->file = export_begin(job->database, job->player_id);
}

static void answer(struct export_job *job)
{
    struct refusal refusal;
    struct account account;
    int fd = export_finish(&job->file, job->player_id, &refusal);
    if (!logins_find_even_if_banned(job->exports->realm, job->request->cookie, &account)) {
        net_discard_file(job->exports->loop, fd);
        net_refuse(job->exchange, accounts_not_logged_in);
    } else if (fd < 0) {
        LOG(LOG_ERROR, "export_failed", "player", decimal_of(job->player_id).text, "cause",
            refusal.message);
        net_refuse(job->exchange, failed);
    } else {
        net_answer_file(job->exchange, fd);
    }
}

static void after_work(uv_work_t *request, int status)
{
    (void)status;
    struct export_job *job = request->data;
    struct exports *exports = job->exports;
    answer(job);
    forget_first(exports);
    start_first(exports);
    scratch_reset();
}

// Nothing is written for a client that has hung up, which all have once the daemon stops.
static void start_first(struct exports *exports)
{
    while (exports->jobs && net_is_abandoned(exports->jobs->exchange)) {
        net_answer(exports->jobs->exchange, failed.status, "", NULL);
        forget_first(exports);
    }
    if (exports->jobs)
        uv_queue_work(exports->loop, &exports->jobs->work, work, after_work);
}

bool exports_submit(struct exports *exports, struct net_exchange *exchange,
                    const struct net_request *request, int64_t player_id)
{
    if (exports->queued >= QUEUED_MAX)
        return false;
    struct export_job *job = memory_new(sizeof *job);
    *job = (struct export_job){.exports = exports,
                               .exchange = exchange,
                               .request = request,
                               .database = store_path(realm_store(exports->realm)),
                               .player_id = player_id,
                               .work.data = job};
    LL_APPEND(exports->jobs, job);
    // The thread sees only what is committed. If this commit fails, so does the loop's own.
    realm_sync_loft(exports->realm, player_id);
    realm_commit(exports->realm);
    if (++exports->queued == 1)
        start_first(exports);
    return true;
}
