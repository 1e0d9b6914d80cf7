# For Chart.yaml, values.yaml and the scenarios.
extends: default
rules:
  comments: {level: error, min-spaces-from-content: 1}
  comments-indentation: disable  # Examples are commented out below their key.
  document-start: disable
  line-length: disable  # Host keys and Lua do not fold.
  truthy: {level: error}
