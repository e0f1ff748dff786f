"""One module a command or group of commands. Each has `register(app)`, and is found by the app."""
