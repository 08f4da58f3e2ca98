groups:
  - name: streamd
    rules:
      - alert: StreamdDown
        expr: up{job="streamd"} == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "streamd on {{ $labels.instance }} does not answer"}
      - alert: StreamdNoWorker
        expr: streamd_workers == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} has no worker, so nothing is analysed"}
      - alert: StreamdCameraOffline
        expr: streamd_camera_up == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.camera }} is offline; `streamd status` gives the cause"}
      - alert: StreamdCameraFault
        expr: streamd_camera_fault == 1
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.camera }} is {{ $labels.fault }}"}
      - alert: StreamdProblem
        expr: streamd_problems{kind=~"journal|store|clock|config|mismatch|mqtt|nats|notify"} > 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} has a {{ $labels.kind }} problem; `streamd status` says what"}
      - alert: StreamdDroppingFrames
        expr: |
          sum by (instance, camera) (rate(streamd_frames_total{outcome="dropped"}[5m]))
            / sum by (instance, camera) (rate(streamd_frames_total{outcome=~"dropped|analysed"}[5m])) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.camera }} drops most frames with motion; the host is too busy"}
      - alert: StreamdSlow
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(streamd_frame_latency_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Frames on {{ $labels.instance }} take over a second to become events"}
      - alert: StreamdRestarting
        expr: increase(streamd_restarts_total[15m]) > 3
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.role }} processes on {{ $labels.instance }} keep dying"}
