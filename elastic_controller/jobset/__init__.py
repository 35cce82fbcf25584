"""The JobSet controller. Start reading at `decide.py`. Everything outside `controller/` is free of I/O and clocks."""
