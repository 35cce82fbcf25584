"""One module for each behaviour of Kueue's that the controller has to work around.

Each has the part of the logic that depends only on Kueue, and a `WORKAROUND` record of the type in `record.py`.
"""
