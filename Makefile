# Each target does its own set-up. CMake does the building.

BUILD ?= build
# The system's, because that is the one that its pytest and PyYAML packages are for.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
TOOLS := $(BUILD)/tools/bin
RELEASE_TOOLS := $(BUILD)/release/tools/bin
PACKAGE_TESTS ?= tests/release
CMAKE_FLAGS ?=
CORPUS ?= ../shared
# Files compiled together. Few make an edit quick to rebuild; many make a whole build quick.
BATCH ?= 12
CONFIGURE = cmake -S . -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=$(BATCH) $(CMAKE_FLAGS) \
	-DCMAKE_CXX_COMPILER_LAUNCHER="$$(command -v ccache)" --log-level=WARNING
SANITIZED := -DTENSORDOCTOR_SANITIZE=address,undefined -DCMAKE_BUILD_TYPE=None
MINGW_HEADERS := /usr/lib/gcc/x86_64-w64-mingw32/*-posix/include/c++
SOURCES = find base cli facts pipeline probes rules tests tools -name '*.[ch]pp'

.PHONY: all tools run test sanitize golden style tidy lint format lab package test-wheel test-package fuzz bench score history docs clean
.NOTPARALLEL:

# The build talks on standard error, so that `make -s run ARGS='--format json'` prints only the report.
all:
	@packaging/setup.sh build
	@$(CONFIGURE) -B $(BUILD) -DTENSORDOCTOR_TESTS=OFF >&2
	@cmake --build $(BUILD) >&2

run: all
	@$(BUILD)/tensordoctor $(ARGS)

test:
	@packaging/setup.sh build test
	@$(CONFIGURE) -B $(BUILD) -DTENSORDOCTOR_TESTS=ON
	@cmake --build $(BUILD)
	PATH="$$PATH:$(abspath $(TOOLS))" ctest --test-dir $(BUILD) --verbose

sanitize:
	$(MAKE) test BUILD=$(BUILD)/sanitize BATCH=36 CMAKE_FLAGS="$(CMAKE_FLAGS) $(SANITIZED)"

golden: all
	@packaging/setup.sh test
	TENSORDOCTOR_BUILD=$(BUILD) $(PYTHON) -m pytest -q tests/cli/test_golden.py --update-golden

$(TOOLS)/ruff: packaging/tools.txt
	@packaging/setup.sh tools
	$(PYTHON) -m venv --system-site-packages $(BUILD)/tools
	$(TOOLS)/pip install -q --ignore-installed -r $<
	@touch $@

# The linters, and the installers whose tests are skipped without them. These need a package index.
tools: $(TOOLS)/ruff

lint: style tidy

style: $(TOOLS)/ruff
	@packaging/setup.sh lint
	$(SOURCES) | xargs clang-format --dry-run --Werror
	shellcheck .ci/run packaging/*.sh packaging/*/*.sh
	$(TOOLS)/ruff check .
	$(TOOLS)/ruff format --check .
	$(TOOLS)/mypy

# clang-tidy reads the unity files, which parse the library headers a tenth as often.
tidy: BATCH = 36
tidy:
	@packaging/setup.sh build test lint windows
	@$(CONFIGURE) -B $(BUILD)/lint -DTENSORDOCTOR_TESTS=ON
	run-clang-tidy -quiet -extra-arg=-Wno-unknown-warning-option -p $(BUILD)/lint '^(?!.*/embedded_)' >$(BUILD)/lint/report.txt 2>&1 \
		|| { grep -v 'warnings generated' $(BUILD)/lint/report.txt; false; }
	printf '#include "%s"\n' probes/host/windows/*.cpp >$(BUILD)/lint/windows.cpp
	clang-tidy -quiet --config-file=.clang-tidy $(BUILD)/lint/windows.cpp -- --target=x86_64-w64-mingw32 -std=c++20 -I. \
		-isystem $(MINGW_HEADERS) -isystem $(MINGW_HEADERS)/x86_64-* -idirafter /usr/include -DNOMINMAX -DWIN32_LEAN_AND_MEAN

format: $(TOOLS)/ruff
	$(SOURCES) | xargs clang-format -i
	$(TOOLS)/ruff format .

lab: all $(TOOLS)/ruff
	@packaging/setup.sh test
	PATH="$$PATH:$(abspath $(TOOLS))" $(PYTHON) tests/lab/run.py --doctor $(BUILD)/tensordoctor $(LAB)
	PATH="$$PATH:$(abspath $(TOOLS))" $(TOOLS)/python -B tests/lab/lock_oracle.py --doctor $(BUILD)/tensordoctor $(filter --light,$(LAB))
	$(TOOLS)/python -B tests/lab/declared_oracle.py --doctor $(BUILD)/tensordoctor $(if $(filter --light,$(LAB)),--seeds 0 4)

$(RELEASE_TOOLS)/auditwheel: packaging/release/tools.txt
	@packaging/setup.sh tools
	$(PYTHON) -m venv $(BUILD)/release/tools
	$(RELEASE_TOOLS)/pip install -q -r $<
	@touch $@

package: all $(RELEASE_TOOLS)/auditwheel
	@packaging/setup.sh test package $(if $(filter all windows%,$(TARGETS)),windows)
	packaging/release/sources.sh $(BUILD)/release/sources
	$(RELEASE_TOOLS)/python -B packaging/release/build.py --build $(BUILD) $(TARGETS)

# The wheel that `pip install .` makes, from the objects that are built already.
test-wheel: all $(RELEASE_TOOLS)/auditwheel
	rm -f dist/*linux*.whl
	$(RELEASE_TOOLS)/python -m build --wheel --no-isolation -Cbuild-dir=$(BUILD)
	@cmake -B $(BUILD) -U 'SKBUILD*' --log-level=WARNING
	$(RELEASE_TOOLS)/python -m pytest -q tests/release/test_native.py

test-package: package
	@packaging/setup.sh package $(if $(filter all windows%,$(TARGETS)),wine) $(if $(filter all linux-aarch64,$(TARGETS)),arm)
	TENSORDOCTOR_BUILD=$(BUILD) $(RELEASE_TOOLS)/python -m pytest -q -rs $(PACKAGE_TESTS)

fuzz:
	@packaging/setup.sh build test fuzz
	@CXX=clang++ $(CONFIGURE) -B $(BUILD)/fuzz -DTENSORDOCTOR_FUZZ=ON $(SANITIZED)
	@cmake --build $(BUILD)/fuzz --target fuzz
	$(PYTHON) tests/fuzz/run.py $(BUILD)/fuzz/tests/fuzz $(FUZZ)

bench: all $(TOOLS)/ruff
	@packaging/setup.sh bench
	PATH="$$PATH:$(abspath $(TOOLS))" $(PYTHON) tests/bench/run.py --doctor $(BUILD)/tensordoctor --folder $(BUILD)/bench $(BENCH)

score: all
	$(PYTHON) -B tests/scores.py $(BUILD)/tensordoctor $(CORPUS)

history: all
	@packaging/setup.sh test
	@cmake --build $(BUILD) --target survey-release
	$(PYTHON) -B tools/name_history.py --survey $(BUILD)/rules/survey-release --cache $(BUILD)/history $(HISTORY)

docs: all
	$(PYTHON) tools/rule_edition.py
	$(BUILD)/tensordoctor rules list --format json | $(PYTHON) tools/rule_index.py >docs/rules.md

clean:
	rm -rf $(BUILD) dist
