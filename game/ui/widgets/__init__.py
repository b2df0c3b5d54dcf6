"""This package paints pixel-exact text, panels and controls, which work by mouse, keys and pad."""
