# The formats that files/rules.json names. `make test-parsers` holds them to Argo CD's parsers.
#   pattern    what the text must match; with `asJSON`, what the value's JSON must match
#   choices    or else the list in rules.json that has the words. With `separator`, the text may have several
#   wanted     the same in words
#   effect     what a wrong value does, where that is less than a wrong setting as a whole does
#   secret     no message shows the value

# Fields of a YAML or JSON document
base64:
  pattern: '"(\\[rn])*(([A-Za-z0-9+/](\\[rn])*){4})*(([A-Za-z0-9+/](\\[rn])*){2}([A-Za-z0-9+/]|=)=(\\[rn])*)?"'
  asJSON: true
  wanted: base64, as `base64 -w0` prints it
bool: {pattern: true|false, asJSON: true, wanted: true or false with no quotes}
int: {pattern: '-?\d+', asJSON: true, wanted: a whole number with no quotes}
number: {pattern: '-?\d.*', asJSON: true, wanted: a number with no quotes}
string: {pattern: '".*', asJSON: true, wanted: 'a text (put a number in quotes)'}
text: {pattern: '[^\[{].*', asJSON: true, wanted: a text}
url: {pattern: '"(?i:https?://.*)?"', asJSON: true, wanted: an address that starts with https://, effect: so logins there fail}
yamlDuration: {pattern: '"(0|[-+]?((\d+\.?\d*|\.\d+)([nuµm]?s|[mh]))+)"', asJSON: true, wanted: a time with its unit such as 30s}

# Switches. Where Argo CD compares with one word, anything that means the opposite works too.
anyCaseBool: {pattern: '(?i)true|false', wanted: true or false}
goBool: {pattern: '[01tTfF]|true|True|TRUE|false|False|FALSE', wanted: true or false}
onlyFalse: {pattern: 'false|(?i:true|t|yes|on|1)', wanted: true or false in lower case, effect: so Argo CD takes it for true}
onlyOne: {pattern: '1|(?i:false|f|no|off|0)', wanted: 1 or 0, effect: so Argo CD takes it for 0}
onlyTrue: {pattern: 'true|(?i:false|f|no|off|0)', wanted: true or false in lower case, effect: so Argo CD takes it for false}

# Numbers and times
decimal: {pattern: '[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?', wanted: a number}
duration: {pattern: '[-+]?(0|((\d+\.?\d*|\.\d+)([nuµm]?s|[mh]))+)', wanted: a time with its unit such as 30s or 1h}
durationOrDays: {pattern: '[-+]?(0|((\d+\.?\d*|\.\d+)([nuµm]?s|[mh]))+)|\d+d', wanted: a time with its unit such as 30s or 1h}
fraction: {pattern: '0*\.\d+([eE]-\d+)?|\d[eE]-\d+|0+\.?|1(\.0*)?', wanted: a number from 0 to 1}
goInteger: {pattern: '[-+]?([1-9](_?\d)*|0[oO]?(_?[0-7])*|0[xX](_?[[:xdigit:]])+|0[bB](_?[01])+)', wanted: a whole number with no unit}
integer: {pattern: '[-+]?\d+', wanted: a whole number with no unit}
oneUnitDuration: {pattern: '\d+[smhd]', wanted: one number with one unit such as 90m or 12h or 7d}
quantity: {pattern: '[-+]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?\d+)?', wanted: a size such as 20M or 1Gi}

# Words
bannerPosition: {pattern: top|bottom|both, wanted: 'top, bottom or both'}
ignoredStatus: {choices: ignoredStatus, effect: so Argo CD ignores the status of all resources}
logFormat: {pattern: '(?i)text|json|', wanted: text or json}
logLevel: {pattern: '(?i)trace|debug|info|warn(ing)?|error|fatal|panic|', wanted: 'debug, info, warn or error'}
manifestCompression: {choices: manifestCompressions}
manifestStorage: {choices: manifestStorages}
matchMode: {choices: matchModes, effect: so Argo CD takes it for glob}
pairs: {pattern: '(?s)[^,=]*=[^,]*|[^,=]*=[^,]*(,[^,=]*=[^,]*)+|[^=]*=[^=]*|.*".*', wanted: 'pairs such as a=1,b=2', secret: true}
redisCompression: {choices: redisCompressions}
repositoryType: {choices: repositoryTypes, effect: so Argo CD cannot test or list the repository}
respectRBAC: {choices: respectRBAC, effect: so the controller can read no cluster}
syncPolicy: {choices: syncPolicies}
tlsCiphers: {choices: tlsCiphers, separator: ":"}
tlsCurves: {choices: tlsCurves, separator: ":"}
tlsVersion: {choices: tlsVersions}
trackingMethod:
  choices: trackingMethods
  effect: so Argo CD tracks by annotation, and may prune a copy of a resource that carries one
windowKind: {pattern: allow|deny, wanted: allow or deny}
windowSchedule: {pattern: '\s*((CRON_)?TZ=\S+\s+)?(\S+\s+){4}\S+\s*', wanted: 'five fields such as "0 22 * * 5"'}
