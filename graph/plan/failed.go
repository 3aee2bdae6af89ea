package plan

import (
	"encoding/json"
	"maps"
	"os"

	"gob/graph"
)

// failedFile lists the tests that did not pass when they were last run, by the names of their actions.
func (p *Plan) failedFile() string { return p.request.Out + "/.failed-tests" }

// failedTests is empty if the list is missing or damaged.
func (p *Plan) failedTests() map[string]bool {
	failed := map[string]bool{}
	text, _ := os.ReadFile(p.failedFile())
	_ = json.Unmarshal(text, &failed)
	return failed
}

// RememberFailures updates that list, for Request.OnlyFailed.
func (p *Plan) RememberFailures() error {
	before := p.failedTests()
	failed := maps.Clone(before)
	for _, test := range p.Tests {
		name := p.build.Secrets().Hide(test.Action.Name)
		delete(failed, name)
		if test.Failure != "" || test.Action.Status() != graph.Ran {
			failed[name] = true
		}
	}
	if maps.Equal(before, failed) {
		return nil
	}
	text, err := json.Marshal(failed)
	if err != nil {
		return err
	}
	return os.WriteFile(p.failedFile(), text, 0o666)
}
