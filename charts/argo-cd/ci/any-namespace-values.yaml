# Teams keep Applications and ApplicationSets in namespaces of their own.
configs:
  params:
    application.namespaces: team-a,team-b
    applicationsetcontroller.namespaces: team-a,team-b
    applicationsetcontroller.enable.scm.providers: false
applicationSet:
  allowAnyNamespace: true
crds:
  keep: false
