"""Builds the image without Docker, and runs it as the Deployment would."""
