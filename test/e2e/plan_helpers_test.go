//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/report"
	"example.com/argo-cd-chart/test/live"
)

// A plannedSite is a release that goes through one change after another, each with its plan.
type plannedSite struct {
	*live.Env
	t      *testing.T
	values map[string]any
	admin  live.Session
}

func (s *plannedSite) step(name string, run func(s *plannedSite)) {
	s.t.Run(name, func(t *testing.T) {
		sub := *s
		sub.Env, sub.t = s.For(t), t
		defer func() { s.values = sub.values }()
		run(&sub)
	})
}

// set lays values over those so far. A null takes a key out.
func (s *plannedSite) set(format string, args ...any) {
	var more map[string]any
	require.NoError(s.t, yaml.Unmarshal(fmt.Appendf(nil, format, args...), &more))
	s.values = withoutNulls(loader.MergeMaps(s.values, more))
}

func withoutNulls(values map[string]any) map[string]any {
	for key, value := range values {
		if section, isSection := value.(map[string]any); isSection {
			withoutNulls(section)
		} else if value == nil {
			delete(values, key)
		}
	}
	return values
}

func (s *plannedSite) plan(flags ...string) (output string, exitCode int) {
	return s.Plugin(slices.Concat([]string{"plan", s.Release, s.Chart, "--reset-values", "--values", s.File(report.JSON(s.values))}, flags)...)
}

// upgradeLosing wants the plan to have just these findings, and then upgrades with the same flags.
func (s *plannedSite) upgradeLosing(ids []string, flags ...string) []report.Finding {
	output, code := s.plan(append(flags, "--output=json")...)
	var plan struct {
		Findings []report.Finding
		Unseen   []string
	}
	require.NoError(s.t, json.Unmarshal([]byte(output), &plan), output)
	var found []string
	for _, finding := range plan.Findings {
		found = append(found, finding.ID)
	}
	assert.ElementsMatch(s.t, ids, slices.Compact(found), output)
	assert.Equal(s.t, len(ids) > 0, code == 3, output)
	assert.Empty(s.t, plan.Unseen)
	s.Install(report.JSON(s.values), flags...)
	return plan.Findings
}

// upgradeStopping holds the plan's Applications to those that then stop, and deletes them.
func (s *plannedSite) upgradeStopping(id, application string) {
	s.assertStopped()
	findings := s.upgradeLosing([]string{id})
	s.assertStopped(application)
	if assert.Len(s.t, findings, 1) {
		assert.Equal(s.t, []string{application}, findings[0].Applications)
	}
	s.Kubectl("delete", "application", application)
}

// assertStopped waits until just these Applications have an error after a refresh.
func (s *plannedSite) assertStopped(names ...string) {
	s.Eventually(fmt.Sprint("just ", names, " have stopped"), func() error {
		s.Kubectl("annotate", "applications", "--all", "--overwrite", live.RefreshAnnotation+"=hard")
		var list struct {
			Items []struct {
				Metadata metav1.ObjectMeta
				Status   struct {
					Conditions []struct{ Type, Message string }
				}
			}
		}
		var stopped, causes []string
		s.Eventually("each is refreshed", func() error {
			list.Items, stopped, causes = nil, nil, nil
			err := s.Get(&list, "applications")
			for _, app := range list.Items {
				err = errors.Join(err, live.Expect(app.Metadata.Annotations[live.RefreshAnnotation] == "", "%s is not", app.Metadata.Name))
				for _, condition := range app.Status.Conditions {
					if strings.HasSuffix(condition.Type, "Error") {
						stopped, causes = append(stopped, app.Metadata.Name), append(causes, condition.Message)
					}
				}
			}
			return err
		})
		return live.Expect(slices.Equal(names, slices.Compact(stopped)), "%v have: %v", stopped, causes)
	})
}

// as gives a session over the admin's port-forward.
func (s *plannedSite) as(token string) live.Session {
	return live.Session{URL: s.admin.URL, Token: token}
}

func (s *plannedSite) logIn(account, password string) (live.Session, error) {
	session := s.as("")
	err := session.Call(http.MethodPost, "/api/v1/session", fmt.Sprintf(`{"username": %q, "password": %q}`, account, password), &session)
	return session, err
}

// assertMay waits for the server's answer to a request such as "applications/get/shop/a".
func (s *plannedSite) assertMay(session live.Session, request, want string) {
	assert.EventuallyWithT(s.t, func(t *assert.CollectT) {
		var answer struct{ Value string }
		assert.NoError(t, session.Get("/api/v1/account/can-i/"+request, &answer))
		assert.Equal(t, want, answer.Value, request)
	}, live.Patience, time.Second)
}
