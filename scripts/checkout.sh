# What the launcher and the scripts know about a checkout. The caller sets $root.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
builds=$root/.build
libraries=(events stock-guard)
programs=(ingress-api order-projector cli)

fail() {
  echo "flashsale: $*" >&2
  exit 1
}

# A checksum of the names and contents of the files under the given paths, which need not exist.
fingerprint() (
  cd "$root"
  { find "$@" \( -name node_modules -o -name dist -o -name e2e -o -name test-results -o -name playwright-report \) \
    -prune -o -type f ! -name '*.tsbuildinfo' -print0 2>/dev/null || true; } |
    LC_ALL=C sort -z | xargs -0 cksum | cksum | tr ' ' -
)

# The folder that holds, or will hold, the build of the sources as they are now.
current_build() {
  local modules=("${libraries[@]}" "${programs[@]}")
  echo "$builds/$(fingerprint pom.xml "${modules[@]/%//pom.xml}" "${modules[@]/%//src/main}" frontend)"
}

builds_newest_first() {
  ls -dt "$builds"/[0-9]* 2>/dev/null || true
}

# Installs the frontend's packages, unless they are those of the lock file already.
install_frontend_packages() {
  local installed=$root/frontend/node_modules/.installed-lock
  cmp -s "$root/frontend/package-lock.json" "$installed" && return
  (cd "$root/frontend" && npm ci --include=dev --no-audit --no-fund) && cp "$root/frontend/package-lock.json" "$installed"
}
