"""Runs the real worker against a scripted pool on loopback. It needs only the standard library."""

import json
import os
import subprocess
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

_SUPPORT_DIRECTORY = Path(__file__).parent
_TIMEOUT_SECONDS = 120


@dataclass
class TaskRecord:
    data: dict
    log: str = ""
    outcome: str | None = None
    """The last segment of the report's URL, such as `failed?retry=false`."""
    body: str = ""


@dataclass
class WorkerRun:
    tasks: list = field(default_factory=list)
    output: str = ""

    @property
    def outcomes(self):
        return [task.outcome for task in self.tasks]


class _RequestHandler(BaseHTTPRequestHandler):
    """Responds with a stop to a task whose data has `times_out`, and with 403 to a claim once all tasks have ended."""

    def do_GET(self):
        is_timed_out = self._get_task().data.get("times_out", False)
        details = json.dumps({"lastAttempt": False, "timedOut": is_timed_out, "brokenWorkerStreak": 0})
        self._respond(200, details if "details" in self.path else "stop" if is_timed_out else "continue")

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        action = urlsplit(self.path).path.rpartition("/")[2]
        if action == "claim":
            return self._dispatch_task()
        task = self._get_task()
        if action == "log":
            task.log += body
        elif action != "progress":
            task.outcome, task.body = self.path.rpartition("/")[2], body
        return self._respond(200, "continue")

    def log_message(self, *_):
        pass

    def _dispatch_task(self):
        for index, task in enumerate(self.server.tasks):
            if task.outcome is None:
                return self._respond(200, json.dumps({"data": task.data}), f"/tasks/{index}/attempts/1")
        return self._respond(403, "no tasks are left")

    def _get_task(self):
        return self.server.tasks[int(self.path.split("/")[2])]

    def _respond(self, status, text, location=""):
        self.send_response(status)
        self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(text.encode())


def run_worker(handler, task_data, *flags):
    """Returns once the one worker process has exited."""
    run = WorkerRun([TaskRecord(data) for data in task_data])
    with ThreadingHTTPServer(("127.0.0.1", 0), _RequestHandler) as server:
        server.tasks = run.tasks
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"} | {
            "WORKER_POOL_URL": f"http://127.0.0.1:{server.server_port}",
            "WORKER_POOL_TOKEN_FILE": os.devnull,
            "PYTHONPATH": os.pathsep.join([str(_SUPPORT_DIRECTORY.parents[1]), str(_SUPPORT_DIRECTORY)]),
        }
        command = [sys.executable, "-m", "elastic_controller.worker", handler, *flags]
        try:
            process = subprocess.run(command, env=environment, capture_output=True, timeout=_TIMEOUT_SECONDS)
        finally:
            server.shutdown()
    run.output = (process.stdout + process.stderr).decode(errors="replace")
    return run
