# Prometheus can load this file as it is. Each alert has a row in the manual's table of alerts.
groups:
  - name: elastic-controller
    rules:
      - alert: ElasticControllerHasNoLeader
        expr: absent(elastic_controller_leader == 1)
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: No replica of elastic-controller works, so no JobSet starts, resizes or frees its quota.
          description: Run `elastic-controller doctor`, and read the controller's log. Running pods go on.
      - alert: ElasticControllerRequestsFail
        expr: |
          sum(rate(elastic_controller_api_errors_total{code=~"0|401|403|429|5..", method!="WATCH"}[5m]))
            / sum(rate(elastic_controller_api_requests_total{method!="WATCH"}[5m])) > 0.2
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the controller's requests to the API server fail."
          description: Its log names the requests. For 403, run `elastic-controller doctor`. For 500, check the webhooks.
      - alert: ElasticControllerFallsBehind
        expr: max(elastic_controller_work_queue_depth) > 100
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} JobSets wait for the controller."
          description: Give it a whole CPU, and check the API server's latency. Then raise --max-qps and --workers.
      - alert: KueueIsTooOld
        expr: max by (version) (elastic_controller_kueue_info{support="too_old"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Kueue {{ $labels.version }} is older than elastic-controller supports."
          description: Upgrade Kueue. `elastic-controller doctor` prints the supported range.
      - alert: KueueIsUntested
        expr: max by (version) (elastic_controller_kueue_info{support="untested"}) > 0
        for: 15m
        labels: {severity: info}
        annotations:
          summary: "This release of elastic-controller was not tested with Kueue {{ $labels.version }}."
          description: Upgrade elastic-controller. Until then, watch for KueueStatusIsUnrecognized.
      - alert: KueueStatusIsUnrecognized
        expr: |
          sum by (kind) (elastic_controller_unrecognized_workloads) > 0
            or sum by (kind) (increase(elastic_controller_unrecognized_statuses_total[1h])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The controller cannot read the {{ $labels.kind }} in some Workloads' status, so elastic JobSets may not resize."
          description: Its log has the reason and the message. Check Kueue's version and gates with `elastic-controller doctor`.
      - alert: JobSetPodsAreStuck
        expr: max(elastic_controller_stuck_pods) > 0
        for: 3m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} pods of JobSets are still there after their grace period."
          description: "`elastic-controller list -A` names them. Check their nodes and their finalizers."
      - alert: QuotaIsHeldWithoutPods
        expr: max by (cluster_queue, resource) (elastic_controller_quota_without_pods) > 0
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: "JobSets hold {{ $labels.resource }} in {{ $labels.cluster_queue }} that no pod on a node uses."
          description: "`elastic-controller list -A` shows which are not ready, with the scheduler's reason."
      - alert: JobSetsAreBlocked
        expr: max(elastic_controller_jobsets{state="Blocked"}) > 0
        for: 1h
        labels: {severity: info}
        annotations:
          summary: "{{ $value }} JobSets cannot run until someone changes something."
          description: "`elastic-controller list -A` says what each needs."
      - alert: JobSetsAreSlowToGiveWay
        expr: histogram_quantile(0.5, sum by (le) (rate(elastic_controller_give_way_seconds_bucket[1h]))) > 300
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Most preempted JobSets take over 5 minutes to free their quota, and urgent jobs wait that long.
          description: Look for long grace periods, programs that ignore SIGTERM, and stuck pods.
      - alert: WorkerPoolHasNoWorker
        expr: |
          max by (namespace, pool) (elastic_controller_pool_backlog) > 0
            unless sum by (namespace, pool) (elastic_controller_pool_workers{state=~"idle|busy"}) > 0
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: "Tasks wait in {{ $labels.namespace }}/{{ $labels.pool }}, and none of its workers has loaded."
          description: The pool's condition WorkersRunning says why.
