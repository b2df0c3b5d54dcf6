"""The rules take commands and give events. Nothing here sees a window."""
