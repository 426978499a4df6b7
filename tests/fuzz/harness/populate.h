// A realm in which most commands have something to work on.
#pragma once

// Odette has everything. Piet has coins, a line of chat, and birds at stud, in a race, for sale and
// lost. The guest's loft has never woken, and Rook is banned. Rook's lost bird waits at Piet's
// loft, and Piet's is in the guest's Trap. Each one's password is "correct horse", and each one's
// cookie is their name.
enum { ODETTE = 1, PIET, GUEST, ROOK };

// Makes the file, and leaves it closed.
void fixture_populate(const char *path);
