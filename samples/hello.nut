print("Hello from Squirrel!\n")
