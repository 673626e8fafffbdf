print("\x1b[2J\x1b]0;taken\x07Move disc 1 from A to C")
raise ValueError("\x1b[31m=red")
