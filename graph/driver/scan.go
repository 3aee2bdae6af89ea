package driver

import (
	"reflect"
	"time"
)

// Scan reads the files that preprocessing a step's source reads, and reports whether that succeeds.
func (r *Runner) Scan(step *Step) bool {
	shared, err := step.Invocation.Options(step.Type)
	if err != nil {
		return false
	}
	options := shared.Options
	options.Now = func() (now time.Time) {
		now, err = r.Now()
		return now
	}
	unit := r.Session.Preprocessor.Open(step.Source, &options, r.Files)
	defer unit.Close()
	for unit.Next() != nil {
	}
	return err == nil && !unit.Reporter.HasErrors()
}

// ForCompiling returns a copy of the exported fields, without what a compile has no use for.
func (v *Invocation) ForCompiling() *Invocation {
	c := new(Invocation)
	from, to := reflect.ValueOf(v).Elem(), reflect.ValueOf(c).Elem()
	for i := range to.NumField() {
		if to.Field(i).CanSet() {
			to.Field(i).Set(from.Field(i))
		}
	}
	c.ResponseFiles, c.Environment.Libraries, c.Environment.Linker = nil, nil, nil
	return c
}

// GuessOutside is how long another compiler may take over one source.
func GuessOutside(cxx bool) time.Duration {
	if cxx {
		return time.Second
	}
	return 150 * time.Millisecond
}
