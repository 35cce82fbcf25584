"""The commands that inspect and control JobSets: `list`, `status`, `logs`, `suspend` and `resume`."""
