#!/bin/sh
# Clones the pinned commit of each repository in sources.tsv into $READY_SOURCES, and only the paths that tests use.
set -euf

root=${READY_SOURCES:-$HOME/.cache/ready/sources}
remote=${READY_SOURCES_REMOTE:-https://github.com}
list=${1:-$(dirname "$0")/sources.tsv}

# patterns PATH...: git's sparse-checkout patterns. DOS files come in either letter case.
patterns() {
  for path; do
    case $path in
    .) echo '/*' ;;
    \**) echo "$path" && echo "$path" | tr '[:lower:]' '[:upper:]' ;;
    *) echo "/$path" ;;
    esac
  done
}

sed 1d "$list" | while IFS="$(printf '\t')" read -r repository commit folder paths _; do
  target=${root:?}/${folder:?}
  [ -d "$target" ] && continue
  echo "$repository -> $target"
  partial=$target.partial
  rm -rf "$partial"
  git init -q "$partial"
  git -C "$partial" remote add origin "$remote/$repository"
  # shellcheck disable=SC2086 # paths is a list
  patterns $paths | git -C "$partial" sparse-checkout set --no-cone --stdin
  git -C "$partial" fetch -q --depth 1 --filter=blob:none origin "$commit"
  git -C "$partial" -c core.autocrlf=false checkout -q FETCH_HEAD
  mv "$partial" "$target"
done
echo "All sources are in $root."
