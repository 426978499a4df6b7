// A realm in which most commands have something to work on.
#pragma once

// Odette has everything, and Piet only coins. The guest's loft has never woken, and Rook is banned.
// Each one's password is "correct horse", and each one's cookie is their name.
enum { ODETTE = 1, PIET, GUEST, ROOK };

// Makes the file, and leaves it closed.
void furnish(const char *path);
