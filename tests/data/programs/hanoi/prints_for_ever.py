while True:
    print("thinking " * 100000)
