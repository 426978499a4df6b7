# make soak       plays a realm with bots, kills it and audits it; docs/contributors/soak.md has the variables
# make test-soak  a short one on the sanitized daemon, which judges nothing by the clock

.PHONY: soak test-soak

SOAK_OBJECTS = $(patsubst %.c,build/release/%.o,$(wildcard tests/soak/*.c))
SOAK_LOFTD = $(if $(SANITIZED),build/checked/loftd,build/loftd)

$(SOAK_OBJECTS): | build/packages/soak

build/soak: $(SOAK_OBJECTS) $(BOT_OBJECTS) build/release/server/base/memory.o \
		build/release/server/store/deferred/packing.o
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -ljansson -o $@

soak: build/soak $(SOAK_LOFTD)
	@build/soak --loftd=$(SOAK_LOFTD) $(if $(SANITIZED),--sanitized) \
		$(DURATION:%=--duration=%) $(BOTS:%=--bots=%) $(SEED:%=--seed=%) $(KILLS:%=--kills=%) \
		$(TIME_SCALE:%=--time-scale=%) $(URL:%=--url=%) $(DB:%=--db=%) $(PID:%=--pid=%)

test-soak: build/soak build/checked/loftd
	build/soak --loftd=build/checked/loftd --sanitized --untimed --duration=20 --bots=100

-include $(SOAK_OBJECTS:.o=.d)
