package resident

import (
	"slices"
	"strconv"
	"syscall"
)

// readOnce starts each variable that the Go runtime or its library reads once in a process's life.
var readOnce = []string{
	"GOGC=", "GOMEMLIMIT=", "GOMAXPROCS=", "GODEBUG=", "GORACE=", "TZ=", "SSL_CERT_",
	"HTTP_PROXY=", "HTTPS_PROXY=", "NO_PROXY=", "http_proxy=", "https_proxy=", "no_proxy=",
}

// inherited starts each line of /proc/PID/status that a command's children would inherit; see proc_pid_status(5).
var inherited = []string{"Umask:", "Uid:", "Gid:", "Groups:", "Cap", "Seccomp", "Cpus_allowed:", "Mems_allowed:"}

// circumstances returns a name for all that a process has which another cannot take over: its program, user, rights,
// limits, priority, namespaces and terminal. It reports false for one that is being traced, or that may be in a
// sandbox which /proc does not show. Those have all given up new privileges.
func circumstances(pid string, environment []string) (string, bool) {
	folder := "/proc/" + pid + "/"
	status := split(readSmall(folder+"status"), '\n')
	if !slices.Contains(status, "TracerPid:\t0") || !slices.Contains(status, "NoNewPrivs:\t0") {
		return "", false
	}
	facts := slices.Concat(startingWith(status, inherited), startingWith(environment, readOnce))
	for _, mask := range startingWith(status, []string{"SigIgn:"}) {
		facts = append(facts, mask[len(mask)-7:]) // posix_spawn ignores the C library's own signals, from 32
	}
	facts = append(facts, schedulingAndTerminal(readSmall(folder+"stat"))...)
	for _, name := range []string{"limits", "cgroup", "attr/current"} {
		facts = append(facts, readSmall(folder+name))
	}
	facts = append(facts, namespaces(folder, "mnt", "net", "pid", "user")...)
	program, ok := identifyFile(folder + "exe")
	root, hasRoot := identifyFile(folder + "root")
	return hash(append(facts, program, root)), ok && hasRoot
}

// identifyFile tells a file from all others, and a regular one from its other versions.
func identifyFile(path string) (string, bool) {
	var status syscall.Stat_t
	err := syscall.Stat(path, &status)
	name := strconv.FormatUint(status.Dev, 16) + ":" + strconv.FormatUint(status.Ino, 16)
	if status.Mode&syscall.S_IFMT == syscall.S_IFREG {
		name += ":" + strconv.FormatInt(status.Mtim.Nano(), 16)
	}
	return name, err == nil
}

// ownCircumstances names the rest of what this process's children inherit. It grants no rights, so the resident
// process need not check it, and under Yama it could not read another's personality.
func ownCircumstances() string {
	const onlyAsk, ofProcess = 0xffffffff, 1 // see personality(2) and ioprio_get(2)
	personality, _, _ := syscall.RawSyscall(syscall.SYS_PERSONALITY, onlyAsk, 0, 0)
	ioPriority, _, _ := syscall.RawSyscall(syscall.SYS_IOPRIO_GET, ofProcess, 0, 0)
	return hash(append(namespaces("/proc/self/", "cgroup", "ipc", "time", "uts"),
		strconv.Itoa(int(personality)), strconv.Itoa(int(ioPriority)), readSmall("/proc/self/oom_score_adj")))
}

func namespaces(folder string, kinds ...string) (names []string) {
	for _, kind := range kinds {
		var target [64]byte
		n, _ := syscall.Readlink(folder+"ns/"+kind, target[:])
		names = append(names, string(target[:max(n, 0)]))
	}
	return names
}

// hasBudget reports whether this process has a limit that a series of commands would use up between them.
func hasBudget() bool {
	return slices.ContainsFunc([]int{syscall.RLIMIT_CPU, syscall.RLIMIT_AS, syscall.RLIMIT_DATA}, func(kind int) bool {
		const unlimited = 1<<64 - 1
		var limit syscall.Rlimit
		return syscall.Getrlimit(kind, &limit) != nil || limit.Cur != unlimited
	})
}

// hasNonBlockingStream reports whether a standard stream is of a kind that package os can use only if it was so when
// the process started.
func hasNonBlockingStream() bool {
	for file := range uintptr(streams) {
		flags, _, _ := syscall.RawSyscall(syscall.SYS_FCNTL, file, syscall.F_GETFL, 0)
		if flags&syscall.O_NONBLOCK != 0 {
			return true
		}
	}
	return false
}

// anchors describes what this process can lose without a signal, and no client can then have in common with it: its
// terminal, its priority and the names of its program.
func anchors() []string {
	var program syscall.Stat_t
	_ = syscall.Stat("/proc/self/exe", &program)
	return append(schedulingAndTerminal(readSmall("/proc/self/stat")), strconv.FormatBool(program.Nlink > 0))
}

// HasRedirections reports whether this process has inherited one of the further descriptors that a shell can name.
func HasRedirections() bool {
	for file := uintptr(streams); file <= 9; file++ {
		flags, _, err := syscall.RawSyscall(syscall.SYS_FCNTL, file, syscall.F_GETFD, 0)
		if err == 0 && flags&syscall.FD_CLOEXEC == 0 {
			return true
		}
	}
	return false
}

// schedulingAndTerminal picks fields of /proc/PID/stat, which proc_pid_stat(5) numbers from 1.
func schedulingAndTerminal(stat string) []string {
	const afterName, session, terminal, nice, priority, policy = 3, 6, 7, 19, 40, 41
	start := len(stat)
	for start > 0 && stat[start-1] != ')' {
		start--
	}
	fields := split(stat[min(start+1, len(stat)):], ' ')
	if len(fields) <= policy-afterName {
		return nil
	}
	picked := []string{fields[nice-afterName], fields[priority-afterName], fields[policy-afterName]}
	if fields[terminal-afterName] != "0" {
		picked = append(picked, fields[session-afterName], fields[terminal-afterName])
	}
	return picked
}

// hash is 64-bit FNV-1a. Package hash/fnv would be initialised too late.
func hash(texts []string) string {
	const offset, prime = 14695981039346656037, 1099511628211
	sum := uint64(offset)
	for _, text := range texts {
		for i := range len(text) {
			sum = (sum ^ uint64(text[i])) * prime
		}
		sum *= prime
	}
	return strconv.FormatUint(sum, 16)
}

// readSmall returns the text of a file in /proc, or nothing.
func readSmall(path string) string {
	file, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	defer syscall.Close(file)
	var buffer [4096]byte
	n, _ := syscall.Read(file, buffer[:])
	return string(buffer[:max(n, 0)])
}

// split returns the parts of text that each end in a separator.
func split(text string, separator byte) (parts []string) {
	start := 0
	for i := range len(text) {
		if text[i] == separator {
			parts = append(parts, text[start:i])
			start = i + 1
		}
	}
	return parts
}

// startingWith returns, sorted, the texts that have one of the prefixes.
func startingWith(texts, prefixes []string) (found []string) {
	for _, text := range texts {
		for _, prefix := range prefixes {
			if len(text) >= len(prefix) && text[:len(prefix)] == prefix {
				found = append(found, text)
			}
		}
	}
	slices.Sort(found)
	return found
}
