"""Checks a history's invariants. Reads only API objects, and shares no logic with the controller or the stand-in."""
