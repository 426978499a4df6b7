// A running hash, for telling whether two long histories are the same.
#pragma once

#include <sodium/crypto_shorthash.h>
#include <stdint.h>

static inline void digest_add(uint64_t *digest, const void *bytes, size_t size)
{
    const uint64_t key[2] = {*digest, 0};
    crypto_shorthash((unsigned char *)digest, size ? bytes : "", size, (const unsigned char *)key);
}
