"""What a GPU kernel takes of the hardware, as its compiler reports it."""

import msgspec


class Kernel(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    registers: int  # of one thread
    scalar_registers: int = 0
    spills: int = 0  # 32-bit registers
    shared_bytes: int = 0
    scratch_bytes: int = 0  # of one thread

    def __str__(self) -> str:
        memory = f"{self.shared_bytes:,} B shared, {self.scratch_bytes:,} B scratch"
        return f"{self.name}: {self.registers} registers, {self.spills} spilled, {memory}"
