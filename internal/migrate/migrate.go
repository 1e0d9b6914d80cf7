// Package migrate rewrites the values of an earlier chart, so that this chart makes of them what the earlier chart did.
package migrate

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/render"
	"example.com/argo-cd-chart/internal/yamledit"
)

// A Request is a values file, and what is known of where it runs.
type Request struct {
	File    []byte
	Key     string // of this chart among a parent's values, if the file does not tell
	Old     OldChart
	Running Running
	Chart   render.Request // renders this chart
}

// Running is what a cluster has. Without a cluster it is empty.
type Running struct {
	Installation *argocd.Installation
	Objects      []*unstructured.Unstructured // of the release
	Values       map[string]any               // of the release. They may come from more files than this one
}

// Values migrates a file.
func Values(request Request) ([]byte, *Account, error) {
	m, err := begin(request)
	if err != nil {
		return nil, nil, err
	}
	m.rewrite()
	return m.finish()
}

// rewrite has the steps that need no render.
func (m *migration) rewrite() {
	m.guessOldChart()
	m.dropIgnoredSwitches()
	m.trim()
	m.nameKeysThatComeAlive()
	m.dropKeysWithoutEffect()
	m.convertIngresses()
	m.rewriteRemovedKeys(true)
	m.convertClusters()
	m.convertRepositories()
	m.dropOldImages()
	m.keepOldDefaults()
	m.rewriteRemovedKeys(false) // Last, so that a key which was ignored replaces nothing that was in effect.
}

func begin(request Request) (*migration, error) {
	file, err := yamledit.Parse(request.File)
	if err != nil {
		return nil, err
	}
	m := &migration{Request: request, file: file, account: &Account{}}
	if m.prefix, err = chartsKey(file.Values(), request.Key); err != nil {
		return nil, err
	}
	m.original = m.values()
	return m, nil
}

func (m *migration) finish() ([]byte, *Account, error) {
	rendered, err := m.render()
	if added := len(m.account.Added); err == nil {
		m.keepAddress(rendered)
		if m.keepBehaviour(rendered); len(m.account.Added) > added {
			rendered, err = m.render()
		}
	}
	m.judge(rendered, err)
	return m.file.Bytes(), m.account, nil
}
