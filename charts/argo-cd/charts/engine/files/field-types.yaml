# Fields of Kubernetes structures that values often give in another type than the API demands, wherever they stand.

allowPrivilegeEscalation: boolean
optional: boolean
privileged: boolean
readOnly: boolean
readOnlyRootFilesystem: boolean
runAsNonRoot: boolean

averageUtilization: integer
containerPort: integer
defaultMode: integer
expirationSeconds: integer
failureThreshold: integer
fsGroup: integer
healthyThreshold: integer
initialDelaySeconds: integer
maxSkew: integer
maxSurge: integer
maxUnavailable: integer
minDomains: integer
number: integer
periodSeconds: integer
port: integer
runAsGroup: integer
runAsUser: integer
stabilizationWindowSeconds: integer
successThreshold: integer
timeoutSeconds: integer
tolerationSeconds: integer
unhealthyThreshold: integer
weight: integer

args: listOfTexts
command: listOfTexts
values: listOfTexts

# Text beside a name, key or operator, as in a variable or a toleration. Elsewhere it may be a number.
value: textOfPair

# Maps whose keys are the user's own, and so say nothing about a type.
annotations: freeTexts
labels: freeTexts
matchLabels: freeTexts
nodeSelector: freeTexts
options: freeTexts
volumeAttributes: freeTexts
