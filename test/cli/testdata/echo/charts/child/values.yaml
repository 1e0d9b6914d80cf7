kept: 1
removed: 1
