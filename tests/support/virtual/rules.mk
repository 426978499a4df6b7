# The virtual host, which the unit tests, the simulation and the fuzzers share.

VIRTUAL_SOURCES := $(wildcard tests/support/virtual/*.c)

build/checked/unit-tests: $(VIRTUAL_SOURCES:%.c=build/checked/%.o)

-include $(wildcard build/*/tests/support/virtual/*.d)
