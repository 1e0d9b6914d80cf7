# What notifications.catalog adds. Each event NAME gives the trigger on-NAME, and the template app-NAME that it sends.
#   when, oncePer   the trigger's condition. With no oncePer, it fires each time that the condition becomes true
#   headline        the first sentence of the message, after the Application's name, and the subject of an e-mail
#   showsRevisions  the message names what the last sync applied
#   details         further paragraphs
# An Application may have no status yet, so each step into it is `?.` in a condition, and `with` in a template.
# A template uses no variable, which envsubst or Flux would fill in.
created:
  # Without the age, a new subscription would announce every Application that exists.
  when: time.Now().Sub(time.Parse(app.metadata.creationTimestamp)) < duration('1h')
  oncePer: app.metadata.uid
  headline: was created
deleted:
  when: app.metadata?.deletionTimestamp != nil
  oncePer: app.metadata.uid
  headline: is being deleted
deployed:
  when: >-
    app.status?.health?.status == 'Healthy' && app.status?.operationState?.phase == 'Succeeded'
    && app.status.operationState.operation?.sync?.dryRun != true
  # Several sources have `revisions`, and one source has `revision`.
  oncePer: app.status.operationState.syncResult?.revisions ?? app.status.operationState.syncResult?.revision
  headline: is deployed and healthy
  showsRevisions: true
health-degraded:
  when: app.status?.health?.status == 'Degraded'
  headline: is degraded
  showsRevisions: true
sync-failed:
  when: app.status?.operationState?.phase in ['Failed', 'Error']
  oncePer: app.status.operationState.startedAt
  headline: failed to sync
  showsRevisions: true
  details: '{{ with .app.status.operationState.message }}{{ abbrev 600 . | print "\n\n" }}{{ end }}'
sync-running:
  when: app.status?.operationState?.phase == 'Running'
  oncePer: app.status.operationState.startedAt
  headline: is syncing
sync-status-unknown:
  when: app.status?.sync?.status == 'Unknown'
  headline: cannot be compared with its source
  details: '{{ range .app.status.conditions }}{{ with .message }}{{ abbrev 600 . | print "\n\n" }}{{ end }}{{ end }}'
sync-succeeded:
  when: app.status?.operationState?.phase == 'Succeeded'
  oncePer: app.status.operationState.startedAt
  headline: has synced
  showsRevisions: true
