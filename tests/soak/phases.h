// The course of a soak: repeated kills, an unbroken stretch, a final comparison, and the audit.
#pragma once

#include "soak/run.h"

void phases_run(struct run *run);
