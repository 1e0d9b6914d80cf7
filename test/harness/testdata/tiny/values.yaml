replicas: 1
greeting: hello
