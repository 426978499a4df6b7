# make test-client  the client's logic in Node, with no browser and no server; ONLY="outbox" runs some

.PHONY: test-client

CLIENT_TESTS = $(if $(ONLY),$(ONLY:%=tests/client/%.test.mjs),$(wildcard tests/client/*.test.mjs))

# Node reads no TypeScript, so each test is bundled with the source that it imports.
test-client: $(NODE_MODULES)
	@rm -rf build/client-tests
	@node_modules/.bin/esbuild $(CLIENT_TESTS) --bundle --platform=node --format=esm \
		--inject:tests/client/support/globals.mjs --sourcemap=inline --sources-content=false \
		--loader:.glb=empty --loader:.glsl=empty \
		--outdir=build/client-tests --out-extension:.js=.mjs --log-level=warning
	node --enable-source-maps --test --test-reporter=spec build/client-tests/*.test.mjs
