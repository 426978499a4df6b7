// Stand-ins for two parts of libsodium: its randomness repeats, and its Argon2id is the cheapest.
#pragma once

// Starts libsodium if need be, and this stream of random bytes from its beginning.
void fake_sodium_rewind(unsigned char stream);
