# The `format` hints of values.yaml. A text that does not match is an error, or a warning if that is `harmless`.
apiVersion: {pattern: '[-a-z0-9.]+/v[a-z0-9]+', wanted: a group and version such as monitoring.coreos.com/v1}
budget: {pattern: '(100|\d\d?)%', wanted: a number of pods or a percentage such as 50%}
digest: {pattern: 'sha256:[0-9a-f]{64}|sha512:[0-9a-f]{128}', wanted: '"sha256:" and 64 hexadecimal digits'}
domain: {pattern: '[^/\s]+(/[^/\s]+)*', wanted: 'a host name, with no scheme and no final "/"', harmless: true}
interval: {pattern: '0|(\d+(ms|[smhdwy]))+', wanted: a time with its unit such as 30s}
label: {pattern: '[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?', wanted: 'at most 63 lower-case letters, digits and "-"'}
name: {pattern: '[-.\w]+', wanted: 'a name of lower-case letters, digits and "-"'}
quantity: {pattern: '\+?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?\d+)?', wanted: a quantity such as 500m or 2Gi}
repository: {pattern: '\S+', wanted: an image name such as quay.io/argoproj/argocd}
schedule: {pattern: '@.+|(\S+\s+){4}\S+', wanted: 'five fields such as "0 2 * * *", or a word such as "@daily"'}
tag: {pattern: '\w[-\w.]{0,127}(@\w+:[0-9a-f]+)?|\S*[$<]\S+', wanted: 'an image tag of letters, digits, ".", "-" and "_"'}
time: {pattern: '\d{4}-\d\d-\d\dT[\d:.]+(Z|[-+]\d\d:\d\d)', wanted: a time such as 2026-01-02T15:04:05Z, harmless: true}
version: {pattern: 'v?\d+(\.\d+){0,2}([-+][0-9A-Za-z][-0-9A-Za-z]*(\.[-0-9A-Za-z]+)*)*', wanted: a version such as 1.34.0}
