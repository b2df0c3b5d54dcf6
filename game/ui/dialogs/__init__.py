"""A dialog is a see-through View that asks or tells one thing. Any View may open one."""
