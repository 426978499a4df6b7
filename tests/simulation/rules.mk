# make simulate         plays SEEDS (1-1000) in the deterministic simulation
# make test-simulation  plays a fixed few, and checks under the sanitizers that some replay

.PHONY: simulate test-simulation

SEEDS ?= 1-1000
TESTED_SEEDS = 1-16
REPLAYED_SEEDS = 1

SIMULATION_SOURCES := $(sort $(wildcard tests/simulation/*.c tests/support/virtual/*.c tests/support/bots/*.c \
	tests/support/audit/*.c)) $(filter-out server/main.c,$(SERVER_SOURCES))

$(patsubst %.c,build/release/%.o,$(wildcard tests/simulation/*.c)): | build/packages/soak

build/simulation: $(SIMULATION_SOURCES:%.c=build/release/%.o)
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -ljansson -o $@

build/checked/simulation: $(SIMULATION_SOURCES:%.c=build/checked/%.o)
	@echo "link $@" && $(CC) $(SANITIZE) $^ $(LINK) -ljansson -o $@

# The store's unit tests borrow the simulated disk.
build/checked/unit-tests: $(patsubst %,build/checked/tests/%.o,simulation/vfs simulation/disk \
	simulation/inode support/bots/rng)
build/checked/unit-tests: LINK += -ljansson

simulate: build/simulation
	$< $(SEEDS)

test-simulation: build/checked/simulation build/simulation
	build/simulation --everything $(TESTED_SEEDS)
	$< --trace $(REPLAYED_SEEDS) > $<.first-trace
	$< --trace $(REPLAYED_SEEDS) > $<.second-trace
	cmp $<.first-trace $<.second-trace

-include $(wildcard build/*/tests/simulation/*.d)
