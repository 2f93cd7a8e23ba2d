from django.apps import AppConfig
from django.core.signals import request_started
from django.db.backends.signals import connection_created

from cohao.runtime.database import leave_moved_file, prepare_connection


class RuntimeConfig(AppConfig):
    name = "cohao.runtime"

    def ready(self) -> None:
        connection_created.connect(prepare_connection)
        request_started.connect(leave_moved_file)
