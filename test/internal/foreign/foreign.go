// Package foreign validates objects of other projects' kinds against those projects' own CRDs, as the API server would.
package foreign

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/internal/render"
)

// GatewayAPI is the module with those CRDs.
const GatewayAPI = "sigs.k8s.io/gateway-api@v1.6.3"

const (
	prometheus      = "github.com/prometheus-operator/prometheus-operator@v0.94.0"
	certManager     = "github.com/cert-manager/cert-manager@v1.21.3"
	externalSecrets = "github.com/external-secrets/external-secrets@v0.16.2"
	autoscaler      = "k8s.io/autoscaler/vertical-pod-autoscaler@v1.8.1"
)

// definitions says where each kind's CRD is. OpenShift's Route and GKE's kinds have none here.
var definitions = map[string]struct{ module, file string }{
	"HTTPRoute":             {GatewayAPI, "config/crd/standard/gateway.networking.k8s.io_httproutes.yaml"},
	"GRPCRoute":             {GatewayAPI, "config/crd/standard/gateway.networking.k8s.io_grpcroutes.yaml"},
	"BackendTLSPolicy":      {GatewayAPI, "config/crd/standard/gateway.networking.k8s.io_backendtlspolicies.yaml"},
	"ListenerSet":           {GatewayAPI, "config/crd/standard/gateway.networking.k8s.io_listenersets.yaml"},
	"ServiceMonitor":        {prometheus, "example/prometheus-operator-crd/monitoring.coreos.com_servicemonitors.yaml"},
	"PrometheusRule":        {prometheus, "example/prometheus-operator-crd/monitoring.coreos.com_prometheusrules.yaml"},
	"ExternalSecret":        {externalSecrets, "deploy/crds/bundle.yaml"},
	"Certificate":           {certManager, "deploy/crds/cert-manager.io_certificates.yaml"},
	"VerticalPodAutoscaler": {autoscaler, "deploy/vpa-v1-crd-gen.yaml"},
}

var validators render.Memo[schema.GroupVersionKind, *Validator]

// Validate accepts any object whose kind has no known CRD.
func Validate(object *unstructured.Unstructured) error {
	kind := object.GroupVersionKind()
	if _, known := definitions[kind.Kind]; !known {
		return nil
	}
	validator, err := validators.Get(kind, func() (*Validator, error) { return load(kind) })
	if err != nil {
		return err
	}
	return validator.Validate(object)
}

func load(kind schema.GroupVersionKind) (*Validator, error) {
	where := definitions[kind.Kind]
	dir, err := upstream.DirOf(where.module)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(dir, where.file))
	if err != nil {
		return nil, err
	}
	for document := range strings.SplitSeq(string(text), "\n---\n") {
		var crd apiextensionsv1.CustomResourceDefinition
		if err := yaml.Unmarshal([]byte(document), &crd); err != nil {
			return nil, err
		}
		if crd.Spec.Group == kind.Group && crd.Spec.Names.Kind == kind.Kind {
			return NewValidator(&crd, kind.Version)
		}
	}
	return nil, fmt.Errorf("%s does not define %s", where.module, kind)
}

// A Validator holds objects to one version of a CRD: its schema, its CEL rules and strict field validation.
type Validator struct {
	structure *structuralschema.Structural
	schema    validation.SchemaValidator
	rules     *cel.Validator
}

// NewValidator fails if the API server would not take the schema.
func NewValidator(crd *apiextensionsv1.CustomResourceDefinition, version string) (*Validator, error) {
	for _, served := range crd.Spec.Versions {
		if served.Name != version || !served.Served {
			continue
		}
		var properties apiextensions.JSONSchemaProps
		if err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(served.Schema.OpenAPIV3Schema, &properties, nil); err != nil {
			return nil, err
		}
		structure, err := structuralschema.NewStructural(&properties)
		if err != nil {
			return nil, err
		}
		if err := structuralschema.ValidateStructural(nil, structure).ToAggregate(); err != nil {
			return nil, err
		}
		schemaValidator, _, err := validation.NewSchemaValidator(&properties)
		return &Validator{structure, schemaValidator, cel.NewValidator(structure, true, celconfig.PerCallLimit)}, err
	}
	return nil, fmt.Errorf("%s does not serve %s", crd.Name, version)
}

// Validate returns everything that is wrong with the object.
func (v *Validator) Validate(object *unstructured.Unstructured) error {
	fields := object.DeepCopy().Object
	var problems []error
	for _, path := range pruning.PruneWithOptions(fields, v.structure, true, structuralschema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}) {
		problems = append(problems, fmt.Errorf("unknown field %s", path))
	}
	defaulting.PruneNonNullableNullsWithoutDefaults(fields, v.structure)
	defaulting.Default(fields, v.structure)
	brokenRules, _ := v.rules.Validate(context.Background(), nil, v.structure, fields, nil, celconfig.RuntimeCELCostBudget)
	problems = append(problems,
		validation.ValidateCustomResource(nil, fields, v.schema).ToAggregate(),
		listtype.ValidateListSetsAndMaps(nil, v.structure, fields).ToAggregate(),
		brokenRules.ToAggregate())
	if err := errors.Join(problems...); err != nil {
		return fmt.Errorf("%s/%s: %w", object.GetKind(), object.GetName(), err)
	}
	return nil
}
