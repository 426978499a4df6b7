# make bench-wide  times every request, on new lofts and old, in a small realm and a large one
# make bench-fairness  times a bystander while one address floods the realm, in each of many ways

.PHONY: bench-wide bench-fairness

build/release/tools/bench/commands.o: | build/packages/soak

build/bench-commands: $(patsubst %.c,build/release/%.o,$(wildcard tests/support/bots/*.c tests/support/audit/*.c))
build/bench-commands: LINK += -ljansson

bench-fairness: all | build/packages/test
	node tools/bench/fairness.mjs

bench-wide: all build/bench-populate build/bench-commands | build/packages/test
	node tools/bench/large-realm.mjs
