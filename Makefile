# The front door. Each target first installs what it lacks (tools/need.sh); CMake and Ninja work beneath it.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# Debian's python3-* packages are seen only by this one.
PYTHON ?= /usr/bin/python3
CMAKE_FLAGS ?=
M2PETS_MYSQLD ?= $(abspath $(BUILD))/mysql/bin/mysqld
PREFIX ?= /usr/local
CRASH ?=
SOAK_MINUTES ?= 30
SOAK_PLAYERS ?= 10000
FUZZ_SECONDS ?= 60
FUZZ_TARGETS ?= $$($(BUILD)/fuzz/bin/fuzz)

NEED = @sh tools/need.sh
CONFIGURE = @cmake -S . -G Ninja --log-level=WARNING -DM2PETS_PYTHON=$(PYTHON) $(CMAKE_FLAGS)
PYTHON27 = sh tools/conda.sh $(BUILD) python27 bin/python2.7 python=2.7
NINJA = @ninja -j$(JOBS)
# The programs in a build folder whose names start with a prefix.
programs = $$(ninja -C $(1) -t targets all | sed -n 's|^\(bin/$(2)[^:]*\):.*|\1|p')
# A config that names a database server needs no private one.
PRIVATE_SQL = $(shell grep -Eqs '^[[:space:]]*(host|socket)[[:space:]]*=' var/m2pets.toml || echo mariadb)

.NOTPARALLEL:
.PHONY: install uninstall dist fuzz crashtest test-cluster test-mysql freebsd windows
.PHONY: all run window screenshots test python27 lint bench soak simulate sanitize portable generate clean help

all: ## Build the programs into build/bin
	$(NEED) build console $(PRIVATE_SQL)
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=OFF
	$(NINJA) -C $(BUILD) $(call programs,$(BUILD),m2pets-)

run: all ## Start a server, tour a pet from egg to Heroic, and stay at the prompt
	@exec $(BUILD)/bin/m2pets tour

install: all ## Install under PREFIX (/usr/local), and below DESTDIR if that is set
	@DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(PREFIX:~/%=$(HOME)/%)" --strip
	@echo "Installed. docs/installing.md says how to run m2pets-db as a service."

uninstall: ## Remove that installation; config and data stay
	@sh "$(DESTDIR)$(PREFIX:~/%=$(HOME)/%)/share/m2pets/uninstall.sh"

dist: all ## Pack a tarball and a .deb into build/dist
	$(NEED) dist
	@cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)/dist
	@rm -r $(BUILD)/dist/_CPack_Packages

window: all ## Play with the mouse in the client patch's windows, on a throwaway server
	$(NEED) window
	@exec $(BUILD)/bin/m2pets play --fresh --window

screenshots: all ## Draw every window of the client patch into docs/images
	$(NEED) mariadb window
	@PYTHONPATH=$(BUILD)/share/m2pets/tools:$(BUILD)/share/m2pets/client_patch $(PYTHON) -m m2pets.window.screenshots \
	    docs/images

test: ## Run every test, the end-to-end ones on real processes and MariaDB
	$(NEED) build console mariadb cpp-tests python-tests window report dist
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=ON
	$(NINJA) -C $(BUILD) $(call programs,$(BUILD),m2pets-) $(call programs,$(BUILD),test-)
	$(NINJA) -C $(BUILD) -t cleandead >/dev/null
	@$(PYTHON27) || echo "The client patch's tests on Python 2.7 are skipped."
	@$(PYTHON) tools/run_tests.py --jobs $(JOBS) $(BUILD)

crashtest: ## Kill and freeze real processes under 200 bots, and audit SQL; CRASH=--help lists the options
	$(NEED) build console mariadb cpp-tests
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=ON
	$(NINJA) -C $(BUILD) m2pets-db m2pets-game m2pets-records
	@M2PETS_BUILD=$(BUILD) $(PYTHON) tests/crash/run.py $(CRASH)

test-cluster: ## Kill and freeze db processes and the nodes of a Galera cluster under load
	$(NEED) build console mariadb cpp-tests python-tests cluster
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=ON
	$(NINJA) -C $(BUILD) m2pets-db m2pets-game m2pets-records
	@M2PETS_BUILD=$(BUILD) $(PYTHON) -m pytest -q -s -o 'pythonpath=tests/e2e tests/crash' tests/cluster/faults.py

test-mysql: ## Run the storage tests on MySQL: the mysqld that M2PETS_MYSQLD names, or 8.4 by micromamba
	$(NEED) build console mariadb python-tests
	$(CONFIGURE) -B $(BUILD)
	$(NINJA) -C $(BUILD) m2pets-db m2pets-game
	@test -x "$(M2PETS_MYSQLD)" || sh tools/conda.sh $(BUILD) mysql bin/mysqld mysql-server=8.4
	@M2PETS_BUILD=$(BUILD) M2PETS_MYSQLD="$(M2PETS_MYSQLD)" $(PYTHON) -m pytest -q -n$(JOBS) \
	    $(addprefix tests/e2e/test_,store.py stored_data.py standby.py watching.py sql_settings.py table_faults.py)

python27: ## Install Python 2.7 under build/ with micromamba, for the client patch's tests
	@$(PYTHON27)

lint: ## Check the style and types of all code and tests
	$(NEED) build console cpp-tests linters window report
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=ON
	@sh tools/lint.sh $(BUILD) $(JOBS) $(PYTHON)

bench: ## Measure the hot paths
	$(NEED) build console mariadb cpp-tests bench
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=ON
	$(NINJA) -C $(BUILD) m2pets-db m2pets-support $(call programs,$(BUILD),bench-)
	@$(PYTHON) tests/bench/run.py $(BUILD)

soak: ## Hold SOAK_PLAYERS (10000) on a real db process for SOAK_MINUTES (30), and time their paid actions
	$(NEED) build console mariadb cpp-tests
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=ON
	$(NINJA) -C $(BUILD) m2pets-db bench-db bench-soak
	@$(PYTHON) tests/bench/soak.py $(BUILD) $(SOAK_MINUTES) $(SOAK_PLAYERS)

simulate: ## Inject 100,000 crashes into the simulated server and audit what is left; then plant faults in it
	$(NEED) build console cpp-tests
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=ON
	$(NINJA) -C $(BUILD) m2pets-simulate simulate-planted
	@$(BUILD)/bin/m2pets-simulate
	@$(PYTHON) tests/simulation/plant.py hunt $(BUILD)/bin/simulate-planted --jobs $(JOBS)

# clang compiles them in half the time of g++. Warnings are left to the other builds.
sanitize: ## Run the C++ tests under ASan and UBSan
	$(NEED) build console mariadb cpp-tests fuzz
	$(CONFIGURE) -B $(BUILD)/sanitize -DM2PETS_SANITIZE=ON -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Debug \
	    -DCMAKE_CXX_FLAGS_DEBUG=-g1 -DM2PETS_WERROR=OFF
	$(NINJA) -C $(BUILD)/sanitize $(call programs,$(BUILD)/sanitize,test-)
	@$(PYTHON) tools/run_tests.py --jobs $(JOBS) --cpp-only $(BUILD)/sanitize

fuzz: ## Run each libFuzzer target for FUZZ_SECONDS (60), under ASan and UBSan
	$(NEED) build console cpp-tests fuzz
	$(CONFIGURE) -B $(BUILD)/fuzz -DM2PETS_FUZZ=ON -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Debug \
	    "-DCMAKE_CXX_FLAGS_DEBUG=-O1 -g1"
	$(NINJA) -C $(BUILD)/fuzz fuzz
	@echo $(FUZZ_TARGETS) | xargs -n 1 -P $(JOBS) sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS)

portable: ## Compile what goes into a real game server as it will be there: C++11, 32 bits, no warning
	$(NEED) build multilib
	@sh tools/cross.sh $(BUILD) $(JOBS) linux32

freebsd: ## Compile the module at 32 and 64 bits, and the owner's programs, for FreeBSD with zig
	$(NEED) build
	@sh tools/cross.sh $(BUILD) $(JOBS) freebsd

windows: ## Compile the module and the adapter for Windows with MinGW-w64
	$(NEED) build windows
	@sh tools/cross.sh $(BUILD) $(JOBS) windows

generate: ## Rewrite the Python message tables and docs/protocol.md from the C++ definitions
	$(NEED) build console
	$(CONFIGURE) -B $(BUILD) -DM2PETS_TESTS=OFF
	$(NINJA) -C $(BUILD) m2pets-protocol
	@$(PYTHON) tools/generate.py $(BUILD)/bin/m2pets-protocol

clean: ## Remove the build folder; the server's data in var/ stays
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1 /p' Makefile | while read -r name text; do printf 'make %-12s %s\n' "$$name" "$$text"; done
