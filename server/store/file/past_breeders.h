// Works out who bred the birds of a format 1 realm, which did not record that, and who was first to
// breed each colour.
#pragma once

#include "store/sql.h"

void past_breeders_fill_in(struct store *store);
