"""Kubernetes' conventions as plain data: objects, kinds, conditions, writes, quantities and selectors. No I/O."""
