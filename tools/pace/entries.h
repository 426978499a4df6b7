// Races and shows.
#pragma once

#include "pace/team.h"

// Enters those that start before the fancier's next look, where a bird stands a fair chance.
void entries_make(struct fancier *fancier);
// Notes each bird's merit under the week's standard.
void entries_study_the_show(struct fancier *fancier);
