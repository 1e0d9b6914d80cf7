{apiVersion: v2, name: echo, version: 1.0.0, dependencies: [{name: child, version: 1.0.0}]}
