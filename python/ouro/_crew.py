"""The library's threads, for as long as Python holds them."""

import ctypes
import weakref

from ouro._native import library


class Crew:
    def __init__(self, threads: int) -> None:
        self.memory = ctypes.create_string_buffer(library.ouro_crew_size(threads))
        if not library.ouro_crew_start(self.memory, threads):
            raise OSError(f"the system would not start {threads} threads")
        self.stop = weakref.finalize(self, library.ouro_crew_stop, self.memory)
