"""Holds the camera, light and fog, and the pace of frames."""
