#include "app/api/passwords.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

// The cost is OWASP's floor.
enum { QUEUED_MAX = 128, PASSES = 2, MEMORY_BYTES = 19 * 1024 * 1024 };

static_assert(PASSWORD_HASH_BYTES == crypto_pwhash_STRBYTES, "a hash must fit");

void passwords_hash(const char *password, char hash[PASSWORD_HASH_BYTES])
{
    if (crypto_pwhash_str_alg(hash, password, strlen(password), PASSES, MEMORY_BYTES,
                              crypto_pwhash_ALG_ARGON2ID13) != 0)
        abort(); // out of memory
}

static void work(uv_work_t *request)
{
    struct password_job *job = request->data;
    char *password = job->credentials.password;
    char *new_password = job->credentials.new_password;

    job->matched =
        !password[0] || crypto_pwhash_str_verify(job->stored_hash, password, strlen(password)) == 0;
    if (job->matched && new_password[0])
        passwords_hash(new_password, job->new_hash);

    sodium_memzero(password, sizeof job->credentials.password);
    sodium_memzero(new_password, sizeof job->credentials.new_password);
}

static void after_work(uv_work_t *request, int status)
{
    (void)status;
    struct password_job *job = request->data;
    job->passwords->queued--;
    job->done(job);
}

bool passwords_submit(struct passwords *passwords, struct password_job *job)
{
    if (passwords->queued >= QUEUED_MAX)
        return false;
    passwords->queued++;
    job->passwords = passwords;
    job->work.data = job;
    uv_queue_work(passwords->loop, &job->work, work, after_work);
    return true;
}
