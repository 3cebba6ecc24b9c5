"""Running a tracker: its graph, the export, the in-process tracker, the client and the server."""
