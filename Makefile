# The short commands. CMake does the building; docs/building.md explains both.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS ?= 30
CONFIGURE = cmake -G Ninja -DOURO_WERROR=ON --log-level=WARNING
BUILD = cmake --build build --parallel $(JOBS)

.PHONY: all target check test lint format bench fuzz clean

all: build/build.ninja
	@$(BUILD)

target: build/build.ninja
	@$(BUILD) --target $(NAME)

check: build/build.ninja
	@$(BUILD) --target $(subst /,.,$(wildcard $(FILES)))

test: all lint
	@$(BUILD) --target tests
	ctest --test-dir build --parallel $(JOBS) --output-on-failure --timeout 300

format:
	clang-format -i $$(git ls-files -co --exclude-standard -- $(FILES) | grep "\.[ch]$$")

lint: node_modules/.package-lock.json
	@JOBS=$(JOBS) tools/lint.sh $(FILES)

bench: all
	@$(BUILD) --target all-bench
	build/ouro bench
	@for name in $(basename $(wildcard bench/*.c)); do build/$$name || exit; done
	@for script in $(wildcard bench/*.js); do node $$script || exit; done

clean:
	rm -rf build

build/build.ninja: | node_modules/.package-lock.json
	$(CONFIGURE) -B build

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
