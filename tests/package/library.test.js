// The library as other projects get it: installed, fetched by CMake, or inside the wheel.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";

import { ROOT, temporaryFolder } from "../support/ouro.js";
import { libraryRepository, shell } from "../support/packaging.js";

const WON = /^won with 45 points/m;
const env = {
  EXAMPLES: join(ROOT, "examples/library"),
  PYTHON: join(ROOT, ".venv/bin/python"),
  REPOSITORY: libraryRepository(),
  PREFIX: temporaryFolder(),
};
const run = (command) => shell(command, { env });

before(() => {
  // With no packages to find, the build fails if it looks for any of the game's dependencies.
  run(`cd "$REPOSITORY" && PKG_CONFIG_LIBDIR=/nowhere make install-library JOBS=1`);
  env.LIBRARIES = run(`dirname "$(find "$PREFIX" -name libouro.a)"`).trim();
  env.PKG_CONFIG_PATH = join(env.LIBRARIES, "pkgconfig");
});

test("the libraries define only ouro_ names, and need only libc", () => {
  for (const listing of ["-D $LIBRARIES/libouro.so", "-g $LIBRARIES/libouro.a"]) {
    const names = run(`nm --defined-only ${listing} | awk 'NF == 3 { print $3 }'`).split(/\s+/);
    assert.ok(names.includes("ouro_game_step"));
    assert.deepEqual(names.filter((name) => name && !name.startsWith("ouro_")), []);
  }
  assert.match(run(`readelf -d "$LIBRARIES/libouro.so" | grep NEEDED`), /^[^\n]*\[libc\.so\.6\]\n$/);
  assert.doesNotMatch(run(`nm -u "$LIBRARIES/libouro.a"`), /alloc|free$/m);
});

test("each header compiles alone, as C and as C++", () => {
  for (const header of readdirSync(join(env.PREFIX, "include/ouro"))) {
    const source = `#include <ouro/${header}>\nint main(void);`;
    const flags = `-Wall -Wextra -Werror -fsyntax-only $(pkg-config --cflags ouro) - <<< '${source}'`;
    run(`cc -xc -std=c11 -Wpedantic ${flags}; clang -xc++ ${flags}`);
  }
});

test("the examples build through pkg-config", () => {
  const output = run(`export LD_LIBRARY_PATH=$LIBRARIES
    for example in autopilot batch; do
      cc "$EXAMPLES/$example.c" $(pkg-config --cflags --libs ouro) && ./a.out
    done`);
  assert.match(output, WON);
  assert.match(output, /^[1-9]\d+ foods eaten, [1-9]\d+ episodes ended$/m);
});

for (const [way, option] of [
  ["find_package", "-DCMAKE_PREFIX_PATH=$PREFIX"],
  ["FetchContent", "-DOURO_GIT_URL=file://$REPOSITORY"],
]) {
  test(`the examples build through ${way}`, () => {
    assert.match(run(`cmake -G Ninja "$EXAMPLES" "${option}" && ninja -j1 && ./autopilot`), WON);
  });
}

test("a wheel built from a git URL installs and runs an episode", () => {
  const output = run(`
    "$PYTHON" -m pip wheel --no-index --no-deps --no-build-isolation "git+file://$REPOSITORY"
    "$PYTHON" -m pip install --no-index --no-deps --target site ouro-*-cp3*.whl
    ls site/ouro/py.typed
    PYTHONPATH=site "$PYTHON" -c '
import gymnasium
env = gymnasium.make("ouro:Ouro/Classic-v0")
_, info = env.reset(seed=1)
while "ending" not in info:
    info = env.step(0)[-1]
print("ended at the", info["ending"])'`);
  assert.match(output, /^ended at the edge$/m);
});
