"""The package's numbers agree with the headers, and the extension checks its arrays."""

import subprocess

import numpy as np
import pytest

import ouro
from ouro import _tables


def claims():
    yield from (f"OURO_SEE_{sight.name} == {sight.value}" for sight in ouro.Sight)
    yield from (f"OURO_CHANNEL_{channel.name} == {channel.value}" for channel in ouro.Channel)
    statuses = {"unfinished": "PLAYING", "loss": "DEAD", "win": "WON", "draw": "DRAW"}
    yield from (f"OURO_{statuses[name]} == {n}" for n, name in enumerate(_tables.OUTCOMES))


def test_constants():
    asserts = "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims())
    command = ["cc", "-Iinclude", "-fsyntax-only", "-xc", "-"]
    subprocess.run(command, input=f"#include <ouro/ouro.h>\n{asserts}", text=True, check=True)


def test_an_array_of_the_wrong_size_is_never_written():
    native = ouro.SnakeVectorEnv(2)._batch.native
    with pytest.raises(ValueError, match="expected 242 bytes, not 121"):
        native.observe({"windows": np.zeros(121, np.uint8)})
    with pytest.raises(ValueError, match="expected 2 bytes, not 1"):
        native.step(np.zeros(1, np.uint8), {}, {})
    with pytest.raises(IndexError):
        native.text(2)
