#!/bin/sh
# Checks the given files, or with none the whole project, with each language's tools.
set -u
cd "$(dirname "$0")/.." || exit
PATH=$PWD/node_modules/.bin:$PATH
files=$(git ls-files --cached --others --exclude-standard -- "$@" | sort -u)
status=0

# Runs a command, when there is any file whose name matches a pattern, with those files on its input.
check() {
    matching=$(echo "$files" | grep -E "$1" | while read -r file; do [ -f "$file" ] && echo "$file"; done)
    shift
    [ -z "$matching" ] || echo "$matching" | "$@" || status=1
}

check '\.[ch]$' xargs clang-format --dry-run --Werror
check '\.c$' xargs -P "${JOBS:-1}" -n 1 tools/tidy.sh
check '\.js$' xargs eslint --max-warnings 0
check '^web/.*\.js$' tsc -p tools/types/page.json
check '^web/sw\.js$' tsc -p tools/types/worker.json
check '^tools/.*\.js$' tsc -p tools/types/node.json
exit $status
