# shellcheck shell=bash
# Functions for installing Debian packages, for other scripts to source.

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Installs those of the named packages that are missing, and says so first.
install_missing() {
    local package missing=() as_root=()
    for package in "$@"; do
        if ! dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        echo "That needs root, so sudo may ask for your password."
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated; trying with those at hand." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
