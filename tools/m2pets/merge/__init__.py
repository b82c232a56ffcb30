"""`m2pets merge`. It needs nothing but the standard library. Only server/ and command.py know of servers."""
