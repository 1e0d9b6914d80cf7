// Command webserver runs in the git server's pod. It serves that repository over HTTP to one user, and keeps what is
// posted to /hook, which a GET of that path returns.
package main

import (
	"io"
	"log"
	"net/http"
	"net/http/cgi"
	"os"
	"sync"
)

func main() {
	user, password := os.Args[1], os.Args[2]
	git := &cgi.Handler{
		Path: "/usr/bin/git", Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=/srv", "GIT_HTTP_EXPORT_ALL=1"},
	}
	http.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if u, p, _ := r.BasicAuth(); u != user || p != password {
			w.Header().Set("WWW-Authenticate", "Basic")
			http.Error(w, "who is there?", http.StatusUnauthorized)
			return
		}
		git.ServeHTTP(w, r)
	})

	var lock sync.Mutex
	var posted []byte
	http.HandleFunc("/hook", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		lock.Lock()
		defer lock.Unlock()
		posted = append(posted, body...)
		_, _ = w.Write(posted)
	})
	log.Fatal(http.ListenAndServe(":8080", nil))
}
