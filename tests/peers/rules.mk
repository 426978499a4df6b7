# The benchmark's references. Only it installs their packages.

PEER_PACKAGES = tests/peers/node_modules/better-sqlite3/build/Release/better_sqlite3.node

# better-sqlite3 is compiled against the headers that came with Node, so nothing else is downloaded.
$(PEER_PACKAGES): tests/peers/package-lock.json | build/packages/peers
	@echo "Installing the references' packages, and compiling SQLite for them"
	cd tests/peers && npm ci --no-audit --no-fund --ignore-scripts
	cd tests/peers/node_modules/better-sqlite3 && MAKEFLAGS=-s CXXFLAGS=-w npm run build-release -- \
		--nodedir="$$(node -p 'path.resolve(process.execPath, "../..")')" --jobs=max --silent

build/realms/%.peers: build/realms/%.roster build/realms/%.states tests/peers/seed.mjs \
		tests/peers/fields.mjs | $(PEER_PACKAGES)
	@rm -f $@ && echo "Making the references' copy of $*"
	@node tests/peers/seed.mjs $(wordlist 1,2,$^) $@
