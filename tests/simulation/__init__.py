"""Seeded random simulations on the in-memory cluster, with crashes, lost responses and lagging stores."""
