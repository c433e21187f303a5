"""What stands between the network and the apps: listening, limits, headers and static files."""
