configs:
  params:
    controller.status.processors: 30
  rbac:
    policy.default: role:readonly
  repositories:
    apps:
      url: https://git.example.com/team/apps.git
