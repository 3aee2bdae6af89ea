package graph

import (
	"io/fs"
	"os"
	"path"
	"runtime"
	"strconv"
	"strings"
)

// memoryPerJob is what one action may need: about that of compiling a source of several megabytes.
const memoryPerJob = 256 << 20

// DefaultJobs is the number of actions to run at once: as many as the CPUs and the memory allow, in a container too.
func DefaultJobs() int {
	jobs := runtime.GOMAXPROCS(0) // follows the CPU quota
	limit := MemoryLimit()
	if limit > 0 {
		jobs = min(jobs, max(1, int(limit/memoryPerJob)))
	}
	return jobs
}

// MemoryLimit returns the tightest memory limit of this process's control group and its parents, or 0.
func MemoryLimit() int64 { return memoryLimit(os.DirFS("/")) }

func memoryLimit(root fs.FS) (limit int64) {
	const unlimited = 1 << 62 // version 1 says so with a huge number, version 2 with "max"
	groups, _ := fs.ReadFile(root, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		_, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
		controller, group, _ := strings.Cut(rest, ":")
		file, known := map[string]string{"": "memory.max", "memory": "memory.limit_in_bytes"}[controller]
		for group = path.Join("/", group); known; group = path.Dir(group) {
			text, _ := fs.ReadFile(root, path.Join("sys/fs/cgroup", controller, group, file))
			n, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
			if err == nil && n < unlimited && (limit == 0 || n < limit) {
				limit = n
			}
			known = group != "/"
		}
	}
	return limit
}
