#include "api/accounts/password_check.h"

#include "api/accounts/request.h"
#include "base/memory.h"
#include "base/scratch.h"

#include <stdlib.h>
#include <string.h>

const struct net_refusal accounts_wrong_current = {403, "wrong_password",
                                                   "That is not your current password."};
static const struct net_refusal busy = {429, "busy", "Many people are logging in."};

// A request that waits for its password to be hashed or checked. Anything may happen meanwhile, so
// what was checked before the wait is checked again after it.
struct waiting {
    struct password_job job;
    struct account_request request;
    int64_t player_id; // whose password is checked, or 0
    void (*finish)(const struct account_request *request, const struct password_job *job);
};

static struct throttle_key guess_key(const struct account_request *request,
                                     const struct account *account)
{
    return throttle_key_of(account->player.id, request->http->address);
}

bool password_require_guess_allowance(const struct account_request *request,
                                      const struct account *account)
{
    return account_require_allowance(request, &request->accounts->guesses,
                                     guess_key(request, account).text, accounts_too_many_tries);
}

bool password_guessed_right(const struct account_request *request, const struct password_job *job,
                            const struct account *account)
{
    bool right = job->matched && strcmp(job->stored_hash, account->password_hash) == 0;
    if (right)
        throttle_give_back(&request->accounts->guesses, guess_key(request, account).text);
    else
        account_log_event(request, "wrong_password", account->player.id);
    return right;
}

static void free_waiting(struct waiting *waiting)
{
    explicit_bzero(waiting, sizeof *waiting);
    free(waiting);
}

// Another login may have renewed the hash meanwhile, and then the password is still right.
static bool check_again_if_hash_changed(struct waiting *waiting)
{
    struct password_job *job = &waiting->job;
    struct account account;
    if (!job->matched || !waiting->player_id ||
        !players_find_by_id(account_store(&waiting->request), waiting->player_id, &account) ||
        strcmp(job->stored_hash, account.password_hash) == 0)
        return false;
    memcpy(job->stored_hash, account.password_hash, PASSWORD_HASH_BYTES);
    job->matched = false;
    return passwords_submit(job->passwords, job);
}

static void on_hashed(struct password_job *job)
{
    struct waiting *waiting = (struct waiting *)job;
    waiting->request.mark = store_mark(account_store(&waiting->request));
    if (check_again_if_hash_changed(waiting))
        return;
    waiting->finish(&waiting->request, job);
    free_waiting(waiting);
    scratch_reset();
}

void password_hash_then(const struct account_request *request,
                        const struct credentials *credentials, const struct account *account,
                        void (*finish)(const struct account_request *, const struct password_job *))
{
    struct waiting *waiting = memory_new(sizeof *waiting);
    waiting->job.credentials = *credentials;
    waiting->job.done = on_hashed;
    // Or else one address could have every core, and every place in the queue ahead of the next.
    if (request->accounts->costly.rate.interval_us > 0)
        waiting->job.address = request->http->address;
    if (account) {
        waiting->player_id = account->player.id;
        memcpy(waiting->job.stored_hash, account->password_hash, PASSWORD_HASH_BYTES);
    }
    waiting->request = *request;
    waiting->finish = finish;
    if (!account_require(request, passwords_submit(&request->accounts->passwords, &waiting->job),
                         busy))
        free_waiting(waiting);
}
