package argocd

// WatchesOtherNamespaces tells whether it takes Applications or ApplicationSets from outside its own namespace.
func (in *Installation) WatchesOtherNamespaces() bool {
	return in.Option(applicationNamespaces) != "" || in.Option(applicationSetNamespaces) != ""
}
