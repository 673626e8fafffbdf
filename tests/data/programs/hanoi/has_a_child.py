import os
import subprocess
import sys
import time

child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
with open(os.environ["REPORT"] + ".part", "w") as report:
    print(os.getpid(), child.pid, os.getcwd(), sep="\n", file=report)
os.rename(os.environ["REPORT"] + ".part", os.environ["REPORT"])
time.sleep(600)
