"""Names and fills every Prometheus metric. No label holds a person's name or a URL."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate

import psutil
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric

from streamd.console.stages import COSTED, OUTCOMES, REJECTING
from streamd.pipeline.stats import LATENCY_BOUNDS
from streamd.service.ipc.control_messages import CAMERA_FAULTS, PROBLEM_KINDS, Readings
from streamd.service.process.child import supervisor_pid

CONTENT_TYPE = "text/plain; version=0.0.4"
_ROLES = ("hub", "worker", "objects", "pets", "capture", "console", "mqtt", "nats", "notify")
_SOCKETS = ("events", "replay", "workers", "captures", "control", "key", "pushed")
_DELIVERIES = ("sent", "failed", "dropped")
_FATES = ("journalled", "unjournalled", "live", "dropped")


def exposition(readings: Readings) -> bytes:
    return generate_latest(_Scrape(readings))


def _counter(name: str, meaning: str, *labels: str) -> CounterMetricFamily:
    return CounterMetricFamily(f"streamd_{name}_total", meaning, labels=labels)


def _gauge(name: str, meaning: str, *labels: str) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"streamd_{name}", meaning, labels=labels)


@dataclass
class _Scrape:
    readings: Readings

    def collect(self) -> Iterator[Metric]:
        yield from (*self._cameras(), *self._funnels(), *self._daemon(), *_processes())

    def _cameras(self) -> tuple[Metric, ...]:
        frames = _counter("frames", "Frames, by what became of them.", "camera", "outcome")
        rate = _gauge("frame_rate", "Frames a second.", "camera", "point")
        up = _gauge("camera_up", "1 while frames are being decoded.", "camera")
        fault = _gauge("camera_fault", "1 while a camera that is up has this fault.", "camera", "fault")
        tracks = _gauge("open_tracks", "Faces and objects in view.", "camera")
        latency = HistogramMetricFamily(
            "streamd_frame_latency_seconds", "From a decoded frame to its events.", labels=["camera"]
        )
        faults = {(problem.camera, problem.kind) for problem in self.readings.status.problems}
        for name, counts in self.readings.cameras.items():
            state = self.readings.status.cameras[name]
            for outcome in OUTCOMES:
                frames.add_metric([name, outcome], counts.frames.get(outcome, 0))
            rate.add_metric([name, "captured"], state.captured_rate)
            rate.add_metric([name, "analysed"], state.analysed_rate)
            up.add_metric([name], state.online)
            tracks.add_metric([name], state.tracks)
            for kind in CAMERA_FAULTS:
                fault.add_metric([name, kind], (name, kind) in faults)
            buckets = zip([*map(str, LATENCY_BOUNDS), "+Inf"], accumulate(counts.latencies), strict=True)
            latency.add_metric([name], list(buckets), counts.latency_sum)
        return frames, rate, up, fault, tracks, latency

    def _funnels(self) -> tuple[Metric, ...]:
        windows = _counter("cascade_windows", "Windows that entered the cascade.", "camera", "cascade")
        accepted = _counter("cascade_accepted", "Windows that passed every stage.", "camera", "cascade")
        rejections = _counter("cascade_rejections", "Windows rejected, by stage.", "camera", "cascade", "stage")
        candidates = _counter("candidate_rejections", "Candidates rejected after the cascade.", "camera", "stage")
        costs = _counter("stage_cpu_seconds", "CPU time, by stage.", "camera", "stage")
        for name, counts in self.readings.cameras.items():
            funnel = counts.funnel
            if cascade := self.readings.status.detector:
                windows.add_metric([name, cascade], funnel.windows)
                accepted.add_metric([name, cascade], funnel.accepted)
                for number, rejected in enumerate(funnel.rejections, 1):
                    rejections.add_metric([name, cascade, str(number)], rejected)
            for stage, count in (dict.fromkeys(REJECTING, 0) | funnel.candidates).items():
                candidates.add_metric([name, stage], count)
            for stage, seconds in (dict.fromkeys(COSTED, 0.0) | funnel.seconds).items():
                costs.add_metric([name, stage], seconds)
        return windows, accepted, rejections, candidates, costs

    def _daemon(self) -> Iterator[Metric]:
        readings = self.readings
        status = readings.status
        problem_counts: dict[str, int] = Counter(problem.kind for problem in status.problems)
        pushed = sum(camera.frames.get("refused", 0) for camera in readings.cameras.values())
        for family, labels, values in (
            (_gauge("problems", "Present problems, as in /healthz.", "kind"), PROBLEM_KINDS, problem_counts),
            (
                _counter("restarts", "Processes that died or froze, and were replaced.", "role"),
                _ROLES,
                readings.restarts,
            ),
            (
                _counter("refused_messages", "Malformed, oversized or unauthorised.", "socket"),
                _SOCKETS,
                readings.refused | {"pushed": pushed},
            ),
            (_counter("events", "Events, by what became of them.", "fate"), _FATES, readings.events),
            (
                _counter("notifications", "Messages sent or dropped, and attempts that failed.", "outcome"),
                _DELIVERIES,
                readings.notifications,
            ),
        ):
            for label in labels:
                family.add_metric([label], values.get(label, 0))
            yield family
        yield GaugeMetricFamily(
            "streamd_workers", "Workers for faces that are ready, local and remote.", status.workers
        )
        yield CounterMetricFamily(
            "streamd_job_seconds_total", "Time that jobs for faces spent out.", readings.busy_seconds
        )


def _processes() -> tuple[Metric, ...]:
    memory = _gauge("resident_memory_bytes", "Resident memory; shared pages count in each process.", "role")
    files = _gauge("open_fds", "Open file descriptors.", "role")
    supervisor = psutil.Process(supervisor_pid())
    sizes = Counter[str]()
    descriptors = Counter[str]()
    for process in (supervisor, *supervisor.children(recursive=True)):
        with suppress(psutil.Error):
            role = process.name().partition("-")[0]
            role = role if role in _ROLES else "supervisor"
            sizes[role] += process.memory_info().rss
            descriptors[role] += process.num_fds()
    for role, size in sizes.items():
        memory.add_metric([role], size)
        files.add_metric([role], descriptors[role])
    return memory, files
