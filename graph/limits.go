package graph

import "runtime"

// DefaultJobs is the number of actions to run at once.
func DefaultJobs() int { return runtime.GOMAXPROCS(0) }
