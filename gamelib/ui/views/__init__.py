"""What a widget can show: one file a view."""
