# make bench-peers  measures loftd beside an echo, Node's ws and Colyseus
# make bench-game   measures it under bots that play everything
# Both take PLAYERS, ABSENT and FSYNC_MS. docs/contributors/benchmark.md has the method.

.PHONY: bench-peers bench-game

PLAYERS ?= 10000
LOAD_REALM = build/realms/$(PLAYERS)$(ABSENT:%=+%)
LOAD_FLAGS = --players $(PLAYERS) $(ABSENT:%=--absent %) $(FSYNC_MS:%=--fsync-ms %)

LOAD_OBJECTS = $(patsubst %.c,build/release/%.o,$(wildcard tools/bench/load/*.c))
LOAD_PROGRAMS = build/release/tools/bench/load/programs

$(LOAD_OBJECTS): | build/packages/soak

build/load: $(LOAD_OBJECTS) $(BOT_OBJECTS) build/release/server/base/memory.o \
		$(patsubst %,build/release/tests/soak/%.o,child gauges series) \
		| build/load-echo build/slow-disk.so
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -ljansson -o $@

build/load-echo: $(LOAD_PROGRAMS)/echo.o
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -o $@

build/load-realm: $(LOAD_PROGRAMS)/realm.o build/release/tests/support/virtual/host.o \
		$(filter-out %/main.o,$(OBJECTS))
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -o $@

build/slow-disk.so: tools/bench/load/programs/slow_disk.c | build/packages/build
	@echo "cc $<" && $(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -shared -fPIC $< -o $@

# A realm of PLAYERS or PLAYERS+ABSENT. It outlasts changes to the server, but not to the schema.
.PRECIOUS: build/realms/%.roster build/realms/%.states build/realms/%.db
build/realms/%.db build/realms/%.roster build/realms/%.states: schema.sql tools/bench/load/programs/realm.c \
		| build/load-realm
	@mkdir -p $(@D) && rm -f $(@D)/$*.* && echo "Making a realm of $*"
	@build/load-realm $* $(@D)/$*.new $(@D)/$*.roster $(@D)/$*.states && mv $(@D)/$*.new $(@D)/$*.db

bench-peers: build/load build/loftd $(LOAD_REALM).db $(LOAD_REALM).peers
	@build/load $(LOAD_FLAGS) all

bench-game: build/load build/loftd $(LOAD_REALM).db
	@build/load $(LOAD_FLAGS) game

-include $(wildcard build/release/tools/bench/load/*.d $(LOAD_PROGRAMS)/*.d)
