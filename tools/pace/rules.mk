# make pace       has seeded keepers play whole careers, and searches for loops that make coins
# make test-pace  a few short careers within wide bounds, and a shorter search

.PHONY: pace test-pace

PACE_OBJECTS = $(patsubst %.c,build/release/%.o,$(wildcard tools/pace/*.c tools/pace/search/*.c) tests/support/virtual/host.c \
	tests/support/bots/mirror.c tests/support/bots/rng.c)

$(PACE_OBJECTS): | build/packages/soak

build/pace: $(PACE_OBJECTS) $(filter-out %/main.o,$(OBJECTS))
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -ljansson -o $@

pace: build/pace
	@$< study

test-pace: build/pace
	$< check

-include $(wildcard $(PACE_OBJECTS:.o=.d))
