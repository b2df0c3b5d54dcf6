"""The rules. Commands go in and events come out; nothing here sees a window."""
