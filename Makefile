# `make run` and `make test` are all that a newcomer needs; `make help` lists the rest.

GO ?= go
# Without SDL2 and a C compiler everything but the window still builds and is tested.
WINDOW = $(shell sh cmd/ready/packaging/sdl2.sh present && echo 1 || echo 0)
CGO_ENABLED ?= $(WINDOW)
WITH_CGO = CGO_ENABLED=$(CGO_ENABLED)
WINDOWLESS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

.PHONY: run build sdl2 test bench lint generate sources dist clean help

run: sdl2 ## install what is missing, build, and open a window at BASIC's prompt
	CGO_ENABLED=1 $(GO) build -o bin/ready ./cmd/ready
	bin/ready $(or $(ARGS),c64)

build: ## build bin/ready; with the window if SDL2 is installed
	$(WITH_CGO) $(GO) build -o bin/ready ./cmd/ready

sdl2: ## install SDL2's development package if it is missing
	@sh cmd/ready/packaging/sdl2.sh install

test: ## run every test, and say what was skipped
	@$(WITH_CGO) $(GO) run ./tests/internal/runtests -count=1 -timeout=45m ./...

bench: build ## measure speed and memory beside the peers (needs cc65)
	CGO_ENABLED=0 $(GO) run ./tests/bench $(ARGS)

lint: ## run go vet and golangci-lint
	$(WITH_CGO) $(GO) vet ./...
	$(WITH_CGO) golangci-lint run

generate: ## rebuild the ROM images (needs cc65) and the generated code
	CGO_ENABLED=0 $(GO) generate ./...

sources: ## fetch the public programs that some tests run
	@sh tests/sources/fetch.sh

dist: sdl2 ## build the packages into dist; VERSION=1.2.3 names them
	GOFLAGS="$$(go env GOFLAGS) -trimpath" VERSION=$(VERSION) sh cmd/ready/packaging/dist.sh dist $(WINDOWLESS)

clean: ## remove what was built
	rm -rf bin dist

help: ## list these targets
	@sed -n 's/^\([a-z0-9]*\):.*## /\1\t/p' Makefile | expand -t 12
