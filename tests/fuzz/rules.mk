# make fuzz       runs each libFuzzer target for DURATION seconds, or only TARGET
# make test-fuzz  runs a fifth of the seeds through the same targets, without clang or chance

.PHONY: fuzz test-fuzz
.PRECIOUS: build/packages/%

FUZZ_TARGETS = commands http files
# Elsewhere in the Makefile, TARGET has another meaning and DURATION another default.
FUZZ_CHOSEN = $(if $(filter command line,$(origin TARGET)),$(TARGET),$(FUZZ_TARGETS))
FUZZ_SECONDS = $(if $(filter command line,$(origin DURATION)),$(DURATION),60)

FUZZ_SHARED = $(filter-out %/main.c,$(SERVER_SOURCES)) tests/support/virtual/host.c tests/support/bots/mirror.c \
	$(wildcard tests/fuzz/harness/*.c)
FUZZ_LINK = $(LINK) -ljansson -Wl,--wrap=crypto_pwhash_str_alg
FUZZ_SEEDS = build/fuzz/seeds/made

# Only the server's coverage guides the search.
build/fuzz/%.o: %.c | build/packages/fuzz build/packages/soak $(GENERATED)
	@mkdir -p $(@D) && echo "clang $< (for fuzzing)"
	@clang $(LANGUAGE) -Itests $(SANITIZE) $(if $(filter server/%,$<),-fsanitize=fuzzer-no-link) \
		-fsanitize-ignorelist=tests/fuzz/ignored.txt -MMD -MP -c $< -o $@

$(FUZZ_TARGETS:%=build/fuzz/%): build/fuzz/%: build/fuzz/tests/fuzz/%.o \
		build/fuzz/tests/fuzz/libfuzzer.o build/fuzz/tests/fuzz/mutator.o \
		$(FUZZ_SHARED:%.c=build/fuzz/%.o)
	@echo "link $@" && clang $(SANITIZE) -fsanitize=fuzzer $^ $(FUZZ_LINK) -o $@

$(FUZZ_TARGETS:%=build/checked/replay-%): build/checked/replay-%: build/checked/tests/fuzz/%.o \
		build/checked/tests/fuzz/replay.o $(FUZZ_SHARED:%.c=build/checked/%.o)
	@echo "link $@" && $(CC) $(SANITIZE) $^ $(FUZZ_LINK) -o $@

$(FUZZ_SEEDS): $(wildcard proto/*.json tests/fuzz/seeds/*.mjs) tests/e2e/support/protocol.mjs \
		$(NODE_MODULES)
	@rm -rf $(@D) && node tests/fuzz/seeds/write.mjs $(@D) && touch $@

# -close_fd_mask drops the server's log. Reports still get through.
fuzz: $(FUZZ_CHOSEN:%=build/fuzz/%) $(FUZZ_SEEDS)
	@for target in $(FUZZ_CHOSEN); do \
		echo "Fuzzing $$target for $(FUZZ_SECONDS) s"; \
		mkdir -p build/fuzz/corpus/$$target build/fuzz/findings; \
		build/fuzz/$$target -max_total_time=$(FUZZ_SECONDS) -max_len=20000 -timeout=60 \
			-entropic_scale_per_exec_time=1 -close_fd_mask=2 -print_final_stats=1 \
			-dict=build/fuzz/seeds/$$target.dict -artifact_prefix=build/fuzz/findings/$$target- \
			$(FUZZ_FLAGS) build/fuzz/corpus/$$target build/fuzz/seeds/$$target || exit; \
	done

# The seeds are numbered.
REPLAYED_INPUTS = *[05]

# Of a failure, it shows what was written since the last input began.
test-fuzz: $(FUZZ_TARGETS:%=build/checked/replay-%) $(FUZZ_SEEDS)
	@for target in $(FUZZ_TARGETS); do \
		build/checked/replay-$$target build/fuzz/seeds/$$target/$(REPLAYED_INPUTS) 2> build/fuzz/replay.log \
			|| { tac build/fuzz/replay.log | sed '/^Running /q' | tac; exit 1; }; \
	done

-include $(shell find build/fuzz build/checked/tests/fuzz -name '*.d' 2>/dev/null)
-include $(wildcard build/checked/tests/support/bots/mirror.d)
