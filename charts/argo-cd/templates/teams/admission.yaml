{{- include "argocd.print" (dict "root" . "objects" (list "teams/admission")) }}

{{- /*
Argo CD holds neither a generator nor a requested sync to the project's repositories, and the repo-server gives out its
copy of a repository without asking for credentials. So Kubernetes checks what is written in the team's namespace,
by whomever: a template may make any Application.
*/}}
{{- define "argocd.build.teams.admission" }}
  {{- range $team := .argocd.teams }}
    {{- range $resource := ternary (list "applications" "applicationsets") list .hasApplicationSets }}
      {{- $name := printf "%s.%s.%s.%s" $resource $team.name (include "argocd.fullname" $) $.argocd.namespace }}
      {{- $subject := dict "root" $ "team" $team "resource" $resource "name" $name }}
      {{- $policy := include "argocd.team.admissionPolicy" $subject }}
      {{- range list $policy (include "argocd.team.admissionBinding" $subject) }}
        {{- include "argocd.releaseObject" (dict "root" $ "key" $team.key "id" "teams/admission" "manifest" .) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* Each takes (dict root team resource name). */}}
{{- define "argocd.team.admissionBinding" }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ toJson .name }}
  labels:
    {{ include "argocd.teamLabel" . }}: {{ toJson .team.name }}
spec:
  policyName: {{ toJson .name }}
  validationActions: [Deny]
{{- end }}

{{- define "argocd.team.admissionPolicy" }}
{{- $regexes := include "argocd.team.repositoryRegexes" .team | fromJson }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ toJson .name }}
  labels:
    {{ include "argocd.teamLabel" . }}: {{ toJson .team.name }}
spec:
  failurePolicy: Fail
  {{- /* These are Kubernetes' defaults, without which an Argo CD that manages itself would see a difference. */}}
  matchConstraints:
    matchPolicy: Equivalent
    objectSelector: {}
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: {{ toJson .team.applicationNamespace }}
    resourceRules:
      - apiGroups: [argoproj.io]
        apiVersions: ["*"]
        resources: [{{ .resource }}]
        operations: [CREATE, UPDATE]
        scope: Namespaced
  variables:
    - {name: project, expression: {{ toJson .team.name | toJson }}}
    - {name: allowed, expression: {{ toJson $regexes.allowed | toJson }}}
    - {name: denied, expression: {{ toJson $regexes.denied | toJson }}}
  {{- if eq .resource "applications" }}
  {{- include "argocd.team.applicationRules" . }}
  {{- else }}
  {{- include "argocd.team.applicationSetRules" . }}
  {{- end }}
{{- end }}

{{- /*
A sync takes its source from the operation or from the status, which is no subresource. What an Application already has
may stay, so that Argo CD can still update it once the team's list is shorter. So each variable below is a pair: of the
Application as it will be, and as it was.
*/}}
{{- define "argocd.team.applicationRules" }}
    - name: nowAndBefore
      expression: "[dyn(object), oldObject == null ? dyn({}) : dyn(oldObject)]"
    - name: parts
      expression: >-
        variables.nowAndBefore.map(app, app.?status.?history.orValue([]) + [app.?spec, app.?operation.?sync,
        app.?status.?operationState.?operation.?sync, app.?status.?operationState.?syncResult].map(p, p.orValue({})))
    - name: sources
      expression: >-
        variables.parts.map(parts, parts.map(p, p.?sources.orValue([]) +
        [p.?source, p.?sourceHydrator.?drySource, p.?sourceHydrator.?syncSource].map(s, s.orValue({}))))
    - name: urls
      expression: variables.sources.map(parts, parts.map(sources, sources.map(s, s.?repoURL.orValue(''))))
  validations:
    - message: {{ printf "an Application here must have the project %s" .team.name | toJson }}
      expression: >-
        object.spec.project == variables.project || oldObject != null && object.spec.project == oldObject.spec.project
    - message: {{ printf "an Application here may use only the repositories of the team %s" .team.name | toJson }}
      expression: >-
        variables.urls[0].all(urls, urls.all(url, url == '' ||
        url.matches(variables.allowed) && !url.matches(variables.denied) ||
        variables.urls[1].exists(before, url in before)))
{{- end }}

{{- /* The git generator uses the credentials of the template's project. A third level of generators has no schema. */}}
{{- define "argocd.team.applicationSetRules" }}
{{- $checksLinks := include "argocd.setting.switch" (dict "component" .root.argocd.components.applicationSet
  "flag" "--enable-new-git-file-globbing" "variable" "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_NEW_GIT_FILE_GLOBBING") }}
    - name: nested
      expression: >-
        dyn(object).spec.generators.map(g, g.?matrix.?generators.orValue([]) + g.?merge.?generators.orValue([]))
    - name: lists
      expression: "[dyn(object).spec.generators] + variables.nested"
  matchConditions:
    - {name: spec-changes, expression: oldObject == null || object.spec != oldObject.spec}
  validations:
    - message: {{ printf "the template must have the project %s, written out" .team.name | toJson }}
      expression: object.spec.template.spec.project == variables.project
    - message: a team may use only the generators list, git, oci, pullRequest, scmProvider, matrix and merge
      expression: >-
        variables.lists.all(generators, generators.all(g, g.all(kind,
        kind in ['list', 'git', 'oci', 'pullRequest', 'scmProvider', 'matrix', 'merge', 'selector'])))
    - message: a matrix or merge may not hold another matrix or merge
      expression: variables.nested.all(generators, generators.all(g, !has(g.matrix) && !has(g.merge)))
    - message: {{ printf "a generator may read only the repositories of the team %s, written out" .team.name | toJson }}
      expression: >-
        variables.lists.all(generators, generators.all(g, ['git', 'oci'].all(kind, !(kind in g) ||
        g[kind].repoURL.matches(variables.allowed) && !g[kind].repoURL.matches(variables.denied))))
    - message: appSecretName and awsCodeCommit would use Argo CD's own credentials
      expression: >-
        variables.lists.all(generators, generators.all(g, !g.?pullRequest.?github.?appSecretName.hasValue() &&
        !g.?scmProvider.?github.?appSecretName.hasValue() && !g.?scmProvider.?awsCodeCommit.hasValue()))
    {{- if ne $checksLinks "true" }}
    - message: >-
        the git generator's files would follow links out of the repository, until Argo CD's administrator sets
        applicationsetcontroller.enable.new.git.file.globbing
      expression: variables.lists.all(generators, generators.all(g, !g.?git.?files.hasValue()))
    {{- end }}
{{- end }}

{{- /*
Takes a team: as JSON, the regular expressions `allowed` and `denied` for a URL as it was typed. A brace is denied,
since a generator may fill in what stands between braces.
*/}}
{{- define "argocd.team.repositoryRegexes" }}
  {{- $found := dict "allowed" list "denied" list }}
  {{- range .repositories }}
    {{- $side := ternary "denied" "allowed" (hasPrefix "!" .) }}
    {{- $pattern := include "argocd.repository.normalized" (trimPrefix "!" .) }}
    {{- $forms := list $pattern }}
    {{- if regexMatch `^[^/:]*@` $pattern }}
      {{- $forms = list $pattern (print "ssh://" $pattern) (regexReplaceAll `^([^/:]*)/` $pattern "${1}:") }}
    {{- end }}
    {{- range uniq $forms }}
      {{- $regex := include "argocd.glob.regex" (dict "pattern" . "stopsAtSlash" (ne . "*")) }}
      {{- $_ := set $found $side (append (get $found $side) $regex) }}
    {{- end }}
  {{- end }}
  {{- toJson (dict
    "allowed" (printf `(?i)^(%s)(\.git)?$` (join "|" $found.allowed))
    "denied" (printf `(?i)^(%s)(\.git)?$|[\s{]` (join "|" $found.denied))) }}
{{- end }}
