// What other commands share with those that pair birds.
#pragma once

#include "commands/call.h"
#include "game/breeding/nest.h"

void call_find_inbreeding(const struct call *call, struct pairing *pairing);
// Makes the preview of their chicks the call's result.
void call_preview_pairing(struct call *call, struct pairing *pairing);
