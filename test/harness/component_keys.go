// Code generated from files/traits.yaml by make generate. DO NOT EDIT.

package harness

// The chart's components.
const (
	Controller     Component = "controller"
	Server         Component = "server"
	RepoServer     Component = "repoServer"
	ApplicationSet Component = "applicationSet"
	Notifications  Component = "notifications"
	Dex            Component = "dex"
	CommitServer   Component = "commitServer"
	Redis          Component = "redis"
	RedisHA        Component = "redis-ha"
	HAProxy        Component = "redis-ha.haproxy"
)

var componentsByFolder = map[string]Component{
	"controller":     Controller,
	"server":         Server,
	"repo-server":    RepoServer,
	"applicationset": ApplicationSet,
	"notifications":  Notifications,
	"dex":            Dex,
	"commit-server":  CommitServer,
	"redis":          Redis,
	"redis-ha":       RedisHA,
}
