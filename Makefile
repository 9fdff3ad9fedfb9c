# make run      serve the page on loopback (needs only Node)
# make site     write dist/site, ready to upload
# make install  install the C library under PREFIX (needs no Node); make uninstall removes it
# make losing   build build/losing, which prints the losing positions
# make test     compile the C afresh, and test that build
# make lint     Biome, tsc, clang-format and clang-tidy
# make format   apply the formatters
# make wasm     regenerate src/lib/wasm-binary.js after a change to src/core
# make bench    the benchmark; LONG=1 adds the rows that take minutes, and FAR=1 solves 2^36
# After a change to packaging, run `make test-packaging`, which tries every package manager and host.
# .ci/run runs the other targets too; docs/architecture.md says what each of them tests.

TOOL = node src/build/tools.js
INSTALL = node src/build/dependencies.js
BIOME = tests/node_modules/.bin/biome
COMPILERS = web/practice/compilers
C_FILES = $(wildcard src/core/*.[ch] tests/c/*.[ch] tests/bench/*.c examples/*.c)
# Tests run in a copy of the project that holds the fresh build, so the work tree stays as it is.
STAGE = build/stage
copy-to = rm -rf $1 && mkdir -p $1 && \
	tar cf - --exclude=node_modules src web tests docs examples Makefile *.json *.md LICENSE .gitignore | tar xf - -C $1 && \
	for folder in . tests $(COMPILERS); do ln -s "$$PWD/$$folder/node_modules" $1/$$folder; done
FILES_AT_ONCE = 2
NODE_TEST = --test --test-concurrency=$(FILES_AT_ONCE) --test-reporter=spec
# Files that run in one process share what takes seconds to set up, such as a browser. It needs Node 24.
IN_ONE_PROCESS = "$$($(TOOL) current-node)" --test --test-isolation=none --test-reporter=spec
# The browser tests that `make test` leaves to `make test-browser`, so as to stay at a few minutes.
LONG_WALKS = $(filter-out %/page.test.js,$(wildcard tests/browser/*.test.js)) \
	tests/languages/add-ons.test.js tests/languages/site.test.js tests/languages/walk.test.js \
	tests/course/walk.test.js
# These need a compiler for every language.
LISTING_TESTS = tests/listings/answers.test.js tests/listings/check.test.js
# Where browsers differ: painting and history, focus, layout, very tall grids, other documents and
# security policies.
FIREFOX_TESTS = $(patsubst %,tests/browser/%.test.js,page keys phone large guest security)
# Each browser has its own workers, WebAssembly, sandbox and files.
FIREFOX_PAGES = tests/check/practice.test.js tests/check/clang.test.js tests/check/isolation.practice.js \
	tests/teach/quiz.teach.js
# Where versions of Node differ: timers, memory, errors, streams and flags. The kernels are the same.
CURRENT_NODE_TESTS = $(patsubst %,tests/lib/%.test.js,async memory errors) tests/cli/*.test.js
EMSCRIPTEN = emcc

.PHONY: install uninstall library losing run site test test-browser lint format wasm bench stage \
	prepare prepare-packaging site-dependencies test-dependencies hosts-dependencies install-dependencies \
	conda-tools system-tools site-generators \
	test-packaging test-hosts test-install test-firefox test-webkit test-least-node test-current-node \
	test-listings test-check test-practice check-wasm

run:
	@npm start --silent

library:
	@$(MAKE) -C src/core

install uninstall:
	@$(MAKE) -C src/core $@

losing: library
	$(CC) -O2 -Isrc/core examples/losing.c build/library/libstonegame.a -pthread -o build/losing

site-dependencies:
	@$(INSTALL) . $(COMPILERS)

# The link lets every test import these. A manifest in tests/ itself would put the tests outside
# the package, where they could not import it by its name.
test-dependencies: site-dependencies
	@$(INSTALL) tests/tools
	@test -L tests/node_modules || ln -s tools/node_modules tests/node_modules

hosts-dependencies install-dependencies:
	@$(INSTALL) tests/$(@:-dependencies=)

conda-tools system-tools:
	@$(TOOL) from-$(@:-tools=) > /dev/null

# After the other tools, so that only one conda runs at a time.
site-generators: conda-tools
	@$(TOOL) site-generators > /dev/null

# Each target installs what it lacks, so targets can run side by side only after these.
prepare: system-tools conda-tools test-dependencies
prepare-packaging: hosts-dependencies site-generators install-dependencies

site: site-dependencies
	@node src/build/dist.js

stage: test-dependencies
	$(call copy-to,$(STAGE))
	cp src/lib/wasm-binary.js $(STAGE)/committed-wasm-binary.js
	node src/build/wasm-module.js $(EMSCRIPTEN) > $(STAGE)/src/lib/wasm-binary.js
	node $(STAGE)/src/build/dist.js

test: stage
	@$(TOOL) cc python chromium rsvg-convert > /dev/null
	cd $(STAGE) && node $(NODE_TEST) $(filter-out $(LONG_WALKS) $(LISTING_TESTS),$(wildcard tests/*/*.test.js))

test-browser: stage
	@$(TOOL) chromium cjk-fonts current-node > /dev/null
	cd $(STAGE) && $(IN_ONE_PROCESS) $(LONG_WALKS)

test-firefox: stage
	@$(TOOL) firefox current-node > /dev/null
	cd $(STAGE) && BROWSER_NAME=firefox $(IN_ONE_PROCESS) $(FIREFOX_TESTS)
	cd $(STAGE) && BROWSER_NAME=firefox node $(NODE_TEST) $(FIREFOX_PAGES)

test-webkit: stage
	@$(TOOL) webkit-driver xvfb > /dev/null
	cd $(STAGE) && node $(NODE_TEST) tests/webkit/*.webkit.js

# The tests themselves need a later Node than the product, so this runs the manual's examples.
test-least-node: test-dependencies
	$(call copy-to,build/least-node)
	node=$$($(TOOL) least-node) && PATH=$$(dirname "$$node"):$$PATH && node --version && \
		cd build/least-node && node src/build/dist.js && node --test --test-reporter=spec tests/package/manual.test.js

test-current-node: stage
	node=$$($(TOOL) current-node) && cd $(STAGE) && "$$node" --version && \
		"$$node" $(NODE_TEST) $(CURRENT_NODE_TESTS) tests/check/languages.test.js

test-listings: test-dependencies
	@$(TOOL) cc c++ python javac > /dev/null
	node $(NODE_TEST) $(LISTING_TESTS)

test-check: stage
	@$(TOOL) cc c++ python javac clang newest-javac > /dev/null
	cd $(STAGE) && node $(NODE_TEST) tests/c/*.check.js tests/check/*.check.js

test-practice: stage
	@$(TOOL) chromium cjk-fonts > /dev/null
	cd $(STAGE) && node $(NODE_TEST) tests/check/*.practice.js tests/teach/*.teach.js

test-hosts: site test-dependencies hosts-dependencies
	@$(TOOL) chromium current-node site-generators > /dev/null
	$(IN_ONE_PROCESS) tests/hosts/*.host.js

test-install: install-dependencies
	@$(TOOL) current-node > /dev/null
	node $(NODE_TEST) tests/install/*.install.js

# The fingerprint is taken first, so that it does not vouch for a change made while the tests ran.
test-packaging:
	fingerprint=$$(node tests/packaging/fingerprint.js) && $(MAKE) test-install test-hosts && \
		echo "$$fingerprint" > tests/packaging/passed.txt

check-wasm: EMSCRIPTEN = pinned-emcc
check-wasm: stage
	cmp $(STAGE)/src/lib/wasm-binary.js src/lib/wasm-binary.js

wasm:
	@mkdir -p build
	node src/build/wasm-module.js pinned-emcc > build/wasm-binary.js
	mv build/wasm-binary.js src/lib/wasm-binary.js

# clang-tidy gets one file at a time. Given several, it now and then reports faults that are not there.
lint: test-dependencies
	$(BIOME) check --error-on-warnings
	npx tsc
	format=$$($(TOOL) clang-format) && "$$format" --dry-run --Werror $(C_FILES)
	tidy=$$($(TOOL) clang-tidy) && echo $(filter %.c,$(C_FILES)) | \
		xargs -n 1 sh -c '"$$0" --quiet "$$1" -- -std=c11 -Isrc/core' "$$tidy"

format: test-dependencies
	format=$$($(TOOL) clang-format) && "$$format" -i $(C_FILES)
	$(BIOME) check --write

bench: stage
	@node $(STAGE)/tests/bench/run.js $(if $(LONG),--long)
	$(if $(LONG)$(FAR),@node $(STAGE)/tests/bench/native.js $(if $(FAR),--far))
	@node $(STAGE)/tests/bench/check.js
	@node $(STAGE)/tests/bench/practice.js
	@node $(STAGE)/tests/bench/teach-links.js
	@node $(STAGE)/tests/bench/teach.js
	$(if $(LONG),@node $(STAGE)/tests/bench/teach.js --long)
	@node $(STAGE)/tests/bench/commands.js
	@node $(STAGE)/tests/bench/page.js
