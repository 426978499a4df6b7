// Works out who bred the birds of a format 1 realm, which did not record that.
#pragma once

#include "store/sql.h"

void past_breeders_fill_in(struct store *store);
