"""Run a command, and print the most memory that it used, in MB: peak_memory.py COMMAND...

Linux counts the parent's memory at the start too, so the parent must be a small process such as this one.
"""

import resource
import subprocess
import sys

subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000)
