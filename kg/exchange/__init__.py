"""A hub's data on its way elsewhere: to a file, to a remote store, or beside another hub's."""
