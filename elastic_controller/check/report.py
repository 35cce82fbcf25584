"""Checks each document of each file, and prints the findings."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from elastic_controller.check import offline, online
from elastic_controller.check.cluster import Cluster
from elastic_controller.check.documents import STANDARD_INPUT, Document, read_documents
from elastic_controller.check.findings import Finding, Level, format_field_name
from elastic_controller.check.limits import MAX_ERRORS_PER_FILE, MAX_SHOWN_FINDINGS_PER_DOCUMENT
from elastic_controller.check.parser import UnreadableFileError
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import Json
from elastic_controller.terminal import escape_line


@dataclass
class Report:
    print_line: Callable[[str], None]
    cluster: Cluster | None
    namespace: str
    """The default for objects without `metadata.namespace`."""
    allowed_fields: Collection[str] = ()
    counts: Counter[str] = field(default_factory=Counter)
    """The number of findings at each level, and of objects that were checked and skipped."""
    _objects_in_files: set[tuple[str, str]] = field(default_factory=set)
    """The kind and the name of each object that would be applied along with the JobSets."""
    _findings_to_show: list[tuple[str, Finding]] = field(default_factory=list)
    """Each finding with its location, as `file:line`."""

    async def check_files(self, files: Iterable[str]) -> None:
        """Holds one file in memory at a time, and prints at the end, since a later file can create a missing object."""
        try:
            for file in files:
                await self._check_file(file)
        finally:
            for location, finding in self._findings_to_show:
                self._print_finding(location, self._downgrade_if_defined_in_files(finding))
            self._findings_to_show.clear()

    def format_summary(self) -> str:
        checked, skipped = _format_count(self.counts["checked"], "object"), self.counts["skipped"]
        others = f", and skipped {skipped} of other kinds" if skipped else ""
        outcome = (
            f"{_format_count(self.counts[Level.ERROR], 'error')}, "
            f"{_format_count(self.counts[Level.WARNING], 'warning')}"
        )
        return f"Checked {checked} {'against the cluster' if self.cluster else 'without a cluster'}{others}: {outcome}"

    async def _check_file(self, file: str) -> None:
        source, error_count = _get_display_name(file), 0
        try:
            documents = read_documents(file)
        except UnreadableFileError as error:
            self._findings_to_show.append((source + (f":{error.line}" if error.line else ""), Finding((), str(error))))
            return
        self._objects_in_files.update(map(_get_kind_and_name, documents))
        for document in documents:
            # Ctrl-C cancels only at an await.
            await asyncio.sleep(0)
            findings = await self._check_document(document)
            self._record_findings(source, document, findings)
            error_count += sum(finding.level is Level.ERROR for finding in findings)
            if error_count > MAX_ERRORS_PER_FILE:
                message = f"stopped checking this file after more than {MAX_ERRORS_PER_FILE:,} errors"
                self._findings_to_show.append((f"{source}:{document.root.line}", Finding((), message, Level.WARNING)))
                return

    async def _check_document(self, document: Document) -> list[Finding]:
        kind = offline.infer_kind(document.value) if isinstance(document.value, dict) else None
        if kind is None:
            if not isinstance(document.value, dict) or not {"apiVersion", "kind"} <= document.value.keys():
                return [Finding((), "this is no Kubernetes object: it needs apiVersion and kind")]
            self.counts["skipped"] += 1
            return []
        self.counts["checked"] += 1
        obj = offline.normalize_object(document.value, kind)
        found = offline.check_object(obj, kind, self.allowed_fields)
        would_be_stored = all(each.is_unknown_field or each.level is not Level.ERROR for each in found)
        if self.cluster and kind is JOBSET and would_be_stored:
            found = await self._merge_cluster_findings(self.cluster, obj, found)
        return [*document.findings, *found]

    async def _merge_cluster_findings(self, cluster: Cluster, jobset: Json, found: list[Finding]) -> list[Finding]:
        """Adds the cluster's findings to `found`. Drops unknown-field findings in templates that it accepts."""
        cluster_findings, accepted = await online.check_jobset(
            cluster, jobset, jobset["metadata"].get("namespace") or self.namespace
        )
        entries = enumerate(jobset["spec"].get("replicatedJobs", ()))
        specs = {
            ("spec", "replicatedJobs", index, "template", "spec") for index, each in entries if each["name"] in accepted
        }
        unknown = [each for each in found if each.is_unknown_field and each.path[:5] not in specs]
        # For a template with unknown fields, the API server's error would be a duplicate.
        templates = {each.path[:4] for each in unknown}
        return [
            *unknown,
            *(each for each in found if not each.is_unknown_field),
            *(each for each in cluster_findings if each.path not in templates),
        ]

    def _downgrade_if_defined_in_files(self, finding: Finding) -> Finding:
        if finding.missing not in self._objects_in_files:
            return finding
        kind, name = finding.missing
        message = f"the {kind} {name} is in these files, but not yet in the cluster. Check again once it is"
        return Finding(finding.path, message, Level.WARNING)

    def _record_findings(self, source: str, document: Document, findings: list[Finding]) -> None:
        # Errors take precedence when the findings exceed `MAX_SHOWN_FINDINGS_PER_DOCUMENT`.
        by_severity = sorted(
            findings, key=lambda found: (found.level is not Level.ERROR, document.get_line(found.path))
        )
        shown, hidden = by_severity[:MAX_SHOWN_FINDINGS_PER_DOCUMENT], by_severity[MAX_SHOWN_FINDINGS_PER_DOCUMENT:]
        for finding in sorted(shown, key=lambda found: document.get_line(found.path)):
            self._findings_to_show.append((f"{source}:{document.get_line(finding.path)}", finding))
        self.counts.update(finding.level for finding in hidden)

    def _print_finding(self, location: str, finding: Finding) -> None:
        self.counts[finding.level] += 1
        text = f"{format_field_name(finding.path)}: {finding.message}" if finding.path else finding.message
        self.print_line(escape_line(f"{location}: {finding.level}: {text}"))


def _get_display_name(file: str) -> str:
    return "<stdin>" if file == STANDARD_INPUT else file


def _get_kind_and_name(document: Document) -> tuple[str, str]:
    match document.value:
        case {"kind": str(kind), "metadata": {"name": str(name)}}:
            return kind, name
    return "", ""


def _format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
