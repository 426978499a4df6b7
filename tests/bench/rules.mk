# make bench-wide  times every request, on new lofts and old, in a small realm and a large one

.PHONY: bench-wide

build/release/tests/bench/commands.o: | build/packages/soak

build/bench-commands: $(patsubst %.c,build/release/%.o,$(wildcard tests/bots/*.c tests/audit/*.c))
build/bench-commands: LINK += -ljansson

bench-wide: all build/bench-populate build/bench-commands | build/packages/test
	node tests/bench/large-realm.mjs
