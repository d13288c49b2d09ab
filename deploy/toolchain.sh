# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and how to install them and build. Sourced by ./run and
# .ci/run. Progress goes to standard error, which leaves standard output to the programs.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

server_packages=(
  g++ cmake ninja-build ccache protobuf-compiler
  libboost1.81-dev libboost-json1.81-dev libboost-url1.81-dev libbox2d-dev libcli11-dev libfmt-dev
  libprotobuf-dev libspdlog-dev libssl-dev prometheus-cpp-dev tao-pegtl-dev
)
window_packages=(libsfml-dev libx11-dev fonts-quicksand fonts-dejavu-core)
test_packages=(
  libgtest-dev libgmock-dev libbenchmark-dev python3 python3-protobuf python3-websockets
  python3-numpy xvfb xauth xdotool libgl1-mesa-dri openssl haproxy
)
packaging_packages=(dpkg-dev file)

say() { printf 'run: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Prints those of the given packages that are not installed.
absent() {
  local package
  for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -x installed >/dev/null || echo "$package"
  done
}

# Installs whichever of the given packages are missing.
need() {
  if ! command -v apt-get >/dev/null; then
    say "there is no apt here, so install your system's equivalents of these Debian packages: $*"
    return
  fi
  local missing consent=(--yes --quiet)
  mapfile -t missing < <(absent "$@")
  ((${#missing[@]} > 0)) || return 0

  say "installing ${missing[*]}"
  ((EUID == 0)) || command -v sudo >/dev/null ||
    fail "that takes root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
  as_root apt-get update -qq >&2 || say "could not refresh every package list; trying anyway"

  local install=(apt-get install --no-install-recommends "${missing[@]}") displaced
  displaced=$("${install[@]}" --simulate | awk '$1 == "Remv" { printf " %s", $2 }') ||
    fail "apt cannot install these; the names are those of Debian 12"
  if [[ $displaced ]]; then
    # Such as libboost1.74-dev, Debian's default, which cannot be installed beside 1.81.
    say "these conflict with them, so apt will ask before it removes them:$displaced"
    consent=()
  fi

  as_root env DEBIAN_FRONTEND=noninteractive "${install[@]}" "${consent[@]}" >&2 ||
    fail "nothing was built. To install them yourself: apt-get install ${missing[*]}"

  # Debian starts what it installs, but the tests run an HAProxy of their own.
  if [[ " ${missing[*]} " == *" haproxy "* && -d /run/systemd/system ]]; then
    as_root systemctl disable --now --quiet haproxy.service >&2
  fi
}

# One for each core, as long as each can have 1.5 GiB.
build_jobs() {
  local kib limit
  kib=$(awk '$1 == "MemAvailable:" { print $2 }' /proc/meminfo)
  limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1024 < kib)); then kib=$((limit / 1024)); fi
  local fit=$((kib / (1536 * 1024))) cores
  cores=$(nproc)
  echo $((fit < 1 ? 1 : fit < cores ? fit : cores))
}

# configure PRESET [-DSETTING...]
configure() { cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null; }

# compile FOLDER TARGET...
compile() {
  cmake --build "$root/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(build_jobs)}" \
    --target "${@:2}" >&2
}
