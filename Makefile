# Each target first installs the Debian packages that it lacks. ARGS goes to the command that it ends with.

.PHONY: run test soak sanitize lint bench hot-symbols

# Opens the gallery or, with no display, saves a picture of it.
run:
	@scripts/install-packages build
	swift build --configuration release --product Gallery
	@scripts/show-program .build/release/Gallery $(ARGS)

test:
	@scripts/install-packages build test
	swift test $(ARGS)

# Tests need a release build of their own, which lets them see inside modules.
soak:
	@scripts/install-packages build test
	CASEMENT_SOAK=$${CASEMENT_SOAK:-100000} swift test --configuration release -Xswiftc -enable-testing \
		--scratch-path .build/soak --filter '^Robustness\.(Soak|BadValue|Fuzz)' $(ARGS)

SANITIZED = ASAN_OPTIONS=detect_leaks=$(1):malloc_context_size=6:detect_stack_use_after_return=0 \
	LSAN_OPTIONS=suppressions=$(CURDIR)/Tests/leak-suppressions.txt:print_suppressions=0 \
	swift test --sanitize address --scratch-path .build/sanitize
LEAK_CHECKED = '^(Robustness|Desktop)\.'

# Every test under AddressSanitizer, and those that run whole programs with leak detection too.
sanitize:
	@scripts/install-packages build test
	$(call SANITIZED,0) --skip $(LEAK_CHECKED) $(ARGS)
	$(call SANITIZED,1) --filter $(LEAK_CHECKED) $(ARGS)

lint:
	@scripts/install-packages build lint
	@scripts/lint

# The static build has a folder of its own, so that it and `make run` do not undo each other's work.
STATIC = --configuration release --static-swift-stdlib --scratch-path .build/static $(shell scripts/ship/link-flags)

bench:
	@scripts/install-packages build bench
	swift build $(STATIC) --product BenchmarkScenes
	swift build $(STATIC) --product BenchmarkWorkloads
	swift build --configuration release --product BenchmarkScenes
	Tests/Benchmarks/run --program .build/static/release/BenchmarkScenes --dynamic .build/release/BenchmarkScenes $(ARGS)
	Tests/Benchmarks/count-layout .build/static/release/BenchmarkWorkloads
	.build/static/release/BenchmarkWorkloads

# Brings the order of a shipped program's functions up to date. The programs are removed, to be linked again in it.
hot-symbols:
	@scripts/install-packages build bench screenshot
	swift build $(STATIC) --product BenchmarkScenes
	swift build $(STATIC) --product Gallery
	xvfb-run -a -s '-screen 0 1600x1000x24' scripts/ship/find-hot-symbols .build/static/release >.build/found-symbols
	mv .build/found-symbols scripts/ship/hot-symbols.txt
	rm -f .build/static/release/Benchmark[SW]*s .build/static/release/Gallery
