package main

import "fmt"

// spoke is the add-on that runs a second cluster with no nodes. The kubeconfig has a context of this name.
const spoke = "spoke"

const spokeAddress = "https://10.200.0.1:7443"

// startSpoke shares the first cluster's etcd, certificate and administrator, and has its own objects and signing key.
// Its API server reads spoke-authentication.yaml again whenever a test changes it.
func (c cluster) startSpoke(running daemons) error {
	if err := running.start(c, "spoke-apiserver", apiServer+` --secure-port 7443 --etcd-prefix /spoke
		--service-account-key-file spoke-accounts.key --service-account-signing-key-file spoke-accounts.key
		--authentication-config spoke-authentication.yaml --service-account-issuer `+spokeAddress); err != nil {
		return err
	}
	if err := c.waitForAPI(spoke); err != nil {
		return err
	}
	// It fills in the ClusterRole admin, counts for quotas and empties deleted namespaces.
	return running.start(c, "spoke-controller-manager", fmt.Sprintf("%s --master %s --service-account-private-key-file spoke-accounts.key",
		controllerManager, spokeAddress))
}
