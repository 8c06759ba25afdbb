# What the other scripts share. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${HOUGHLENS_PRESET:-release}
build=$root/build/$preset

# Installs those of the named Debian packages that are missing. Elsewhere it leaves them to the user.
need() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_build_packages() {
    need g++ cmake ninja-build libgl-dev fonts-dejavu-core \
        qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-image-formats-plugins qt6-qpa-plugins \
        qt6-translations-l10n fonts-wqy-microhei \
        libopencv-core-dev libopencv-imgproc-dev libeigen3-dev libhwy-dev libtbb-dev zlib1g-dev \
        libcli11-dev nlohmann-json3-dev libpugixml-dev libssl-dev libtiff-dev libxxhash-dev libcsv-dev libsqlite3-dev libyaml-cpp-dev librapidcheck-dev libbenchmark-dev
}

# Builds the named targets, or all. Standard output stays free for the program.
build_targets() {
    need_build_packages
    [[ $preset != @(asan|ubsan|sanitize|fuzz) ]] || need clang-16 libclang-rt-16-dev llvm-16
    [[ -f $build/build.ninja ]] || cmake -S "$root" --preset "$preset" >&2
    cmake --build "$build" ${1:+--target "$@"} >&2
}

# The real data, if it lies beside the checkout and no other directory is named.
if [[ -z ${HOUGHLENS_DATA+set} && -d $root/../shared/data ]]; then
    HOUGHLENS_DATA=$(cd "$root/../shared/data" && pwd)
    export HOUGHLENS_DATA
fi

# Installs Python packages into build/venv, which also sees the system's. Arguments go to pip.
venv=$root/build/venv
need_python_packages() {
    need python3-venv
    [[ -x $venv/bin/pip ]] || /usr/bin/python3 -m venv --system-site-packages "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
}
