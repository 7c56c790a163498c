#!/usr/bin/env bash
# Makes the Windows zip in dist/. Run it in Git Bash, or elsewhere with TARGET set to a
# Windows target that you can link for. Arguments go to `cargo build`.
cd "$(dirname "$0")/../.." || exit
# shellcheck source=packaging/common.sh
. packaging/common.sh

target=${TARGET:-x86_64-pc-windows-msvc}
# So that no Visual C++ run-time has to be installed first.
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="-C target-feature=+crt-static"
cargo build --release --locked --bins --target "$target" "$@"

add_papers "$stage/Parlour" "$target"
cp "$built/$target/release/"{parlour,parlour-cli}.exe "$stage/Parlour"
sed 's/\r*$/\r/' packaging/windows/README.txt >"$stage/Parlour/README.txt"
zip=$dist/parlour-$version-windows-${target%%-*}.zip
"$python" -m zipfile --create "$zip" "$stage/Parlour"
echo "Made $zip"
