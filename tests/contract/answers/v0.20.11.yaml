# Written by `make record-kueue`.
admit_a_slice_beside_an_equivalent_workload: {}
admit_a_slice_partially:
  partial slice:
    counts:
      w: 9
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 5
        flavors:
          cpu: a
        resourceUsage:
          cpu: '5'
  partial slice without free quota:
    counts:
      w: 9
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 4 more needed'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '9'
admit_a_slice_partially_after_a_shrink:
  partial slice after a shrink:
    counts:
      w: 6
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 4
        flavors:
          cpu: a
        resourceUsage:
          cpu: '4'
admit_a_slice_partially_below_its_min_count:
  partial slice below its minCount:
    counts:
      w: 9
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 4
        flavors:
          cpu: a
        resourceUsage:
          cpu: '4'
admit_slices_in_one_cycle: {}
block_a_strict_queue_with_a_slice:
  behind the head:
    counts:
      w: 1
    generation: 1
    conditions: {}
borrow_within_limits: {}
bypass_an_equivalent_workload:
  gated:
    counts:
      w: 2
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, AdmissionGated: Admission is gated by: example.com/gate'
    observedGeneration: 1
  bypassed:
    counts:
      w: 2
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: Bypassed scheduling evaluation because an equivalent workload recently failed'
    observedGeneration: 1
charge_a_chain_of_slices_once:
  covered holder:
    counts:
      w: 2
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 2
        flavors:
          cpu: a
        resourceUsage:
          cpu: '2'
deactivate_a_pending_workload:
  deactivated while pending:
    counts:
      w: 2
    generation: 2
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      Evicted: 'True, Deactivated: The workload is deactivated'
      QuotaReserved: 'False, Deactivated: The workload is deactivated'
    observedGeneration: 2
    resourceRequests:
    - name: w
      resources:
        cpu: '2'
deactivate_the_holder_of_a_slice:
  deactivated holder:
    counts:
      w: 4
    generation: 2
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      Evicted: 'True, Deactivated: The workload is deactivated'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 4
        flavors:
          cpu: a
        resourceUsage:
          cpu: '4'
delete_a_pending_workload_with_a_finalizer:
  being deleted:
    counts:
      w: 2
    generation: 2
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 2 more needed'
    observedGeneration: 2
    resourceRequests:
    - name: w
      resources:
        cpu: '2'
edit_a_refused_workload:
  before an edit:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 3 more needed'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
  rewritten after an edit:
    counts:
      w: 2
    generation: 2
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 3 more needed'
    observedGeneration: 2
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
  evaluated after an edit:
    counts:
      w: 2
    generation: 2
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed'
    observedGeneration: 2
    resourceRequests:
    - name: w
      resources:
        cpu: '2'
exceed_the_pods_ready_timeout_and_the_retention:
  evicted for late pods:
    counts:
      w: 1
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      Evicted: 'True, PodsReadyTimeout: Exceeded the PodsReady timeout team/late'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 1
        flavors:
          cpu: a
        resourceUsage:
          cpu: '1'
exceed_the_quota:
  shortfall in two flavors:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 3 more needed, insufficient unused quota for cpu in flavor b, 2 more needed'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
  fractional shortfall:
    counts:
      w: 5
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1500m more needed, insufficient unused quota for cpu in flavor b, 500m more needed'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: 2500m
  beyond the maximum:
    counts:
      w: 5
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, ExceedsMaxQuota: couldn''t assign flavors to pod set w: insufficient quota for cpu in flavor a, previously considered podsets requests (0) + current podset request (5) > maximum capacity (4), insufficient quota for cpu in flavor b, previously considered podsets requests (0) + current podset request (5) > maximum capacity (4)'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '5'
  uncovered resource:
    counts:
      w: 1
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, NoMatchingFlavor: couldn''t assign flavors to pod set w: resource memory unavailable in ClusterQueue'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        memory: '1'
fill_the_racks:
  wider than a rack:
    counts:
      w: 5
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, TopologyPlacementFailed: couldn''t assign flavors to pod set w: topology "team" allows to fit only 4 out of 5 pod(s); all pods must fit in a single "example.com/rack" topology domain'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '5'
  placed in a rack:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 4
        flavors:
          cpu: team
        resourceUsage:
          cpu: '4'
        domains:
          team-0-0: 2
          team-0-1: 2
  room for some pods:
    counts:
      w: 3
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: topology "team" allows to fit only 2 out of 3 pod(s); all pods must fit in a single "example.com/rack" topology domain. Total nodes: 4; excluded: resource "cpu": 3'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '3'
  room for some topology slices:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: topology "team" allows to fit only 1 out of 2 slice(s); all pods must fit in a single "example.com/rack" topology domain. Total nodes: 4; excluded: resource "cpu": 3'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
  room for no pod:
    counts:
      w: 1
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: topology "team" doesn''t allow to fit any of 1 pod(s); all pods must fit in a single "example.com/rack" topology domain. Total nodes: 4; excluded: resource "cpu": 4'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '1'
  preemptor for nodes:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForPreemptedWorkloads: couldn''t assign flavors to pod set w: topology "team" doesn''t allow to fit any of 4 pod(s); all pods must fit in a single "example.com/rack" topology domain. Total nodes: 4; excluded: resource "cpu": 4. Pending the preemption of 1 workload(s)'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
lose_free_quota_to_a_preemptor:
  skipped in its cycle:
    counts:
      w: 2
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: Workload no longer fits after processing another workload'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '2'
lose_the_owner:
  orphan:
    counts:
      w: 2
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      Finished: 'True, OwnerNotFound: The workload''s owner no longer exists'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 2
        flavors:
          cpu: a
        resourceUsage:
          cpu: '2'
lower_the_count_of_a_slice:
  slice beyond its flavor:
    counts:
      w: 12
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: couldn''t assign flavors to pod set w: could not assign b flavor since the original workload is assigned: a, insufficient unused quota for cpu in flavor a, 4 more needed'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '12'
  shrunk holder:
    counts:
      w: 3
    generation: 3
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 8
        flavors:
          cpu: a
        resourceUsage:
          cpu: '8'
move_the_local_queue_of_a_holder:
  slice in another ClusterQueue:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team-new'
    clusterQueue: team-new
    assignments:
      w:
        count: 4
        flavors:
          cpu: a
        resourceUsage:
          cpu: '4'
outrank_the_own_holder:
  slice above its holder:
    counts:
      w: 6
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForQuota: Workload no longer fits after processing another workload'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '6'
  holder below its slice:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 4
        flavors:
          cpu: a
        resourceUsage:
          cpu: '4'
place_an_incomplete_topology_slice:
  incomplete topology slice:
    counts:
      w: 3
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 3
        flavors:
          cpu: team
        resourceUsage:
          cpu: '3'
        domains:
          team-0-0: 2
          team-0-1: 1
preempt_for_a_fair_share:
  victim of fair sharing:
    counts:
      w: 9
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      Evicted: 'True, Preempted: Preempted to accommodate a workload (UID: uid-of-equal, JobUID: UNKNOWN) due to Fair Sharing within the cohort; preemptor path: /team/team-second; preemptee path: /team/team-first'
      Preempted: 'True, InCohortFairSharing: Preempted to accommodate a workload (UID: uid-of-equal, JobUID: UNKNOWN) due to Fair Sharing within the cohort; preemptor path: /team/team-second; preemptee path: /team/team-first'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team-first'
    clusterQueue: team-first
    assignments:
      w:
        count: 9
        flavors:
          cpu: a
        resourceUsage:
          cpu: '9'
  preemptor under fair sharing:
    counts:
      w: 9
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForPreemptedWorkloads: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 8 more needed. Pending the preemption of 1 workload(s)'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '9'
preempt_for_a_partial_admission:
  partial preemptor:
    counts:
      w: 8
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForPreemptedWorkloads: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 3 more needed. Pending the preemption of 1 workload(s)'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '8'
preempt_one_victim_twice:
  second preemptor of a victim:
    counts:
      w: 2
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForPreemptedWorkloads: Workload has overlapping preemption targets with another workload, but will fit after these preemptions complete'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '2'
reclaim_nominal_quota:
  victim of a reclaim:
    counts:
      w: 5
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      Evicted: 'True, Preempted: Preempted to accommodate a workload (UID: uid-of-rival, JobUID: job-of-rival) due to reclamation within the cohort; preemptor path: /team/team-owner; preemptee path: /team/team-borrower'
      Preempted: 'True, InCohortReclamation: Preempted to accommodate a workload (UID: uid-of-rival, JobUID: job-of-rival) due to reclamation within the cohort; preemptor path: /team/team-owner; preemptee path: /team/team-borrower'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team-borrower'
    clusterQueue: team-borrower
    assignments:
      w:
        count: 5
        flavors:
          cpu: a
        resourceUsage:
          cpu: '5'
  reclaiming preemptor:
    counts:
      w: 3
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForPreemptedWorkloads: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 2 more needed. Pending the preemption of 1 workload(s)'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '3'
reclaim_pods: {}
release_a_preempted_holder:
  victim in its queue:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      Evicted: 'True, Preempted: Preempted to accommodate a workload (UID: uid-of-rival, JobUID: UNKNOWN) due to prioritization in the ClusterQueue; preemptor path: /team; preemptee path: /team'
      Preempted: 'True, InClusterQueue: Preempted to accommodate a workload (UID: uid-of-rival, JobUID: UNKNOWN) due to prioritization in the ClusterQueue; preemptor path: /team; preemptee path: /team'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 4
        flavors:
          cpu: a
        resourceUsage:
          cpu: '4'
  preemptor in its queue:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForPreemptedWorkloads: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 4 more needed. Pending the preemption of 1 workload(s)'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
release_with_a_hold:
  release with the reason Pending:
    counts:
      w: 1
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, PendingEvaluation: Workload is pending evaluation in the scheduling queue'
      Requeued: 'False, Test: Released by the test'
    observedGeneration: 1
  release with the reason PendingEvaluation:
    counts:
      w: 1
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, PendingEvaluation: Released by the test'
      Requeued: 'False, Test: Released by the test'
    observedGeneration: 1
replace_a_holder:
  admitted slice:
    counts:
      w: 6
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 6
        flavors:
          cpu: a
        resourceUsage:
          cpu: '6'
  replaced holder:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      Finished: 'True, WorkloadSliceReplaced: Replaced to accommodate a workload (UID: uid-of-slice, JobUID: ) due to workload slice aggregation'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 4
        flavors:
          cpu: a
        resourceUsage:
          cpu: '4'
replace_a_holder_behind_a_check:
  slice behind a check:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'False, UnsatisfiedAdmissionChecks: The workload has not all checks ready'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 4
        flavors:
          cpu: a
        resourceUsage:
          cpu: '4'
replace_a_holder_twice: {}
replace_an_empty_holder:
  slice of an empty holder:
    counts:
      w: 4
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, ExceedsMaxQuota: couldn''t assign flavors to pod set w: could not assign b flavor since the original workload is assigned: a, insufficient quota for cpu in flavor a, previously considered podsets requests (0) + current podset request (4) > maximum capacity (1)'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
replace_an_evicted_holder:
  preemptor after a shrink:
    counts:
      w: 2
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, WaitingForPreemptedWorkloads: couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed. Pending the preemption of 1 workload(s)'
    observedGeneration: 1
    resourceRequests:
    - name: w
      resources:
        cpu: '2'
  shrunk victim:
    counts:
      w: 4
    generation: 3
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      Evicted: 'True, Preempted: Preempted to accommodate a workload (UID: uid-of-rival, JobUID: UNKNOWN) due to prioritization in the ClusterQueue; preemptor path: /team; preemptee path: /team'
      Preempted: 'True, InClusterQueue: Preempted to accommodate a workload (UID: uid-of-rival, JobUID: UNKNOWN) due to prioritization in the ClusterQueue; preemptor path: /team; preemptee path: /team'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 6
        flavors:
          cpu: a
        resourceUsage:
          cpu: '6'
select_nodes_without_a_hostname_level:
  selected rack:
    counts:
      w: 2
    generation: 1
    conditions:
      Admitted: 'True, Admitted: The workload is admitted'
      QuotaReserved: 'True, QuotaReserved: Quota reserved in ClusterQueue team'
    clusterQueue: team
    assignments:
      w:
        count: 2
        flavors:
          cpu: team
        resourceUsage:
          cpu: '2'
        domains:
          team-1: 2
submit_a_slice_behind_a_preemptor: {}
submit_to_unusable_queues:
  missing LocalQueue:
    counts:
      w: 1
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, Misconfigured: LocalQueue missing doesn''t exist'
    observedGeneration: 1
  missing ClusterQueue:
    counts:
      w: 1
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, Misconfigured: ClusterQueue team-missing doesn''t exist'
    observedGeneration: 1
  stopped ClusterQueue:
    counts:
      w: 1
    generation: 1
    conditions:
      Admitted: 'False, NoReservation: The workload has no reservation'
      QuotaReserved: 'False, Suspended: ClusterQueue team is inactive'
    observedGeneration: 1
take_an_eviction_back: {}
