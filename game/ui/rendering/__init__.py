"""This package holds the camera, light and fog, and the pace of frames."""
