package harness

import (
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	apicontent "k8s.io/apimachinery/pkg/api/validate/content"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// checkMetadata holds names, labels, annotations and data keys to the API server's rules.
func (i *inspection) checkMetadata() {
	rule := validation.IsDNS1123Subdomain
	switch {
	case i.GetKind() == "Service":
		rule = validation.IsDNS1035Label
	case i.GroupVersionKind().Group == rbacv1.GroupName && i.GetName() != "":
		rule = apicontent.IsPathSegmentName
	}
	if i.GetGenerateName() == "" {
		i.checkName("name", i.GetName(), rule)
	}
	i.checkName("namespace", i.namespace(), validation.IsDNS1123Label)
	for _, key := range []string{"labels", "annotations"} {
		if _, _, err := unstructured.NestedNullCoercingStringMap(i.Object, "metadata", key); err != nil {
			i.failf("%v", err)
		}
	}
	i.checkLabelsAndAnnotations(field.NewPath("metadata"), i.GetLabels(), i.GetAnnotations())
	for key := range i.entries() {
		i.checkName("key", key, validation.IsConfigMapKey)
	}
}

func (i *inspection) checkName(what, name string, rule func(string) []string) {
	if problems := rule(name); len(problems) > 0 {
		i.failf("%s %q is not valid: %s", what, name, strings.Join(problems, "; "))
	}
}

func (i *inspection) checkLabelsAndAnnotations(at *field.Path, labels, annotations map[string]string) {
	problems := metavalidation.ValidateLabels(labels, at.Child("labels"))
	for _, problem := range append(problems, apivalidation.ValidateAnnotations(annotations, at.Child("annotations"))...) {
		i.failf("%v", problem)
	}
}

func (i *inspection) checkDistinct(what string, keys []string) {
	seen := make(map[string]bool, len(keys))
	for _, key := range keys {
		if seen[key] {
			i.failf("duplicate %s %q", what, key)
		}
		seen[key] = true
	}
}
