"""The command line. It imports the window only when a command needs one."""
