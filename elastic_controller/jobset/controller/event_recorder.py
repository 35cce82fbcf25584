"""Records Events on JobSets. They are sent in the background, and never block or fail a reconcile."""

import asyncio
import logging
import time
from datetime import UTC, datetime
from typing import NoReturn

from elastic_controller import tuning
from elastic_controller.kube.kinds import EVENT, JOBSET
from elastic_controller.kube.objects import Json, format_timestamp
from elastic_controller.kube.writes import Event
from elastic_controller.runtime.client import Client, RequestError
from elastic_controller.runtime.token_bucket import TokenBucket

log = logging.getLogger(__name__)

MAX_BACKLOG = 1000
_MAX_MESSAGE_LENGTH = 1024


class EventRecorder:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._backlog: asyncio.Queue[Json] = asyncio.Queue(MAX_BACKLOG)
        self._routine_bucket = TokenBucket(burst=50, per_second=1)

    def record_event(self, namespace: str, name: str, uid: str, event: Event) -> None:
        if event.routine and not self._routine_bucket.try_acquire():
            return
        level = logging.WARNING if event.warning else logging.INFO
        detail = "the JobSet's conditions give the cause" if event.quotes_spec else event.message
        log.log(level, "%s/%s: %s: %s", namespace, name, event.reason, detail)
        if self._backlog.full():
            return
        now = datetime.now(UTC)
        subject = {"apiVersion": JOBSET.api_version, "kind": JOBSET.name, "namespace": namespace, "name": name}
        body = EVENT.build_object(
            {"namespace": namespace, "name": f"{name[:200]}.{time.time_ns():x}"},
            involvedObject={**subject, "uid": uid},
            type="Warning" if event.warning else "Normal",
            reason=event.reason,
            message=event.message[:_MAX_MESSAGE_LENGTH],
            source={"component": "elastic-controller"},
            firstTimestamp=format_timestamp(now),
            lastTimestamp=format_timestamp(now),
            count=1,
        )
        self._backlog.put_nowait(body)

    async def run(self) -> NoReturn:
        while True:
            was_idle, body = self._backlog.empty(), await self._backlog.get()
            # Delay the Event, so that it does not compete with the in-flight writes that it reports.
            await asyncio.sleep(tuning.FIRST_EVENT_DELAY_SECONDS if was_idle else 0)
            try:
                await self._client.create(EVENT, body)
            except RequestError as error:
                log.debug("dropped the event %s: %s", body["reason"], type(error).__name__)
