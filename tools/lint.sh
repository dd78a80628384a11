#!/bin/sh
# Checks the given files and folders, or with none the whole project, with each language's tools.
set -u
cd "$(dirname "$0")/.." || exit
PATH=$PWD/node_modules/.bin:$PATH
status=0
[ $# -gt 0 ] || {
    set -- .ci bench examples include python src tests tools web ./*.js
    node tools/layers.js || status=1
}
files=$(find "$@" -type f | sed 's|^\./||' | sort)

# If any file's path matches the pattern, runs the command with those paths on its input.
check() {
    matching=$(echo "$files" | grep -E "$1") || return 0
    shift
    echo "$matching" | "$@" || status=1
}

check '\.[ch]$' xargs clang-format --dry-run --Werror
check '\.c$' xargs -P "${JOBS:-1}" -n 1 tools/tidy.sh
check '\.js$' xargs eslint --max-warnings 0
check '^((web|src)/.*\.js|src/wasm/.*\.c|tools/.*\.js)$' node tools/types/exports.js
check '^((web|src)/.*\.js|src/wasm/.*\.c)$' tsc -p tools/types/page.json
check '^web/sw\.js$' tsc -p tools/types/worker.json
check '^tools/.*\.js$' tsc -p tools/types/node.json
check '\.sh$|^\.ci/run$' xargs shellcheck
if echo "$files" | grep -q '\.py$'; then
    make --silent .venv/ready || exit
fi
check '\.py$' xargs .venv/bin/python -m ruff check --quiet
check '\.py$' xargs .venv/bin/python -m ruff format --quiet --diff
check '^(python|examples|bench|tools)/.*\.py$' xargs .venv/bin/python -m mypy --no-error-summary
exit $status
