# make          builds build/loftd and the client
# make run      serves the game on http://localhost:8080, with its database under data/
# make test     runs the tests; each of TESTS, below, runs one kind
# make test-long runs the slowest ones, which `make test` leaves out
# make soak     plays, kills and audits a realm for DURATION seconds
# make simulate plays SEEDS in the deterministic simulation
# make fuzz     runs each fuzzer for DURATION seconds, or only TARGET
# make pace     plays weeks of the game, and prints how long its goals take
# make lint     checks format, lint and types; `make format` mends the format
# make reference copies the pages that follow from proto/ to docs/reference/, as `make format` does
# make check    is `make test` and `make lint`, side by side
# make bench    times each feature, then 10,000 players: beside other servers, and in play
# make models   rebuilds the .glb files with Blender
# make pictures retakes the manual's screenshots
# make install  installs under PREFIX (/usr/local), within any DESTDIR; `make uninstall` undoes it
# make deb      builds a Debian package in build/
# Each first installs what is missing.

JOBS = $(shell nproc)
MAKEFLAGS += --no-builtin-rules $(if $(filter 0,$(MAKELEVEL)),--jobs=$(JOBS))
.DELETE_ON_ERROR:
.PHONY: all run test test-unit test-socket test-browser test-long bench lint format models clean
.PHONY: check test-programs install uninstall deb reference
.PHONY: lint-reference lint-web lint-scripts lint-c

PREFIX ?= /usr/local

LIBRARIES = libuv libwebsockets sqlite3 libcjson libsodium libutf8proc zlib
WARNINGS = -Wall -Wextra -Wconversion -Wshadow $(if $(CI),-Werror)
CFLAGS ?= -O2 -g -flto=auto -D_FORTIFY_SOURCE=2 -fstack-protector-strong
LDFLAGS ?= -Wl,-z,relro,-z,now
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# pkg-config is asked in the recipes' shell, since it may not be installed until they run.
LANGUAGE = -std=c17 -D_GNU_SOURCE -Iserver -Ibuild/generated $$(pkg-config --cflags $(LIBRARIES))
LINK = $$(pkg-config --libs $(LIBRARIES)) -lm

SERVER_SOURCES := $(shell find server -name '*.c' | sort)
UNIT_SOURCES := $(shell find tests/unit -name '*.c' 2>/dev/null | sort)
C_FILES := $(shell find server tools $(wildcard tests) -name node_modules -prune -o -name '*.[ch]' -print)
CLIENT_FILES := $(shell find client-web/src client-web/scripts client-web/models -type f \
	-not -name '*.py*' -not -name '*.gen.ts')
PYTHON_FOLDERS = client-web/models

OBJECTS = $(SERVER_SOURCES:%.c=build/release/%.o)
CHECKED_OBJECTS = $(SERVER_SOURCES:%.c=build/checked/%.o)
UNIT_OBJECTS = $(UNIT_SOURCES:%.c=build/checked/%.o)
PROTOCOL_TABLES = $(patsubst %,build/generated/%.inc,handlers command_table event_kinds event_table \
	admin_handlers admin_table)
GENERATED = build/generated/schema.inc build/generated/confusables.inc $(PROTOCOL_TABLES)
CLIENT = build/client/index.html
CLIENT_TYPES = client-web/src/protocol.gen.ts
NODE_MODULES = node_modules/.package-lock.json

all: build/loftd $(CLIENT)

run: all
	build/loftd serve

# What is missing. Each group waits for the one before, because apt runs one at a time.

build/packages/build: scripts/install-packages
	@scripts/install-packages build && mkdir -p $(@D) && touch $@

build/packages/%: scripts/install-packages | build/packages/build
	@flock build/packages scripts/install-packages $* && touch $@

$(NODE_MODULES): package-lock.json | build/packages/build
	@echo "Installing the client's packages"
	npm ci --no-audit --no-fund --ignore-scripts

build/caddy: | build/packages/test
	@flock build/packages scripts/unpack-program $@ caddy

build/promtool: | build/packages/test
	@flock build/packages scripts/unpack-program $@ promtool prometheus

# All that follows from proto/. A file that would not change keeps its date.

build/codegen.mjs: $(wildcard tools/codegen/*.ts) $(NODE_MODULES)
	npx esbuild tools/codegen/main.ts --bundle --platform=node --format=esm --packages=external \
		--log-level=warning --outfile=$@

build/generated/protocol.done: build/codegen.mjs $(wildcard proto/*.json)
	node $< && touch $@

$(PROTOCOL_TABLES) $(CLIENT_TYPES): build/generated/protocol.done ;

# The manual's generated pages are committed. The build leaves them alone, so lint can tell a stale one.
REFERENCE_PAGES = build/generated/reference/*.md

reference: build/generated/protocol.done
	cp $(REFERENCE_PAGES) docs/reference/

# The server: once for use, and once under ASan and UBSan for the tests.

EMBED = mkdir -p $(@D) && od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

build/generated/schema.inc: schema.sql | build/generated/format-1.inc
	$(EMBED)

build/generated/format-%.inc: server/store/file/formats/%.sql
	$(EMBED)

build/generated/confusables.inc: tools/confusables.c | build/packages/build
	@mkdir -p $(@D) && echo "cc $<"
	@$(CC) -std=c17 $(WARNINGS) $< $$(pkg-config --cflags --libs icu-i18n icu-uc) -o build/confusables
	build/confusables > $@

build/release/%.o: %.c | build/packages/build $(GENERATED)
	@mkdir -p $(@D) && echo "cc $<"
	@$(CC) $(LANGUAGE) -Itests -Itools $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The server's own objects are compiled while the tests' libraries are being installed.
$(patsubst %.c,build/checked/%.o,$(filter tests/%.c tools/%.c,$(C_FILES))): | build/packages/test

build/checked/%.o: %.c | build/packages/build $(GENERATED)
	@mkdir -p $(@D) && echo "cc $< (sanitized)"
	@$(CC) $(LANGUAGE) -Itests -Itools -Itests/unit $(WARNINGS) $(SANITIZE) -MMD -MP -c $< -o $@

build/loftd: $(OBJECTS)
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -o $@

build/checked/loftd: $(CHECKED_OBJECTS)
	@echo "link $@" && $(CC) $(SANITIZE) $^ $(LINK) -o $@

build/checked/unit-tests: $(UNIT_OBJECTS) $(filter-out %/main.o,$(CHECKED_OBJECTS))
	@echo "link $@" && $(CC) $(SANITIZE) $^ $(LINK) -lcriterion -o $@

.PRECIOUS: build/release/%.o
build/bench-%: build/release/tools/bench/%.o build/release/tests/support/virtual/host.o $(filter-out %/main.o,$(OBJECTS))
	@echo "link $@" && $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK) -o $@

-include $(wildcard build/release/tools/bench/*.d)
-include $(patsubst %.o,%.d,$(OBJECTS) $(CHECKED_OBJECTS) $(UNIT_OBJECTS))

# The client.

$(CLIENT): $(CLIENT_FILES) $(CLIENT_TYPES)
	node client-web/scripts/build.mjs $(@D)

models: $(NODE_MODULES) | build/packages/models
	node client-web/models/build.mjs

# Installing. A realm's files are never among these.

TARGET = $(DESTDIR)$(PREFIX)
UNITS = loftkeeper.service loftkeeper@.service
SHARED_FILES = Caddyfile grafana-dashboard.json prometheus-alerts.yml

install: all
	install -D build/loftd "$(TARGET)/bin/loftd"
	install packaging/loftkeeper-restic "$(TARGET)/bin/"
	install -D -m 644 packaging/loftd.1 "$(TARGET)/share/man/man1/loftd.1"
	install -D -m 644 packaging/loftkeeper.sysusers "$(TARGET)/lib/sysusers.d/loftkeeper.conf"
	for unit in $(UNITS); do \
		sed 's|@PREFIX@|$(PREFIX)|' packaging/loftkeeper.service \
			| install -D -m 644 /dev/stdin "$(TARGET)/lib/systemd/system/$$unit" || exit; \
	done
	rm -rf "$(TARGET)/share/loftkeeper/client"
	install -D -m 644 -t "$(TARGET)/share/loftkeeper" $(SHARED_FILES:%=packaging/%)
	install -m 644 build/client/licences.txt "$(TARGET)/share/loftkeeper/client-licences.txt"
	cp -R build/client "$(TARGET)/share/loftkeeper/"
	chmod -R a+rX "$(TARGET)/share/loftkeeper/client"

uninstall:
	rm -f "$(TARGET)/bin/loftd" "$(TARGET)/bin/loftkeeper-restic" "$(TARGET)/share/man/man1/loftd.1"
	rm -f "$(TARGET)/lib/sysusers.d/loftkeeper.conf" $(UNITS:%="$(TARGET)/lib/systemd/system/%")
	rm -f $(SHARED_FILES:%="$(TARGET)/share/loftkeeper/%") "$(TARGET)/share/loftkeeper/client-licences.txt"
	rm -rf "$(TARGET)/share/loftkeeper/client"
	[ ! -d "$(TARGET)/share/loftkeeper" ] || rmdir --ignore-fail-on-non-empty "$(TARGET)/share/loftkeeper"

deb: all | build/packages/deb
	rm -rf build/deb build/loftkeeper_*.deb
	$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=build/deb/source/staged
	cp -R packaging/debian build/deb/source/
	cd build/deb/source && MAKEFLAGS= DEB_BUILD_OPTIONS=noautodbgsym dpkg-buildpackage -b -d --no-sign
	mv build/deb/loftkeeper_*.deb build/

# Tests. All is built first, and then the kinds run side by side, with the longest first so that no
# core is left idle at the end. Each kind's output is printed whole when it ends.

TESTS = test-browser test-socket test-simulation test-fuzz test-unit test-soak test-pace test-client
SIDE_BY_SIDE = --no-print-directory --output-sync=target

test: test-programs
	@$(MAKE) $(SIDE_BY_SIDE) $(TESTS)

check: test-programs | build/packages/lint
	@$(MAKE) $(SIDE_BY_SIDE) $(TESTS) lint

test-unit: build/checked/unit-tests
	$<

NODE_TEST = node --test --test-concurrency=2 --test-reporter=spec

socket_tests = $(1:%=tests/e2e/socket/%.test.mjs)
browser_tests = $(1:%=tests/e2e/browser/%.test.mjs)

# These walk every screen or column, or draw in software, and would take CI past its time.
LONG_TESTS = $(call socket_tests,long-play spoilt-columns) \
	$(call browser_tests,accessibility addresses console habitats lab pets phone rooftop)
SOCKET_TESTS = $(filter-out $(LONG_TESTS),$(sort $(wildcard $(call socket_tests,*))))
BROWSER_TESTS = $(filter-out $(LONG_TESTS),$(sort $(wildcard $(call browser_tests,*))))

# The sanitizers double a test's cost, so they watch those that send bad input or every command.
SANITIZED_SOCKET_TESTS = $(if $(SANITIZED),$(SOCKET_TESTS),$(call socket_tests,bad-loft bad-messages \
	commands console-roles http stalled-readers write-back))

test-socket: build/checked/loftd build/caddy build/promtool all
	LOFTD=$< $(NODE_TEST) $(SANITIZED_SOCKET_TESTS)
	$(if $(SANITIZED),,$(NODE_TEST) $(filter-out $(SANITIZED_SOCKET_TESTS),$(SOCKET_TESTS)))

test-browser: all build/caddy | build/packages/test
	$(NODE_TEST) $(BROWSER_TESTS)

test-long: test-programs
	LOFTD=build/checked/loftd $(NODE_TEST) $(LONG_TESTS)
	@$(MAKE) --no-print-directory test-fuzz REPLAYED_INPUTS='*'

bench: all build/bench-catch_up | build/packages/test
	node tools/bench/features.mjs
	node tools/bench/scene.mjs
	node tools/bench/leaks.mjs
	build/bench-catch_up
	@$(MAKE) --no-print-directory bench-wide
	@$(MAKE) --no-print-directory bench-fairness
	@$(MAKE) --no-print-directory bench-peers
	@$(MAKE) --no-print-directory bench-game
	@$(MAKE) --no-print-directory bench-hour
	@$(MAKE) --no-print-directory bench-slow-disk
	@$(MAKE) --no-print-directory bench-deferral

# The soak, the simulation and the like each have their rules beside their code.
include $(wildcard tests/support/*/rules.mk tests/*/rules.mk tools/*/rules.mk tools/bench/*/rules.mk)

test-programs: build/packages/test $(NODE_MODULES) all build/checked/loftd build/checked/unit-tests \
	build/checked/simulation build/simulation $(FUZZ_TARGETS:%=build/checked/replay-%) $(FUZZ_SEEDS) \
	build/soak build/pace build/caddy build/promtool

# Checks of the code itself.

TIDIED = $(patsubst %.c,build/tidy/%.ok,$(filter %.c,$(C_FILES)))
TIDY_FLAGS = $(LANGUAGE) -Itests -Itools -Itests/unit

build/tidy/%.ok: %.c .clang-tidy | build/packages/lint build/packages/test $(GENERATED)
	@mkdir -p $(@D) && echo "clang-tidy $<"
	@$(CC) $(TIDY_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) 2>/dev/null && touch $@

-include $(TIDIED:.ok=.d)

# The many small runs of clang-tidy come last, where they keep every core busy to the end.
lint: lint-reference lint-web lint-scripts lint-c $(TIDIED)

lint-reference: build/generated/protocol.done
	@for page in $(REFERENCE_PAGES); do \
		diff -u docs/reference/$${page##*/} $$page \
			|| { echo "The reference is not what proto/ gives. Run: make reference"; exit 1; }; \
	done

lint-web: $(CLIENT_TYPES)
	npx biome ci --error-on-warnings
	npx tsc -p client-web
	client-web/scripts/check-layers.sh
	npx tsc -p tools/codegen

lint-scripts: | build/packages/lint
	shellcheck scripts/* client-web/scripts/check-layers.sh .ci/run packaging/debian/postinst packaging/debian/prerm \
		packaging/loftkeeper-restic
	black --check --quiet --line-length 100 $(PYTHON_FOLDERS)
	flake8 --max-line-length 100 --extend-ignore E203 $(PYTHON_FOLDERS)
	mypy --strict --ignore-missing-imports --cache-dir build/mypy $(PYTHON_FOLDERS)

lint-c: | build/packages/lint
	clang-format --dry-run -Werror $(C_FILES)
	scripts/check-layers

format: reference $(NODE_MODULES) | build/packages/lint
	clang-format -i $(C_FILES)
	npx biome check --write
	black --quiet --line-length 100 $(PYTHON_FOLDERS)

clean:
	rm -rf build $(CLIENT_TYPES)
