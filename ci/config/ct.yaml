# chart-testing's settings. Paths are from the top of the checkout.
chart-yaml-schema: ci/config/chart-schema.yaml
lint-conf: ci/config/yamllint.yaml
validate-maintainers: false
helm-lint-extra-args: --strict
helm-extra-args: --timeout 10m
# Each scenario is a new release, which could not adopt CRDs that the last one had kept.
helm-extra-set-args: --set=crds.keep=false,strict=true
