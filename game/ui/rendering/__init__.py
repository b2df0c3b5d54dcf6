"""The camera, light and fog."""
