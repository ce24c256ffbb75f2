"""The Python that runs in a browser: in the pages' workers, and in the notebooks' kernel.

page.py is the host of the first, and the door through which its jobs come. kernel.py is the host
of the second.
"""
