"""See-through Views that ask or tell one thing. Any View may open them."""
