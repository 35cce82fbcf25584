"""The code that depends on Kueue's version: object views, message parsers, quota accounting and workarounds."""
