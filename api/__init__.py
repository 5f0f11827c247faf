"""The interfaces to a hub: command line, HTTP and web pages."""
