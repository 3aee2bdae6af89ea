package download

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"gob/compiler/target"
	"gob/config"
)

func hasApt() bool {
	_, err := exec.LookPath("apt-get")
	return err == nil
}

// apt is the supplier that runs apt with the machine's sources, keys and proxies, but with state of its own, so it
// needs no root.
type apt struct {
	runner
	dir string
	// updateError explains a missing package. Alone it is no failure: one unreachable source of many causes it.
	updateError error
}

func newApt(ctx context.Context, s *Store, dir string) *apt {
	return &apt{runner: runner{s, ctx, filepath.Join(dir, "incoming"), []string{dir}}, dir: dir}
}

func (a *apt) String() string {
	if a.updateError != nil {
		return "this machine's apt sources\n" + a.updateError.Error()
	}
	return "this machine's apt sources"
}

func (a *apt) run(program string, args ...string) (string, error) {
	return a.runner.run(program, append([]string{"-c", filepath.Join(a.dir, "apt.conf")}, args...)...)
}

func (a *apt) configure(architecture string) error {
	if strings.ContainsAny(a.dir, "\"\n") {
		return fmt.Errorf("apt cannot work in %q: set GOB_CACHE to a folder without quotes in its name", a.dir)
	}
	for _, dir := range []string{"state/lists/partial", "cache/archives/partial", "incoming"} {
		err := os.MkdirAll(filepath.Join(a.dir, dir), 0o777)
		if err != nil {
			return err
		}
	}
	// The machine's hooks would act on the system, and only #clear removes them.
	configuration := fmt.Sprintf(`#clear APT::Architectures;
#clear APT::Update;
#clear AptCli::Hooks;
#clear DPkg;
#clear Acquire::IndexTargets::deb::Translations;
#clear Acquire::IndexTargets::deb::DEP-11;
#clear Acquire::IndexTargets::deb::DEP-11-icons-small;
#clear Acquire::IndexTargets::deb::DEP-11-icons;
#clear Acquire::IndexTargets::deb::CNF;
#clear Acquire::IndexTargets::deb::Contents-deb;
APT::Architecture "%[2]s";
APT::Architectures { "%[2]s"; };
APT::Install-Recommends "false";
APT::Sandbox::User "root";
Acquire::Languages "none";
Acquire::Retries "1";
Acquire::http::Timeout "10";
Acquire::https::Timeout "10";
Dir::State "%[1]s/state";
Dir::State::Lists "%[1]s/state/lists";
Dir::State::status "%[1]s/state/status";
Dir::Cache "%[1]s/cache";
Dir::Cache::pkgcache "pkgcache.bin";
Dir::Cache::srcpkgcache "srcpkgcache.bin";
Dir::Log "%[1]s";
`, a.dir, architecture)
	return errors.Join(
		os.WriteFile(filepath.Join(a.dir, "apt.conf"), []byte(configuration), 0o666),
		os.WriteFile(filepath.Join(a.dir, "state/status"), nil, 0o666))
}

// serves answers for Debian 12, and for Ubuntu, whose other architectures are in an archive that the machine's
// sources do not name.
func (a *apt) serves(arch target.Arch) (bool, error) {
	release, _ := os.ReadFile("/etc/os-release")
	isUbuntu := regexp.MustCompile(`(?m)^ID(_LIKE)?=.*ubuntu`).Match(release)
	hasArchive := map[target.Arch]bool{target.AMD64: true, target.ARM64: true}
	return !isUbuntu && hasArchive[arch], nil
}

func (a *apt) open(arch target.Arch) error {
	err := a.configure(arch.String())
	if err != nil {
		return err
	}
	_, a.updateError = a.run("apt-get", "update", "--error-on=any")
	if errors.Is(a.updateError, errSilent) {
		return a.updateError
	}
	return nil
}

// index has the version of each package that the machine's preferences favour.
func (a *apt) index() (*index, error) {
	text, err := a.run("apt-cache", "dumpavail")
	x := &index{}
	x.add(text, "")
	return x, err
}

func (a *apt) download(packages []Package, dir string) error {
	if len(packages) == 0 {
		return nil
	}
	_, err := a.run("apt-get", append([]string{"download", "--"}, config.Mapped(packages, Package.String)...)...)
	if err != nil {
		return errors.Join(err, a.updateError)
	}
	files, err := os.ReadDir(a.runner.dir)
	for _, file := range files {
		name, _, _ := strings.Cut(file.Name(), "_")
		err = errors.Join(err, os.Rename(filepath.Join(a.runner.dir, file.Name()), filepath.Join(dir, name+".deb")))
	}
	return err
}
