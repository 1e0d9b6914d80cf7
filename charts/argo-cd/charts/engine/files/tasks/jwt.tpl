{{/* Signs a token. Helm has no HMAC, and openssl would take the key as an argument, which every process can read. */}}

{{/* (dict key claims): a JSON Web Token under HS256. */}}
{{- define "jwt" }}
  {{- $header := include "base64URL" `{"alg":"HS256","typ":"JWT"}` }}
  {{- $signed := print $header "." (toJson .claims | include "base64URL") }}
  {{- print $signed "." (include "hmac" (dict "key" .key "text" $signed) | include "base64URL") }}
{{- end }}

{{/* (dict key text): HMAC with SHA-256, by RFC 2104. */}}
{{- define "hmac" }}
  {{- $key := ternary (sha256sum .key) (printf "%x" .key) (gt (len .key) 64) }}
  {{- $block := print $key (repeat 128 "0") | trunc 128 }}
  {{- $inner := include "xor" (dict "hex" $block "mask" 0x36) | include "fromHex" }}
  {{- $outer := include "xor" (dict "hex" $block "mask" 0x5c) | include "fromHex" }}
  {{- print $outer (print $inner .text | sha256sum | include "fromHex") | sha256sum | include "fromHex" }}
{{- end }}

{{/* (dict hex mask): each byte's exclusive or with the mask, in hexadecimal again. */}}
{{- define "xor" }}
  {{- range $digits := regexFindAll ".." .hex -1 }}
    {{- $result := 0 }}
    {{- range $bit := list 1 2 4 8 16 32 64 128 }}
      {{- $sum := add (div (print "0x" $digits) $bit) (div $.mask $bit) }}
      {{- $result = add $result (mul (mod $sum 2) $bit) }}
    {{- end }}
    {{- printf "%02x" $result }}
  {{- end }}
{{- end }}

{{/* Takes hexadecimal, and gives its bytes. Only the parser of URLs can make any byte. */}}
{{- define "fromHex" }}
  {{- (regexReplaceAll ".." . "%$0" | print "#" | urlParse).fragment }}
{{- end }}

{{- define "base64URL" }}
  {{- b64enc . | replace "+" "-" | replace "/" "_" | replace "=" "" }}
{{- end }}
