"""The window and the command line."""

APP_ID = "app.bridgehead.Bridgehead"  # names the desktop entry and the icon in packaging/
