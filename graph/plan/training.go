package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"gob/config"
	"gob/graph"
)

// A profile that names tests to train on is built twice in one graph. Its trainer, a builder with a folder of its own,
// makes programs that count. One action runs the tests and publishes each unit's counts, which the real compile then
// reads like any generated file. The trainer's generators run the trainer's tools, or there would be a cycle.

type training struct{ *builder }

// isTrained reports whether the builder's code is optimised by counts. Tools for another platform's build are not.
func (b training) isTrained() bool {
	return b.Variant != nil && len(b.Train) > 0 && !b.isTrainer && slices.Contains(b.platforms, b.platform)
}

// profileFlags are those that training adds for gob's own compiler.
func (b training) profileFlags(r *recipe) []string {
	switch {
	case r.outside || r.language.IsAssembly() || b.Variant == nil: // checks are compiled before there is one
		return nil
	case b.isTrainer:
		return []string{"-fprofile-generate"}
	case b.isTrained():
		return []string{"-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile"}
	}
	return nil
}

// checkProfileFlags refuses the flags that only training can serve.
func (b training) checkProfileFlags(r *recipe) error {
	profile := r.options.Profile
	if profile.Generate && !b.isTrainer || profile.Use && !b.isTrained() {
		return errors.New(
			"'-fprofile-generate' and '-fprofile-use' are for gob cc; give a profile the tests to `train` on")
	}
	return nil
}

func (b training) trainer() training { return training{b.variant(variantKey{b.platform, true})} }

// profileOf is the file of the counts of the trainer's unit that corresponds to u.
func (b training) profileOf(u *unit) string {
	return strings.ReplaceAll(u.countsFile(), b.Dir+"/", b.trainer().Dir+"/")
}

// action returns the one that runs the tests and publishes the counts.
func (b training) action() *graph.Action {
	trainer := b.trainer()
	return b.once("train "+b.label, func(action *graph.Action) {
		var tests []*testPlan
		for _, t := range trainer.trainingTests() {
			test := trainer.planTest(t, nil)
			tests = append(tests, test)
			action.Deps = append(action.Deps, test.deps...)
			action.Key = append(action.Key, test.key()...)
		}
		action.Local = true // like any test, one may read files that it does not declare
		action.Run = func(task *graph.Task) ([]graph.Output, error) { return trainer.train(task, tests) }
	})
}

func (b training) trainingTests() (tests []*config.Target) {
	for _, name := range b.Train {
		before := len(tests)
		for _, t := range b.Targets {
			if t.Kind == config.Test && answersTo(t, name) {
				tests = append(tests, t)
			}
		}
		if len(tests) == before {
			b.fail(b.Project.ErrorAt(b.TrainPosition, "there is no test %q to train on", name))
		}
	}
	return config.Unique(tests)
}

func (b training) train(task *graph.Task, tests []*testPlan) (outputs []graph.Output, err error) {
	folder, remove, err := task.Scratch("gob-train-")
	if err != nil {
		return nil, err
	}
	defer remove()
	for _, test := range tests {
		for _, file := range slices.Concat(test.command.Inputs, namedPaths(&test.command)) {
			if b.host.IsFile(file) {
				_ = task.Depend(file) // the test says so if it cannot be read
			}
		}
		result, err := test.run(task, nil, folder)
		if err != nil {
			return nil, err
		}
		if result.Failure != "" {
			_, _ = task.Write(result.Output)
			return nil, fmt.Errorf("the test %s failed: %s", test.target.Name, result.Failure)
		}
	}
	for _, u := range b.countingUnits() {
		counts, err := os.ReadFile(folder + "/" + u.countsFile())
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if len(counts) > 0 {
			outputs = append(outputs, graph.Output{Path: u.countsFile(), Data: counts})
		}
	}
	if len(outputs) == 0 {
		return nil, errors.New("the tests ran none of the code that gob compiled")
	}
	return outputs, nil
}
