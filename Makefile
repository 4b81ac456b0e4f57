# Each target sets up what it needs. See the README for the same steps without make.

PYTHON ?= python3
BIN := .venv/bin
VM_FOLDER ?= /var/tmp/spuddle-vm
WINE_FOLDER ?= /var/tmp/spuddle-wine
# Tests and benchmarks start Python often, and would compile the whole project each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test lint bench kit vm wine

play: .venv/player
	$(BIN)/spuddle sim $(ARGS)

test: .venv/developer
	sh tests/install-tools.sh
	$(BIN)/pytest --numprocesses=3 --maxschedchunk=1 $(ARGS)

lint: .venv/developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	sh tests/scripts/check.sh $(BIN)/python

bench: .venv/developer
	$(BIN)/python -m tests.benchmarks $(PHOTOS)

kit:
	bash hardware/kit/build.sh $(ARGS)

vm: .venv/developer
	sh tests/install-tools.sh debian-archive-keyring dosfstools e2fsprogs mmdebstrap mtools \
		qemu-system-x86 qemu-utils
	$(if $(filter 0,$(shell id -u)),,sudo) $(BIN)/python -B -m tests.vm $(VM_FOLDER) $(ARGS)

wine: .venv/developer
	sh tests/install-tools.sh binutils-mingw-w64-x86-64 wine wine64
	$(BIN)/python -m tests.wine $(WINE_FOLDER)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Spuddle needs Python 3.11 or later" if sys.version_info < (3, 11) else 0)'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh tests/install-tools.sh python3-venv
	$(PYTHON) -m venv .venv

.venv/player: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --prefer-binary --editable .
	@touch $@

.venv/developer: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --prefer-binary --editable '.[dev]'
	@# Tests check our calls against these packages' source, and never import them.
	if [ "$$(uname)" = Linux ]; then $(BIN)/pip install --quiet --no-deps picamera2 lgpio || [ -z "$$CI" ]; fi
	$(BIN)/pip install --quiet --no-deps --ignore-requires-python --target .venv/ledfx ledfx==2.2.1 || [ -z "$$CI" ]
	@touch $@ .venv/player
