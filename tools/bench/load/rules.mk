# make bench-peers      measures loftd beside an echo, Bun, Node's ws and Colyseus, or only SERVERS
# make bench-game       measures it under bots that play everything
# make bench-hour       counts what it writes in a lone player's hour
# make bench-slow-disk  times its replies when an fsync takes 10 ms
# make bench-deferral   measures it on both sides of --defer-writes-from
# make bench-targets    is all of those, with only the peers that a target names
# They take BASELINE, PLAYERS, ABSENT, FSYNC_MS, PHASE and PHASE_S. docs/contributors/benchmark.md has the method.

.PHONY: bench-peers bench-game bench-hour bench-slow-disk bench-deferral bench-targets load-inputs

PLAYERS ?= 10000
BUN = $(if $(shell command -v bun),bun)
SERVERS ?= loftd echo $(BUN) ws colyseus colyseus-shipped
LOAD_REALM = build/realms/$(PLAYERS)$(ABSENT:%=+%)
LOAD = build/load --players $(PLAYERS) $(ABSENT:%=--absent %) $(FSYNC_MS:%=--fsync-ms %) \
	$(BASELINE:%=--baseline %) $(PHASE:%=--only %) $(PHASE_S:%=--seconds %)
IN_TURN = $(MAKE) --no-print-directory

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

# A baseline's realm is made in its own checkout, and so in its own format.
load-inputs: build/load build/loftd $(LOAD_REALM).db
	$(if $(BASELINE),@MAKEFLAGS= $(IN_TURN) -s -C $(dir $(BASELINE)).. $(LOAD_REALM).db)

bench-peers: load-inputs $(if $(filter-out loftd echo,$(SERVERS)),$(LOAD_REALM).peers)
	@$(LOAD) $(SERVERS)

bench-game: load-inputs
	@$(LOAD) game

bench-hour: load-inputs | build/packages/clock
	@$(LOAD) hour

bench-slow-disk:
	@$(IN_TURN) bench-peers SERVERS=loftd FSYNC_MS=10 PHASE=paced

bench-deferral:
	@for players in 2000 2001; do \
		$(IN_TURN) bench-peers PLAYERS=$$players BASELINE= SERVERS=loftd PHASE_S=$(or $(PHASE_S),5) \
		&& $(IN_TURN) bench-game PLAYERS=$$players BASELINE= PHASE=play PHASE_S=$(or $(PHASE_S),30) \
		|| exit; \
	done

# However short the other phases are, the hour keeps the speed at which its count is true.
bench-targets:
	@$(IN_TURN) bench-peers SERVERS="loftd $(BUN) colyseus"
	@$(IN_TURN) bench-game
	@$(IN_TURN) bench-hour PHASE_S=
	@$(IN_TURN) bench-slow-disk
	@$(IN_TURN) bench-deferral

-include $(wildcard build/release/tools/bench/load/*.d $(LOAD_PROGRAMS)/*.d)
