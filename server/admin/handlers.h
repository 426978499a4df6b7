// Declares each admin command's handler and the struct of its arguments, which are generated from
// proto/admin.schema.json. The command "reset-password" has `handle_admin_reset_password`.
#pragma once

#include "admin/call.h"
#include "store/admin/player_search.h"

// The enums and vocabularies that the schema names.
#include "store/moderation/reports.h"

// What is generated.
#include "admin_handlers.inc"
