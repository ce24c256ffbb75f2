"""What a page of the book loads. The Python here is sent as text, and run in a worker."""
