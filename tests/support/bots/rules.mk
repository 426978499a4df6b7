# The bots and the auditor, for any program that plays. They need server/base/memory.c.

BOT_SOURCES := $(sort $(wildcard tests/support/bots/*.c tests/support/audit/*.c))
BOT_OBJECTS = $(BOT_SOURCES:%.c=build/release/%.o)
CHECKED_BOT_OBJECTS = $(BOT_SOURCES:%.c=build/checked/%.o)

$(BOT_OBJECTS): | build/packages/soak

build/checked/unit-tests: $(CHECKED_BOT_OBJECTS)
build/checked/unit-tests: LINK += -ljansson

-include $(patsubst %.o,%.d,$(BOT_OBJECTS) $(CHECKED_BOT_OBJECTS))
