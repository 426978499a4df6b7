#include "fuzz/harness/fixture.h"

#include "fuzz/harness/expect.h"

#include <sodium.h>
#include <string.h>

static unsigned char seed[randombytes_SEEDBYTES];

static void next_bytes(void *bytes, size_t size)
{
    randombytes_buf_deterministic(bytes, size, seed);
    sodium_increment(seed, sizeof seed);
}

static uint32_t next_number(void)
{
    uint32_t number;
    next_bytes(&number, sizeof number);
    return number;
}

void fake_sodium_rewind(unsigned char stream)
{
    static randombytes_implementation repeating = {.random = next_number, .buf = next_bytes};
    randombytes_set_implementation(&repeating);
    EXPECT(sodium_init() >= 0, "libsodium cannot start");
    memset(seed, stream, sizeof seed);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the names are those of the linker's --wrap
typedef int password_hasher(char *hash, const char *password, unsigned long long length,
                            unsigned long long passes, size_t memory_bytes, int algorithm);
password_hasher __real_crypto_pwhash_str_alg;

// A hash records its cost, so checking one is as cheap.
int __wrap_crypto_pwhash_str_alg(char *hash, const char *password, unsigned long long length,
                                 unsigned long long passes, size_t memory_bytes, int algorithm)
{
    (void)passes, (void)memory_bytes;
    return __real_crypto_pwhash_str_alg(hash, password, length, crypto_pwhash_OPSLIMIT_MIN,
                                        crypto_pwhash_MEMLIMIT_MIN, algorithm);
}
// NOLINTEND(bugprone-reserved-identifier)
