print("Move disc 1 from A to C")
while True:
    pass
