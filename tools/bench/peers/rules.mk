# The benchmark's references. Only it installs their packages.

PEER_PACKAGES = tools/bench/peers/node_modules/better-sqlite3/build/Release/better_sqlite3.node

# better-sqlite3 is compiled against the headers that came with Node, so nothing else is downloaded.
$(PEER_PACKAGES): tools/bench/peers/package-lock.json | build/packages/peers
	@echo "Installing the references' packages, and compiling SQLite for them"
	cd tools/bench/peers && npm ci --no-audit --no-fund --ignore-scripts
	cd tools/bench/peers/node_modules/better-sqlite3 && MAKEFLAGS=-s CXXFLAGS=-w npm run build-release -- \
		--nodedir="$$(node -p 'path.resolve(process.execPath, "../..")')" --jobs=max --silent

build/realms/%.peers: build/realms/%.roster build/realms/%.states tools/bench/peers/seed.mjs \
		tools/bench/peers/fields.mjs | $(PEER_PACKAGES)
	@rm -f $@ && echo "Making the references' copy of $*"
	@node tools/bench/peers/seed.mjs $(wordlist 1,2,$^) $@
