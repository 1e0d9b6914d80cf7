// Package admission judges an object by a release's ValidatingAdmissionPolicies, in Kubernetes' own language for them.
package admission

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/cel/environment"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/render"
	"example.com/argo-cd-chart/test/harness"
)

// Kubernetes 1.30, the first with such policies, takes in a new expression only what 1.29 can evaluate.
var language = sync.OnceValues(func() (*cel.Env, error) {
	return environment.MustBaseEnvSet(version.MajorMinor(1, 29)).NewExpressionsEnv().Extend(
		cel.Variable("object", cel.DynType), cel.Variable("oldObject", cel.DynType), cel.Variable("variables", cel.DynType))
})

var programs render.Memo[string, cel.Program]

// Denials returns the messages with which the release denies an object, given as YAML. `before` is "" for a new object.
func Denials(t testing.TB, release *harness.Release, manifest, before string) (messages []string) {
	t.Helper()
	var object unstructured.Unstructured
	var oldObject any
	require.NoError(t, yaml.Unmarshal([]byte(manifest), &object.Object))
	require.NoError(t, yaml.Unmarshal([]byte(before), &oldObject))
	for _, binding := range harness.All[admissionv1.ValidatingAdmissionPolicyBinding](release) {
		policy := harness.Get[admissionv1.ValidatingAdmissionPolicy](release, binding.Spec.PolicyName).Spec
		if slices.Contains(binding.Spec.ValidationActions, admissionv1.Deny) &&
			policy.MatchConstraints.NamespaceSelector.MatchLabels["kubernetes.io/metadata.name"] == object.GetNamespace() &&
			slices.Contains(policy.MatchConstraints.ResourceRules[0].Resources, strings.ToLower(object.GetKind())+"s") {
			messages = append(messages, denialsOf(t, policy, object.Object, oldObject)...)
		}
	}
	return messages
}

func denialsOf(t testing.TB, policy admissionv1.ValidatingAdmissionPolicySpec, object, oldObject any) (messages []string) {
	variables := map[string]any{}
	evaluate := func(expression string) any {
		program, err := programs.Get(expression, func() (cel.Program, error) { return compile(expression) })
		require.NoError(t, err)
		result, _, err := program.Eval(map[string]any{"object": object, "oldObject": oldObject, "variables": variables})
		require.NoError(t, err, expression)
		return result
	}
	for _, condition := range policy.MatchConditions {
		if evaluate(condition.Expression) != types.True {
			return nil
		}
	}
	for _, variable := range policy.Variables {
		variables[variable.Name] = evaluate(variable.Expression)
	}
	for _, validation := range policy.Validations {
		if evaluate(validation.Expression) != types.True {
			messages = append(messages, validation.Message)
		}
	}
	return messages
}

func compile(expression string) (cel.Program, error) {
	env, err := language()
	if err != nil {
		return nil, err
	}
	checked, issues := env.Compile(expression)
	if issues.Err() != nil {
		return nil, issues.Err()
	}
	return env.Program(checked)
}
