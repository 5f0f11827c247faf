"""The annotation editor: its server, and the page that talks to it."""
