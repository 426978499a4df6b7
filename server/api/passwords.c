#include "api/passwords.h"

#include "base/unicode.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

// The cost is OWASP's floor.
enum { QUEUED_MAX = 512, PASSES = 2, MEMORY_BYTES = 19 * 1024 * 1024 };

static_assert(PASSWORD_HASH_BYTES == crypto_pwhash_STRBYTES, "a hash must fit");

static void forget(char *password)
{
    sodium_memzero(password, strlen(password));
    free(password);
}

static void hash_at_cost(const char *password, size_t memory_bytes, char hash[PASSWORD_HASH_BYTES])
{
    char *normal = unicode_normalise(password, UNICODE_NFKC, NULL);
    if (crypto_pwhash_str_alg(hash, normal, strlen(normal), PASSES, memory_bytes,
                              crypto_pwhash_ALG_ARGON2ID13) != 0)
        abort(); // out of memory
    forget(normal);
}

void passwords_hash(const char *password, char hash[PASSWORD_HASH_BYTES])
{
    hash_at_cost(password, MEMORY_BYTES, hash);
}

void passwords_hash_random(const char *password, char hash[PASSWORD_HASH_BYTES])
{
    hash_at_cost(password, crypto_pwhash_MEMLIMIT_MIN, hash);
}

static bool verify(const char *hash, const char *password)
{
    return crypto_pwhash_str_verify(hash, password, strlen(password)) == 0;
}

enum match { MATCH_NONE, MATCH_CURRENT, MATCH_OUTDATED };

// Format 1 hashed passwords in NFC. Most are the same in both forms, and so are their hashes.
static enum match check(const char *hash, const char *password)
{
    char *current = unicode_normalise(password, UNICODE_NFKC, NULL);
    char *outdated = unicode_normalise(password, UNICODE_NFC, NULL);
    enum match match = MATCH_NONE;
    if (verify(hash, current))
        match = MATCH_CURRENT;
    else if (strcmp(current, outdated) != 0 && verify(hash, outdated))
        match = MATCH_OUTDATED;
    forget(current);
    forget(outdated);
    return match;
}

static void work(uv_work_t *request)
{
    struct password_job *job = request->data;
    const char *password = job->credentials.password;
    const char *new_password = job->credentials.new_password;

    enum match match = password[0] ? check(job->stored_hash, password) : MATCH_CURRENT;
    job->matched = match != MATCH_NONE;
    job->new_hash[0] = '\0';
    if (job->matched && new_password[0])
        passwords_hash(new_password, job->new_hash);
    else if (match == MATCH_OUTDATED)
        passwords_hash(password, job->new_hash);
}

// The earliest job of the same address, which is the one to run.
static struct password_job *first_like(const struct password_job *job)
{
    struct password_job *other;
    DL_FOREACH (job->address ? job->passwords->jobs : NULL, other) {
        if (other->address && strcmp(other->address, job->address) == 0)
            return other;
    }
    return NULL;
}

static void after_work(uv_work_t *request, int status)
{
    (void)status;
    struct password_job *job = request->data;
    job->passwords->queued--;
    DL_DELETE(job->passwords->jobs, job);
    struct password_job *next = first_like(job);
    if (next)
        uv_queue_work(job->passwords->loop, &next->work, work, after_work);
    job->done(job);
}

bool passwords_submit(struct passwords *passwords, struct password_job *job)
{
    if (passwords->queued >= QUEUED_MAX)
        return false;
    passwords->queued++;
    job->passwords = passwords;
    job->work.data = job;
    if (!first_like(job))
        uv_queue_work(passwords->loop, &job->work, work, after_work);
    DL_APPEND(passwords->jobs, job);
    return true;
}
