package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

var remoteSteps = flag.Int("remote-steps", 8, "how many random changes TestRemote/random makes")

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// TestRemote runs tests/remote, and random builds, against Bazel's own worker.
func TestRemote(t *testing.T) {
	address, store := startBazelWorker(t)
	t.Run("scenarios", func(t *testing.T) {
		runScenarios(t, "tests/remote", "EXECUTOR=grpc://"+address, "STORE="+store, "GOB_REMOTE_TIMEOUT=5m")
	})
	t.Run("random", func(t *testing.T) { testRandomRemoteBuilds(t, address) })
}

// A server that accepts connections and says nothing costs one warning, in either mode.
func TestSilentExecutor(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	for mode, timeout := range map[string]string{"auto": "5m", "always": "100ms"} {
		p := project{dir: t.TempDir(), flags: []string{"--release", "-j1"}, env: []string{
			"GOB_CACHE=" + t.TempDir(), "GOB_REMOTE_EXECUTOR=grpc://" + listener.Addr().String(),
			"GOB_REMOTE_MODE=" + mode, "GOB_REMOTE_TIMEOUT=" + timeout,
		}}
		check(t, os.WriteFile(p.dir+"/main.c", []byte("int main(void) { return 0; }\n"), 0o666))
		check(t, os.WriteFile(p.dir+"/Build.hcl", []byte(`executable "app" { sources = ["main.c"] }`), 0o666))
		_, output, err := p.build()
		check(t, err)
		if strings.Count(output, "gob: ") != 1 || !strings.Contains(output, "too slow") {
			t.Errorf("%s:\n%s", mode, output)
		}
	}
}

// startBazelWorker returns its address, and the folder that holds all that it has been sent.
func startBazelWorker(t *testing.T) (address, store string) {
	cache, err := os.UserCacheDir()
	check(t, err)
	home := cache + "/gob-ci/remote-worker"
	output, err := exec.Command("../../.ci/install-remote-worker", home).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	address, store = listener.Addr().String(), t.TempDir()
	check(t, listener.Close())
	_, port, _ := net.SplitHostPort(address)
	worker := exec.CommandContext(t.Context(), home+"/remote-worker",
		"--listen_port="+port, "--cas_path="+store, "--work_path="+t.TempDir(), "--jobs=4")
	check(t, worker.Start())
	t.Cleanup(func() { _ = worker.Wait() })
	for range 2400 {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			check(t, connection.Close())
			return address, store
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatal("the worker did not start")
	return "", ""
}

// dyingProxy passes traffic on until a budget of bytes is spent, and is then as dead as a killed server.
func dyingProxy(t *testing.T, server string, budget int64) (address string, spent *atomic.Int64) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	spent = new(atomic.Int64)
	pass := func(to, from net.Conn) {
		defer to.Close()
		buf := make([]byte, 32<<10)
		for {
			n, err := from.Read(buf)
			excess := max(0, spent.Add(int64(n))-budget)
			_, _ = to.Write(buf[:max(0, int64(n)-excess)])
			if excess > 0 {
				_ = listener.Close()
			}
			if excess > 0 || err != nil {
				return
			}
		}
	}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", server)
			if err != nil {
				_ = near.Close()
				continue
			}
			go pass(near, far)
			go pass(far, near)
		}
	}()
	return listener.Addr().String(), spent
}

// testRandomRemoteBuilds changes a project at random. It builds each state on the executor, which dies at a random
// byte in every other build, and requires the files of a cold local build, and the output of gcc's.
func testRandomRemoteBuilds(t *testing.T, server string) {
	random := rand.New(rand.NewPCG(23, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	env := []string{"PATH=" + os.Getenv("PATH")}
	p := project{dir: t.TempDir(), env: append(slices.Clip(env), "GOB_CACHE="+t.TempDir())}
	write := func(path, text string) {
		path = filepath.Join(p.dir, path)
		check(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)))
	}
	header := func(dir string) {
		write(dir+"/value.h", fmt.Sprintf("%s\n#define VALUE %d\n", pick("", "#warning careful"), random.IntN(100)))
	}
	source := func(name string) {
		write("src/"+name+".c", fmt.Sprintf("#include %s\n"+
			"#if __has_include(\"maybe.h\")\n#define MAYBE 1000\n#else\n#define MAYBE 0\n#endif\n"+
			"%s\nint %s(void) { return VALUE + MAYBE + %s; }\n",
			pick(`"value.h"`, `<value.h>`, `"../link/../base/value.h"`),
			pick("", "#warning own", `__asm__(".pushsection .rodata\n.incbin \"data\"\n.popsection");`),
			name, pick("1", "__LINE__", "sizeof __DATE__")))
	}
	configure := func() {
		write("Build.hcl", fmt.Sprintf("executable \"app\" {\nsources = [\"src/*.c\"]\n"+
			"includes = [\"first\", \"base\"]\ntoolchain = %q\n}\n", pick("builtin", "builtin", "gcc")))
		p.flags = []string{pick("--profile=debug", "--profile=release")}
	}
	write("src/main.c", "#include <stdio.h>\nint a(void), b(void);\nint main(void) { printf(\"%d %d\", a(), b()); }\n")
	write("data", "0")
	write("deep/dir/.keep", "")
	check(t, os.Symlink("deep/dir", p.dir+"/link"))
	header("deep/base")
	header("base")
	source("a")
	source("b")

	traffic, sent, died := int64(1<<62), 0, 0
	for step := range *remoteSteps {
		if step%2 == 0 {
			configure()
		}
		source(pick("a", "b"))
		for range 2 {
			switch random.IntN(4) {
			case 0:
				header(pick("base", "first", "src", "deep/base"))
			case 1:
				check(t, os.RemoveAll(p.dir+"/"+pick("first", "src/value.h", "base/maybe.h")))
			case 2:
				write("base/maybe.h", "")
			case 3:
				write("data", fmt.Sprint(step))
			}
		}
		budget := int64(1 << 62)
		if step%2 == 1 {
			budget = random.Int64N(min(traffic, 50_000))
		}
		address, spent := dyingProxy(t, server, budget)
		remote := p
		remote.env = append(slices.Clip(p.env),
			"GOB_REMOTE_EXECUTOR=grpc://"+address, "GOB_REMOTE_MODE=always", "GOB_REMOTE_TIMEOUT=5m")
		_, output, err := remote.build()
		check(t, err)
		warnings := strings.Count(output, "gob: going on without the executor")
		if warnings > 1 || warnings == 1 && spent.Load() <= budget {
			t.Fatalf("step %d:\n%s", step, output)
		}
		died += warnings
		if !strings.Contains(output, `"remote":0,`) {
			sent++
		}
		if step%2 == 0 {
			traffic = 1 + spent.Load()
		}
		err = errors.Join(p.checkBuilt(), compareWithGCC(p))
		if err != nil {
			t.Fatalf("step %d: %v\n%s", step, err, output)
		}
	}
	t.Logf("%d of %d builds sent steps, and the executor died in %d", sent, *remoteSteps, died)
	if sent == 0 || died == 0 {
		t.Error("that tests too little")
	}
}

func compareWithGCC(p project) error {
	gcc := exec.Command("sh", "-c", "gcc -w -Ifirst -Ibase src/*.c -o oracle && ./oracle && rm oracle")
	gcc.Dir = p.dir
	want, err := gcc.Output()
	profile := strings.TrimPrefix(p.flags[0], "--profile=")
	got, runErr := exec.Command(p.dir + "/gob-out/amd64/" + profile + "/app").Output()
	if err != nil || runErr != nil || !bytes.Equal(got, want) {
		return errors.Join(err, runErr, fmt.Errorf("it prints %q, and gcc's %q", got, want))
	}
	return nil
}
