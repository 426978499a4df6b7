// The course of a soak: a storm of kills, an unbroken stretch, a roll call, and the audit.
#pragma once

#include "soak/run.h"

void phases_run(struct run *run);
