# The short commands. CMake does the building; docs/develop/building.md explains both.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
DIST ?= dist
FUZZ_SECONDS ?= 30

CONFIGURE = cmake -G Ninja --log-level=WARNING
BUILD = cmake --build build --parallel $(JOBS)
CTEST = ctest --test-dir build --output-on-failure
NODE_MODULES = node_modules/.package-lock.json
VERSION = $(shell sed -n 's/.*define OURO_VERSION "\(.*\)"/\1/p' include/ouro/version.h)
FUZZERS = $(basename $(notdir $(wildcard tests/fuzz/*.c)))

.PHONY: all run play test soak bench fuzz library install install-library site download package
.PHONY: target check lint format clean test-tools test-programs
.NOTPARALLEL:

all: build/build.ninja
	@$(BUILD)

run: setup-run all
	@build/ouro serve --open

play: setup-run all
	@build/ouro

# One place more than there are cores, for the linters: see cmake/tests.cmake.
test: test-programs
	@JOBS=$(JOBS) TIDY_STATES=25000 $(CTEST) --parallel $$(($(JOBS) + 1)) --timeout 600

soak: test-programs
	@JOBS=$(JOBS) OURO_SOAK=1 $(CTEST) --parallel $$(($(JOBS) + 1)) --timeout 1800 -R 'monkey|model_test|backups_test|browser/lab|lab/course|rooms-absence|^lint$$'
	@tools/test-extra.sh sb3

bench: test-tools .venv/ready all
	@$(BUILD) --target all-bench test_programs python
	build/ouro bench
	@for name in $(basename $(wildcard bench/*.c)); do build/$$name || exit; done
	@for script in $(wildcard bench/*.js); do node $$script || exit; done
	@for script in $(wildcard bench/*.py); do PYTHONPATH=build/python .venv/bin/python $$script || exit; done

library:
	@cmake -B build/library -DOURO_LIBRARY_ONLY=ON --log-level=WARNING
	@cmake --build build/library --parallel $(JOBS)

install: all
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"

install-library: library
	@DESTDIR="$(DESTDIR)" cmake --install build/library --prefix "$(PREFIX)"

# SITE_URL is where the site will be, for the links that ouro.html shares. ROOMS_URL is a server
# for its rooms. Both may be left out.
site: setup-run all
	@tools/package/site.sh "$(DIST)/site" "$(SITE_URL)" "$(ROOMS_URL)"

download: setup-package all
	@tools/package/download.sh "$(DIST)" $(VERSION)

package: download .venv/ready
	@tools/package/site.sh build/package/site "$(SITE_URL)" "$(ROOMS_URL)"
	@tools/package/image.sh "$(DIST)" $(VERSION)
	@tools/package/release.sh "$(DIST)" $(VERSION)

# A fuzzer starts from the files in tests/fuzz/<name>/, if there are any.
fuzz: setup-fuzz $(NODE_MODULES)
	@$(CONFIGURE) -B build/clang -DCMAKE_C_COMPILER=clang -DOURO_FUZZ=ON
	@cmake --build build/clang --parallel $(JOBS) --target all-fuzz
	@for name in $(FUZZERS); do \
	    mkdir -p build/corpus/$$name && \
	    build/clang/fuzz/$$name -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/ \
	        -verbosity=0 -print_final_stats=1 build/corpus/$$name \
	        $$(find tests/fuzz -type d -name $$name) || exit; \
	done

target: build/build.ninja
	@$(BUILD) --target $(NAME)

check: build/build.ninja
	@$(BUILD) --target $(subst /,.,$(or $(wildcard $(FILES)),$(error FILES names no test)))

lint: $(NODE_MODULES)
	@JOBS=$(JOBS) tools/lint.sh $(FILES)

format:
	@find $(or $(FILES),bench examples include python src tests tools) -name '*.[ch]' -exec clang-format -i {} +

clean:
	rm -rf build

# Configures again: cmocka may have arrived only now, and from here on a warning is an error.
test-tools: setup-test $(NODE_MODULES)
	@$(CONFIGURE) -B build -DOURO_WERROR=ON

# Python's packages download while the compiler works.
test-programs: test-tools
	@$(MAKE) --silent .venv/ready & $(BUILD) --target all tests; built=$$?; wait $$! && exit $$built

setup-%:
	@sh tools/setup.sh $*

build/build.ninja: | $(NODE_MODULES)
	@$(CONFIGURE) -B build || { echo "If a package is missing, make run installs it." >&2; exit 1; }

$(NODE_MODULES): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

.venv/ready: python/requirements-dev.txt
	@tools/setup-python.sh
