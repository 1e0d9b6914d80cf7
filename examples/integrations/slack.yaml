global:
  domain: argocd.example.org # for the link

notifications:
  secret:
    items:
      slack-token: ${SLACK_TOKEN}
  notifiers:
    service.slack:
      token: $slack-token
  templates:
    template.sync-failed:
      message: >-
        <{{ .context.argocdUrl }}/applications/{{ .app.metadata.name }}|{{ .app.metadata.name }}>
        did not sync: {{ .app.status.operationState.message }}
  triggers:
    trigger.on-sync-failed:
      - when: app.status.operationState != nil and app.status.operationState.phase in ['Error', 'Failed']
        send: [sync-failed]
  subscriptions:
    - recipients: ["slack:deployments"]
      triggers: [on-sync-failed]
