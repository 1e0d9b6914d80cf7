package network

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func TestTheNetworkModelRefusesWhatKubernetesWould(t *testing.T) {
	t.Parallel()
	var model Policies
	require.NoError(t, yaml.UnmarshalStrict([]byte(`
- metadata: {namespace: home}
  spec:
    podSelector: {matchLabels: {app: db}}
    policyTypes: [Ingress]
    ingress: [{from: [{podSelector: {matchLabels: {app: web}}}], ports: [{port: sql}]}]
- metadata: {namespace: home}
  spec: {podSelector: {matchLabels: {locked: "yes"}}, policyTypes: [Egress]}`), &model))
	db := Peer{Namespace: "home", Labels: map[string]string{"app": "db"}, Ports: map[string]int32{"sql": 5432}}
	web := Peer{Namespace: "home", Labels: map[string]string{"app": "web"}}

	assert.True(t, model.Allow(web, db, 5432, corev1.ProtocolTCP))
	assert.True(t, model.Allow(db, web, 80, corev1.ProtocolTCP), "no policy isolates it")
	assert.False(t, model.Allow(Peer{Namespace: "home", Labels: web.Labels, OnHost: true}, db, 5432, corev1.ProtocolTCP), "the host's network")
	assert.False(t, model.Allow(web, db, 5433, corev1.ProtocolTCP), "another port")
	assert.False(t, model.Allow(web, db, 5432, corev1.ProtocolUDP), "another protocol")
	assert.False(t, model.Allow(Peer{Namespace: "home"}, db, 5432, corev1.ProtocolTCP), "other labels")
	assert.False(t, model.Allow(Peer{Namespace: "away", Labels: web.Labels}, db, 5432, corev1.ProtocolTCP), "another namespace")
	assert.False(t, model.Allow(Peer{Namespace: "home", Labels: map[string]string{"app": "web", "locked": "yes"}}, db, 5432, corev1.ProtocolTCP), "no egress")
}
