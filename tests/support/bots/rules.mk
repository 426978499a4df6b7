# The bots and the auditor, for any program that plays. They need server/base/memory.c.

BOT_SOURCES := $(sort $(wildcard tests/support/bots/*.c tests/support/audit/*.c))
BOT_OBJECTS = $(BOT_SOURCES:%.c=build/release/%.o)
CHECKED_BOT_OBJECTS = $(BOT_SOURCES:%.c=build/checked/%.o)

$(BOT_OBJECTS): | build/packages/soak

build/checked/unit-tests: $(CHECKED_BOT_OBJECTS)
build/checked/unit-tests: LINK += -ljansson

# The socket tests play at random through this program.
BOT_MAIN = build/release/tests/support/bots/program/main.o

$(BOT_MAIN): | build/packages/soak

build/bot: $(BOT_MAIN) $(BOT_OBJECTS) build/release/server/base/memory.o
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -ljansson -o $@

test-programs test-socket: build/bot

-include $(patsubst %.o,%.d,$(BOT_MAIN) $(BOT_OBJECTS) $(CHECKED_BOT_OBJECTS))
