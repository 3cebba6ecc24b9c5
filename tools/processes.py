"""The product's commands as child processes."""

import subprocess
import sys
from pathlib import Path


def command_line(name: str, *arguments: object) -> list[str]:
    return [sys.executable, "-m", f"dst_keras.{name}", *map(str, arguments)]


def run_command(name: str, *arguments: object) -> None:
    print("$ dst-keras", name, *arguments, file=sys.stderr, flush=True)
    if code := subprocess.run(command_line(name, *arguments), stdout=sys.stderr).returncode:
        sys.exit(code)


# A child starts out with its parent's peak memory, so a small process goes between.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def measured(line: list[str]) -> tuple[float, float]:
    """A command's seconds and, on Linux, its peak megabytes."""
    seconds, megabytes = map(float, subprocess.check_output([sys.executable, "-c", _MEASURE, *line]).split())
    return seconds, megabytes


class ServerProcess:
    """The built-in server, on loopback."""

    def __init__(self, base: Path, port: int = 0) -> None:
        line = command_line("serve", "--model_base_path", base, "--port", port)
        self.process = subprocess.Popen(line, stdout=subprocess.PIPE, text=True)
        if not (self.process.stdout and (announcement := self.process.stdout.readline())):
            sys.exit("The server did not start.")
        self.address = announcement.split()[-1]
        self.port = int(self.address.rpartition(":")[2])

    def memory(self, field: str = "VmRSS") -> float:
        """Resident megabytes, on Linux. `VmHWM` is their peak."""
        status = dict(line.split(":", 1) for line in Path(f"/proc/{self.process.pid}/status").read_text().splitlines())
        return int(status[field].split()[0]) / 1024

    def __enter__(self) -> "ServerProcess":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.communicate()
