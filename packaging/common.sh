# shellcheck shell=bash
# What the three package scripts share. They run at the top of the repository.
set -euo pipefail
umask 022

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -1)
built=${CARGO_TARGET_DIR:-target}
dist=${DIST:-dist}
# On Windows `python3` can be a placeholder that runs nothing.
python=$(python3 -c '' 2>/dev/null && echo python3 || echo python)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$dist"
export version built

# add_papers FOLDER TARGET...: our licences, and the notices of the crates built for those targets.
add_papers() {
  local folder=$1
  shift
  mkdir -p "$folder"
  cp LICENSE-MIT LICENSE-APACHE "$folder"
  "$python" packaging/notices.py "${@/#/--target=}" --out "$folder/THIRD-PARTY-NOTICES.txt"
}
