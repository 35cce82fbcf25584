"""The task port, which every replica serves: callers post events to it, and workers claim them and report."""
