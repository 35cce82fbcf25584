"""The members of an elastic JobSet. A member is one unit of `spec.scale`: a Job, or the pods that have one index."""
