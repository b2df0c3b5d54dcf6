"""From a level to pixels: its theme's tiles, where each goes, and painting them."""
