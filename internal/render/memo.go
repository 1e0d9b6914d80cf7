package render

import "sync"

// A Memo computes each key's result once, even for parallel tests. Its zero value is ready for use.
type Memo[K comparable, V any] struct{ results sync.Map }

// Get returns the key's result, which the first caller's compute provides.
func (m *Memo[K, V]) Get(key K, compute func() (V, error)) (V, error) {
	result, _ := m.results.LoadOrStore(key, sync.OnceValues(compute))
	return result.(func() (V, error))()
}
