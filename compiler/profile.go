package compiler

import (
	"errors"
	"io/fs"

	"gob/compiler/diag"
	"gob/compiler/instrument/coverage"
	"gob/compiler/lower"
	"gob/compiler/source"
)

// ProfileOptions are those of profile-guided optimisation.
type ProfileOptions struct {
	Generate bool // the counts of Options.Coverage are for the optimiser
	Use      bool
	Partial  bool // -fprofile-partial-training
}

func (j *job) forCounting() lower.Coverage {
	o := j.Options
	return lower.Coverage{
		Counts: o.Coverage, Atomic: o.AtomicCounts, File: j.CountsFile, Folder: o.Directory,
		Trains: o.Profile.Generate, Profile: j.readProfile(), Partial: o.Profile.Partial,
	}
}

// readProfile gives nil if there is none to use.
func (j *job) readProfile() *coverage.Profile {
	if !j.Options.Profile.Use || !j.Options.Optimize {
		return nil
	}
	var profile coverage.Profile
	counts, err := j.Data.ReadFile(j.CountsFile)
	if errors.Is(err, fs.ErrNotExist) {
		j.lacksProfile = true
		return nil
	}
	if err == nil {
		err = profile.Add(counts)
	}
	if err != nil {
		j.tokens.reporter.Errorf(source.NoPos, "cannot use the profile %s: %v", j.CountsFile, err)
		return nil
	}
	return &profile
}

// checkProfile comes after lowering, since a unit with no function saves no counts.
func (j *job) checkProfile(hasFunction bool) {
	if j.lacksProfile && hasFunction {
		j.tokens.reporter.Warnf(diag.MissingProfile, source.NoPos, "there is no profile %s", j.CountsFile)
	}
}

// Mismatch is for lowering.
func (j *job) Mismatch(pos source.Pos, function string) {
	j.tokens.reporter.Warnf(diag.CoverageMismatch, pos,
		"'%s' has changed since its profile was made, and is optimised without it", function)
}
