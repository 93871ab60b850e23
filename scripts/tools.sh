# shellcheck shell=bash
# Shared by the scripts: goes to the repository's root, and finds or installs outside programs.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
TARGET="${CARGO_TARGET_DIR:-$PWD/target}"

missing() {
    printf 'error: %s is missing\nhint: %s\n' "$1" "$2" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

# system_install DEBIAN_PACKAGE HOMEBREW_PACKAGE. Where Debian and Ubuntu differ, the first is "ONE | OTHER".
# The caller looks for the program afterwards, and says what to do if it is still missing.
system_install() {
    if has apt-get; then
        local as_root=()
        if [ "$(id -u)" != 0 ]; then as_root=(sudo); fi
        echo "Installing $1"
        "${as_root[@]}" sh -c "apt-get update -qq &&
            DEBIAN_FRONTEND=noninteractive apt-get satisfy -qq -y --no-install-recommends '$1'" >/dev/null || true
    elif has brew; then
        brew install "$2" || true
    fi
}

# missing_package PROGRAM DEBIAN_PACKAGE HOMEBREW_PACKAGE
missing_package() { missing "$1" "install the package ${2// | / or } (Debian) or $3 (Homebrew), then run this again"; }

# need PROGRAM DEBIAN_PACKAGE HOMEBREW_PACKAGE
need() {
    has "$1" || system_install "$2" "$3"
    has "$1" || missing_package "$@"
}

# first_program NAME…, which prints the path of the first that is on PATH or among a Mac's applications.
first_program() {
    local name path
    for name; do
        for path in "$name" {"$HOME",}"/Applications/$name.app/Contents/MacOS/$name"; do
            command -v "$path" && return
        done
    done
    return 1
}

# need_one_of SETTING DEBIAN_PACKAGE HOMEBREW_PACKAGE NAME…, for a program that has several names. Unless the
# setting already has a path, it gets the program's.
need_one_of() {
    local path="${!1:-}"
    if [ -z "$path" ]; then
        first_program "${@:4}" >/dev/null || system_install "$2" "$3"
        path="$(first_program "${@:4}")" || missing_package "$4" "$2" "$3"
    fi
    export "$1=$path"
}

# conda_install PREFIX PACKAGE…, with whichever installer there is.
conda_install() {
    local installer
    for installer in micromamba mamba conda; do
        if has "$installer"; then
            echo "Installing ${*:2} into .tools"
            "$installer" create --quiet --yes --prefix "$1" --override-channels -c conda-forge "${@:2}" >/dev/null && return
        fi
    done
    return 0
}

# need_from_conda PROGRAM PACKAGE HOME_PAGE, for what Debian lacks. It goes into .tools.
need_from_conda() {
    local prefix="$PWD/.tools/$1"
    PATH="$PATH:$prefix/bin"
    has "$1" || conda_install "$prefix" "$2"
    has "$1" || missing "$1" "install it from $3 and put it on PATH, or install micromamba and run this again"
}

need_rust() { has cargo || missing cargo "install Rust from https://rustup.rs"; }

# A cargo that can build for browsers, named in WASM_CARGO. Where rustup cannot add that target, a
# whole toolchain from conda-forge goes into .tools.
need_rust_for_wasm() {
    local target=wasm32-unknown-unknown prefix="$PWD/.tools/rust-wasm" version=1.94.0
    need_rust
    export WASM_CARGO=cargo
    if [ -d "$(rustc --print target-libdir --target $target)" ]; then return; fi
    if [ ! -d "$prefix" ] && has rustup && rustup target add $target; then return; fi
    [ -d "$prefix" ] || conda_install "$prefix" "rust=$version" "rust-std-$target=$version"
    [ -d "$prefix" ] || missing "Rust's target $target" "run: rustup target add $target"
    WASM_CARGO="$prefix/bin/cargo"
    export RUSTC="$prefix/bin/rustc"
}

# need_from_crates PROGRAM VERSION, for a tool whose output depends on its version. It goes into .tools.
need_from_crates() {
    local prefix="$PWD/.tools/$1"
    PATH="$prefix/bin:$PATH"
    cargo install --quiet --debug --locked --root "$prefix" --version "$2" "$1"
}

# Chromium or Chrome, named in CHROMIUM, and the npm packages that drive it. Homebrew offers only Chrome.
need_browser() {
    need_one_of CHROMIUM 'chromium | chromium-browser' google-chrome chromium chromium-browser google-chrome 'Google Chrome'
    need_node
}

need_node() {
    need node nodejs node
    need npm npm node
    if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then npm ci --no-audit --no-fund; fi
}

# Firefox, named in FIREFOX.
need_firefox() { need_one_of FIREFOX 'firefox-esr | firefox' firefox firefox firefox-esr; }

# Builds the static site, and names its folder in SITE.
build_site() {
    scripts/site
    export SITE="$TARGET/site"
}

# Builds the optimized binary, and names it in FROGSWAP.
build_release() {
    need_rust
    cargo build --release --locked
    export FROGSWAP="$TARGET/release/frogswap"
}

# Builds the unoptimized binary, which makes the same files, and names it in FROGSWAP.
build_debug() {
    need_rust
    cargo build --locked
    export FROGSWAP="$TARGET/debug/frogswap"
}
