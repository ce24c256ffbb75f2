"""What the command does for a class: copies and updates, JupyterLab, worksheets and marks."""
