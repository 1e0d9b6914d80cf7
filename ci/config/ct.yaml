# chart-testing's settings. Paths are from the top of the checkout.
chart-yaml-schema: ci/config/chart-schema.yaml
lint-conf: ci/config/yamllint.yaml
validate-maintainers: false
helm-lint-extra-args: --strict
helm-extra-args: --timeout 10m
helm-extra-set-args: --set=strict=true
