"""The HTTP server: /sparql, /api, the resources' IRIs, and the workbench's pages."""
