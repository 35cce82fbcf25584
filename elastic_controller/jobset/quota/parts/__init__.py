"""Logic for a JobSet with several Workloads: which Jobs each Workload covers, and the placement of a new part."""
