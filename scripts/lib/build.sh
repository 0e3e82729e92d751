# shellcheck shell=bash
# Builds ordo. Sourced; prints to standard error only.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
JOBS=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
# shellcheck disable=SC2034 # for the scripts that source this file
readonly BUILD=$ROOT/build EXIT_MACHINE=4

# build FOLDER TARGET [CMAKE_OPTION...]: shows the compiler's output only where it fails.
build() {
    local folder=$1 target=$2
    shift 2
    mkdir -p "$folder" || return
    [[ -e $folder/libordo_core.a ]] || echo "Building in $folder (about a minute, once)" >&2
    (
        # Two scripts at once take turns.
        if command -v flock >/dev/null; then flock 9; fi
        if [[ $# -gt 0 || ! -e $folder/cmake_install.cmake ]]; then
            cmake -S "$ROOT" -B "$folder" "$@" &>"$folder/build.log" || exit
        fi
        cmake --build "$folder" --target "$target" --parallel "$JOBS" &>"$folder/build.log"
    ) </dev/null 9>"$folder/build.lock" && return
    grep -v -E '^\[ *[0-9]+[%/]' "$folder/build.log" | tail -n 60 >&2
    echo "The build failed. Its output is in $folder/build.log" >&2
    return 1
}
