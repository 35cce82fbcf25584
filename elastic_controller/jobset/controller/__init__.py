"""The only part of `jobset/` that does I/O: it watches, takes snapshots, calls `decide` and has its plans applied."""
