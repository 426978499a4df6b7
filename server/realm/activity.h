// What the realm keeps about its players' coming and going, and for how long.
#pragma once

#include "realm/realm.h"

void activity_start(struct realm *realm);
void activity_stop(struct realm *realm);
