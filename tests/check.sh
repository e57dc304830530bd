#!/usr/bin/env bash
# Every linter and test. `./build.sh check` runs it, after getting the tools and building the site.
set -uo pipefail
cd "$(dirname "$0")/.."

# Everything is compiled once, so what would speed up a second time only costs.
export CARGO_INCREMENTAL=0
WASM=(--target wasm32-unknown-unknown)
failed=()

# A failure does not stop the run, so that one run shows them all.
check() {
  echo "==> $*"
  "$@" || failed+=("$*")
}

check cargo fmt --all --check
check cargo clippy --locked --workspace --all-targets -- -D warnings
check cargo clippy --locked --workspace --all-targets "${WASM[@]}" -- -D warnings
for folder in src/scenes/*/; do
  check cargo clippy --locked "${WASM[@]}" --no-default-features --features "$(basename "$folder")" -- -D warnings
done
for manifest in tests/*/peer/Cargo.toml; do
  [ -f "$manifest" ] || continue
  check cargo fmt --check --manifest-path "$manifest"
  check cargo clippy --locked "${WASM[@]}" --manifest-path "$manifest" -- -D warnings
done
check cargo fmt --check --manifest-path site/js/build/bindgen/Cargo.toml
check cargo clippy --locked --manifest-path site/js/build/bindgen/Cargo.toml --target-dir "$GRAVITY_CACHE/bindgen" -- -D warnings
check biome ci --error-on-warnings --colors=off
check tsc

check cargo test --locked --no-fail-fast
# The few tests in wasm are over sooner than the optimiser would be.
check env CHROMEDRIVER="${CHROMEDRIVER:-$(command -v chromedriver)}" WASM_BINDGEN_TEST_TIMEOUT=300 \
  cargo test --locked --no-fail-fast --tests "${WASM[@]}" --config profile.dev.package.gravity-toy.opt-level=0
check node --test --test-concurrency=2 --test-reporter=spec tests/*/*.test.js

if [ ${#failed[@]} -gt 0 ]; then
  printf 'FAILED: %s\n' "${failed[@]}"
  exit 1
fi
echo "All checks passed."
