// Declares each command's handler and the struct of its arguments, which are generated from
// proto/commands.schema.json. The command "bird.rename" has `handle_bird_rename` and `struct
// bird_rename_args`. An optional argument that is not given is 0, and its `has_` member is false.
//
// A handler that returns false has put the refusal in the call's change.
#pragma once

#include "commands/call.h"

// The enums and vocabularies that the schema names.
#include "game/breeding/studbook.h"
#include "game/contests/contests.h"
#include "game/core/guide.h"
#include "game/economy/shop.h"
#include "game/flying/toss.h"
#include "game/market/search.h"
#include "game/pets/lab/sandbox.h"
#include "game/pets/tricks.h"
#include "game/strays/trap.h"
#include "game/street/kit.h"
#include "store/accounts/relations.h"
#include "store/chat.h"
#include "store/moderation/reports.h"

// What is generated.
#include "handlers.inc"
