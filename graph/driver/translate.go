package driver

import (
	"sync/atomic"
	"time"

	"gob/compiler"
	"gob/compiler/gccflags"
	"gob/compiler/preprocessor"
	"gob/config"
)

func (r *Runner) request(step *Step, clockErr *atomic.Pointer[error]) (compiler.Request, error) {
	options, err := step.Invocation.Options(step.Type)
	request := compiler.Request{
		Path: step.Source, Options: options, Emit: step.Emit, SyntaxOnly: step.SyntaxOnly, Postpone: step.Postpone,
		CountsFile: step.CountsFile, Files: r.Files, Data: r.Data, Pool: r.Pool, Context: r.Context, Cache: r.Cache,
		Summarise: r.Summarise, Recall: r.Recall,
	}
	if r.Now != nil {
		request.Now = func() time.Time {
			now, err := r.Now()
			if err != nil {
				clockErr.Store(&err)
			}
			return now
		}
	}
	return request, err
}

// Revise is compiler.Session.Revise for a Compile step.
func (r *Runner) Revise(step *Step, earlier *compiler.Earlier, edits *compiler.Edits) (compiler.Revised, error) {
	var clockErr atomic.Pointer[error]
	request, err := r.request(step, &clockErr)
	if err != nil {
		return compiler.Revised{}, err
	}
	output, err := r.Session.Revise(request, earlier, edits)
	if clockErr.Load() != nil {
		return compiler.Revised{}, *clockErr.Load()
	}
	return output, err
}

// translate runs a Preprocess, Compile or Assemble step.
func (r *Runner) translate(step *Step) (result Result, err error) {
	var clockErr atomic.Pointer[error] // a helper may be the one to expand __DATE__
	request, err := r.request(step, &clockErr)
	if err != nil {
		return result, err
	}
	flags := step.Invocation.flags
	switch {
	case step.Kind == Preprocess && step.Type.Language == config.Assembly:
	case step.Kind == Preprocess:
		result = r.preprocess(&request, flags.Text)
	case step.Kind == Assemble:
		result.Result = r.Session.Assemble(request)
	case r.Times > 1 && step.CountsFile == "" && step.Type == config.C.SourceType() && step.Emit == 0 &&
		flags.Mode == gccflags.Compile:
		result.Result, result.Repeated = r.Repeats.compile(request, r.Times)
	default:
		result.Result = r.Session.Compile(request)
	}
	switch {
	case clockErr.Load() != nil:
		return Result{}, *clockErr.Load()
	case flags.Mode == gccflags.Assembly:
		result.Output = result.Text[compiler.Assembly]
	case step.Kind != Preprocess:
		result.Output = result.Object
	}
	return result, nil
}

// preprocess runs again with tracing on if a diagnostic needs the macros that led to it.
func (r *Runner) preprocess(request *compiler.Request, text preprocessor.TextOptions) (result Result) {
	options := request.Options.Options
	options.Now = request.Now
	for {
		unit := r.Session.Preprocessor.Open(request.Path, &options, request.Files)
		result.Output = unit.Text(text)
		result.Failed = unit.Reporter.HasErrors()
		result.Diagnostics = unit.Reporter.Diagnostics()
		result.Dependencies = unit.Dependencies()
		again := unit.Reporter.WantsTrace()
		unit.Close()
		if !again {
			return result
		}
		options.Trace = true
	}
}
