#!/usr/bin/env bash
# Builds site/pkg, fetching whatever tools are missing into a cache outside the checkout.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'TEXT'
./build.sh [scene...]        build site/, or only these folders of site/js/scenes
./build.sh quick [scene...]  the same in seconds, with larger and slower scripts
./build.sh serve [port]      build, then serve site/ on 127.0.0.1 (default port 8080)
./build.sh check             build, then run every linter and test
./build.sh test scene        build one scene, then run only its tests
./build.sh reference         write docs/reference from the comments in the source
./build.sh bench [scene...]  build, then run the benchmarks
./build.sh dist              build, then put the whole site in dist/ and the npm tarball beside it
./build.sh release tag       the same, attached to a GitHub release, and on npm if NPM_TOKEN is set
./build.sh exec command...   run a command with the tools on the PATH

With SITE_URL set to the site's address, link previews get their pictures.
TEXT
}

CONDA_RUST=1.96.0
TARGET=wasm32-unknown-unknown
export GRAVITY_CACHE=${GRAVITY_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gravity-toy}
BUILT=${CARGO_TARGET_DIR:-target}
# These would replace the flags in .cargo/config.toml, and so switch SIMD off.
unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
PATH=$PWD/node_modules/.bin:$PATH

has() { command -v "$1" >/dev/null; }

die() {
  echo "build.sh: $*" >&2
  exit 1
}

rust_is_ready() {
  local needed found
  has cargo || return 1
  needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
  found=$(rustc --version | cut -d. -f2)
  [ "${found:-0}" -ge "$needed" ] && [ -d "$(rustc --print target-libdir --target $TARGET)" ]
}

# conda-forge goes first where it is installed: that also works where rustup cannot reach its servers.
get_rust() {
  local prefix=$GRAVITY_CACHE/rust-$CONDA_RUST conda
  rust_is_ready && return
  PATH=$prefix/bin:$PATH
  hash -r
  rust_is_ready && return
  if conda=$(command -v micromamba || command -v mamba || command -v conda); then
    "$conda" create -y -q -p "$prefix" --override-channels -c conda-forge \
      rust=$CONDA_RUST rust-std-$TARGET=$CONDA_RUST >&2
  elif has rustup; then
    rustup target add $TARGET || true
    if ! rust_is_ready; then
      export RUSTUP_TOOLCHAIN=$CONDA_RUST
      rustup toolchain install $CONDA_RUST --target $TARGET --component clippy,rustfmt
    fi
  fi
  hash -r
  rust_is_ready || die "Rust with the $TARGET target is needed. Install rustup or micromamba, then run this again."
}

# A minimal toolchain of rustup's, as in Docker's images, comes without them.
get_linters() {
  { cargo clippy --version && cargo fmt --version; } &>/dev/null || rustup component add clippy rustfmt
}

# Only the tests need the whole CLI. It compiles in the background, as `$RUNNER`.
get_test_runner() {
  local version prefix
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  prefix=$GRAVITY_CACHE/wasm-bindgen-$version
  PATH=$prefix/bin:$PATH
  [ -x "$prefix/bin/wasm-bindgen-test-runner" ] && return
  echo "Compiling wasm-bindgen's test runner. This takes a few minutes, once." >&2
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet wasm-bindgen-cli --version "$version" --locked \
    --debug --bin wasm-bindgen-test-runner --root "$prefix" &
  RUNNER=$!
}

get_node_packages() {
  has npm || die "Node.js 20.19 or newer is needed, with npm."
  # Scripts stay off: `prepare` would run this file again.
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2
}

# Only the tests and benchmarks need these. CHROMIUM, CHROMEDRIVER, FIREFOX and WEBKIT_DRIVER name your own.
get_browsers() {
  local missing=() admin=()
  has "${CHROMIUM:-chromium}" || has chromium-browser || has google-chrome || missing+=(chromium chromium-headless-shell)
  has "${CHROMEDRIVER:-chromedriver}" || missing+=(chromium-driver)
  has "${FIREFOX:-firefox-esr}" || has firefox || missing+=(firefox-esr)
  has "${WEBKIT_DRIVER:-WebKitWebDriver}" || missing+=(webkit2gtk-driver)
  has xvfb-run || missing+=(xvfb xauth)
  # The tests read the clips with ffprobe and ffmpeg.
  { has ffprobe && has ffmpeg; } || missing+=(ffmpeg)
  [ ${#missing[@]} -gt 0 ] || return 0
  has apt-get || die "Install ${missing[*]}, or set CHROMIUM, CHROMEDRIVER, FIREFOX and WEBKIT_DRIVER to their paths."
  echo "Installing ${missing[*]} with apt-get." >&2
  [ "$(id -u)" = 0 ] || admin=(sudo)
  "${admin[@]}" apt-get update -qq
  "${admin[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

bindgen() {
  cargo "$1" --quiet --locked --manifest-path site/js/build/bindgen/Cargo.toml \
    --target-dir "$GRAVITY_CACHE/bindgen" "${@:2}"
}

compile() {
  local scene=$1 profile=release output=gravity_module
  local command=(build --package gravity-module --features "gravity-toy/$scene")
  [ "$scene" != toy ] || profile=toy
  if [ -n "${QUICK:-}" ]; then
    # The library itself: without link-time optimisation, a crate around it would lose some of its types.
    profile=quick output=gravity_toy
    command=(rustc --lib --crate-type cdylib --no-default-features --features "$scene")
  fi
  # Panic messages name source files, and should not give away the builder's folders.
  cargo fetch --quiet --locked --target $TARGET
  local sources=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/) remap
  remap=$(printf "'--remap-path-prefix=%s='," "${sources[@]}")
  cargo "${command[@]}" --quiet --locked --profile $profile --target $TARGET \
    --config "target.$TARGET.rustflags=[$remap]"
  mkdir -p "$BUILT/bindings"
  cp "$BUILT/$TARGET/$profile/$output.wasm" "$BUILT/bindings/$scene.raw.wasm"
}

package() {
  bindgen run -- "$BUILT/bindings/$1.raw.wasm" "$BUILT/bindings" "$1"
  [[ $1 != @(toy|orbits) || -n ${QUICK:-} ]] || node site/js/build/trim.js "$BUILT/bindings/$1" "$1"
  node site/js/build/shrink.js "$BUILT/bindings/$1" "$1"
  node site/js/build/properties.js "$1"
  node site/js/build/bundle.js "$1"
}

# A scene is packaged while the next one compiles.
build() {
  local scene packaging=
  [ $# -gt 0 ] || set -- "${SCENES[@]}"
  for scene in "$@"; do
    [ -d "site/js/scenes/$scene" ] || { usage >&2 && die "unknown scene or command: $scene"; }
    compile "$scene"
    [ -z "$packaging" ] || wait "$packaging"
    wait_for_tools
    package "$scene" &
    packaging=$!
  done
  wait "$packaging"
  tsc --noCheck &
  node site/js/build/bundle.js
  node site/js/build/pages.js
  wait $!
}

dist() {
  unset QUICK
  # Nothing that an earlier build left may be published.
  rm -rf site/pkg
  # The address goes into the copies, so that the checkout stays as it is.
  SITE_URL='' build
  node site/js/build/dist.js
}

# Running it again for the same tag replaces the files, so a run that failed halfway can be repeated.
release() {
  local tag=${1:-} version scratch registry
  version=$(node -p 'require("./package.json").version')
  [ "$tag" = "v$version" ] || die "package.json has version $version, so the tag must be v$version."
  { has gh && has zip; } || die "A release needs zip, and GitHub's gh."
  # The build runs other people's code, which has no business with the tokens.
  env -u GH_TOKEN -u NPM_TOKEN ./build.sh dist
  scratch=$(mktemp -d)
  (cd dist && zip -qr "$scratch/gravity-toy-site-$version.zip" .)
  gh release view "$tag" &>/dev/null || gh release create "$tag" --verify-tag --notes "CHANGELOG.md says what is new."
  gh release upload "$tag" --clobber "$scratch"/*.zip dist/pkg/*.iife.js "gravity-toy-$version.tgz"
  if [ -n "${NPM_TOKEN:-}" ]; then
    registry=$(npm config get registry)
    # npm fills in the token itself, so that it is in no file and on no command line.
    echo "${registry#*:}:_authToken=\${NPM_TOKEN}" >"$scratch/npmrc"
    npm publish "./gravity-toy-$version.tgz" --registry "$registry" --userconfig "$scratch/npmrc"
  fi
  rm -r "$scratch"
}

wait_for_tools() {
  local tool
  for tool in $TOOLS; do wait "$tool"; done
  TOOLS=
}

case ${1:-} in
  -h | --help | help) usage; exit ;;
  release) release "${@:2}"; exit ;;
esac
# The folders of site/js/scenes are the list of scenes.
read -ra SCENES <<<"$(cd site/js/scenes && echo *)"
get_node_packages &
TOOLS=$!
get_rust
bindgen build &
TOOLS+=" $!"

case ${1:-} in
  serve)
    build toy
    node site/js/build/serve.js "${2:-8080}" &
    server=$!
    trap 'kill $server 2>/dev/null' EXIT
    build
    echo "Every page is built."
    wait $server
    ;;
  check)
    get_linters
    get_test_runner
    get_browsers
    build
    [ -z "${RUNNER:-}" ] || wait "$RUNNER"
    exec tests/check.sh
    ;;
  test)
    get_browsers
    build "${2:?name a scene}"
    cargo test --locked --no-default-features --features "$2" --test "$2"
    exec node --test --test-reporter=spec "tests/$2"/*.test.js
    ;;
  reference)
    build
    exec node site/js/build/reference.js
    ;;
  bench)
    get_browsers
    [ $# -gt 1 ] || set -- bench "${SCENES[@]}"
    build "${@:2}"
    exec node tests/bench/run.js "${@:2}"
    ;;
  exec)
    wait_for_tools
    PATH=$(printf '%s:' "$GRAVITY_CACHE"/wasm-bindgen-*/bin)$PATH exec "${@:2}"
    ;;
  quick) QUICK=1 build "${@:2}" ;;
  dist) dist ;;
  *) build "$@" ;;
esac
