"""Runs the web processes and, beside them, the process of the periodic jobs."""

import gc
import logging
import os
import socket
import subprocess
import sys
import threading
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import DatabaseError, connection
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.mp import MPServer

from cohao.runtime import logs
from cohao.runtime.processes import end_with_parent
from reports.search.questions import read_question
from reports.suggesting.catalogue import shipped_catalogue

logger = logging.getLogger(__name__)

# For each web process, and each keeps a connection: the forum shares PostgreSQL's 100.
THREADS = 8
START_SECONDS = 60
STOP_SECONDS = 10
# Keeps a job that crashes at once from spinning.
RESTART_SECONDS = 15
# A request that has waited this long for a lock in the database gets a 503. Commands and jobs wait longer.
LOCK_WAIT_SECONDS = 10


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @property
    def url(self) -> str:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (127.0.0.1)")
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="8000; 0 takes a free one")


def claim_address(host: str, port: int) -> Address:
    """Granian shares a port with whatever else allows that, so a second server would start unnoticed."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return Address(*probe.getsockname()[:2])
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CommandError(f"Cannot listen on {host}, port {port}: {cause}. Try --port.") from None


def serve(address: Address, *, workers: int, jobs: bool, ready: list[str]) -> None:
    """Serves until it is told to stop. Prints the lines of `ready` once the port accepts connections."""
    # Loaded before the web processes are forked, the code is in memory once. Collecting would copy it.
    get_internal_wsgi_application()
    import_module(settings.ROOT_URLCONF)
    # So are the word lists, which are read on first use.
    read_question("timeout", shipped_catalogue())
    gc.freeze()
    # They must not inherit a connection.
    connection.close()
    jobs_process = _JobsProcess()

    class AnnouncingServer(MPServer):
        def startup(self, spawn_target: Any, target_loader: Any) -> None:
            super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
            if _wait_for(address):
                print(*ready, sep="\n")
            if jobs:
                threading.Thread(target=jobs_process.keep_running, daemon=True).start()

    logs.start_service("web", port=address.port, workers=workers, runs_jobs=jobs)
    AnnouncingServer(
        "cohao.wsgi:application",
        address=address.host,
        port=address.port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        # Longer than PostgreSQL keeps an idle thread's connection.
        blocking_threads_idle_timeout=600,
        log_level=LogLevels.error,
        log_dictconfig=settings.LOGGING,
        respawn_failed_workers=True,
        workers_kill_timeout=STOP_SECONDS,
    ).serve(target_loader=partial(_load_application, os.getpid()), wrap_loader=False)
    jobs_process.stop()
    if connection.vendor == "sqlite":
        # The web processes end without closing. The last connection to close folds the log into the file.
        with suppress(DatabaseError):
            connection.ensure_connection()
        connection.close()


def _load_application(parent_pid: int) -> Callable[..., Any]:
    end_with_parent(parent_pid)
    connection.settings_dict["LOCK_WAIT_SECONDS"] = LOCK_WAIT_SECONDS
    application: Callable[..., Any] = get_internal_wsgi_application()
    return application


def _wait_for(address: Address) -> bool:
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        try:
            socket.create_connection((address.host, address.port)).close()
            return True
        except OSError:
            time.sleep(0.05)
    return False


class _JobsProcess:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._stopping = threading.Event()

    def keep_running(self) -> None:
        while True:
            self._process = subprocess.Popen([sys.executable, "-P", "-m", "cohao.jobs", str(os.getpid())])
            code = self._process.wait()
            if self._stopping.wait(RESTART_SECONDS):
                return
            logger.error("The process of the periodic jobs ended with code %s. Starting another.", code)

    def stop(self) -> None:
        """A post that is on its way gets its answer recorded, instead of being left in doubt."""
        self._stopping.set()
        if self._process:
            self._process.terminate()
            self._process.wait()
