apiVersion: v2
name: tiny
description: A sound release in miniature, for the harness's own tests.
version: 1.0.0
