"""The simulated kubelet's runtime: pods as local processes, with their DNS names, sockets and logs."""
