// Holds that a keeper's notes reach nobody else. Each note that a bot writes names its writer.
#pragma once

#include "support/audit/findings.h"

// The writer's id follows it, and then a space.
#define NOTE_HEADING "Note of keeper "

// `text` is any message that the keeper with this id was sent.
void notes_check_privacy(struct findings *findings, const char *keeper_id, const char *text,
                         size_t length);
