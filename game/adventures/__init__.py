"""An adventure is a folder or a zip with a manifest, maps, tilesets and perhaps a pack."""
