package graph

import (
	"slices"
	"time"

	"gob/graph/digest"
	"gob/graph/remote"
)

// connect opens the servers, once some action could use them. Further workers then wait for the network, while the
// slots still limit the work.
func (b *Build) connect(actions []*Action) {
	config := b.options.Remote
	if config.URL == "" && config.Executor == "" {
		return
	}
	for _, a := range actions {
		a.Portable = a.Portable && !a.Secret && !a.Local && (!a.Cheap || config.Mode == remote.Always)
	}
	isPortable := func(a *Action) bool { return a.Portable }
	isShared := func(a *Action) bool { return a.Shared }
	if !b.connected && (slices.ContainsFunc(actions, isShared) ||
		config.Executor != "" && slices.ContainsFunc(actions, isPortable)) {
		b.connected = true
		b.openExecutor()
		b.openCache()
	}
	if b.dispatcher == nil {
		return
	}
	b.state.loadHistory()
	for _, a := range actions {
		// Whatever the executor makes, other checkouts should find.
		isFirst := a.Bulky && !a.Secret && !a.Local && b.state.history[digest.OfString(a.Name)] == nil
		a.Shared = a.Shared || (a.Portable || isFirst) && !a.Uncached
	}
}

func (b *Build) openExecutor() {
	if b.options.Remote.Executor == "" || b.options.DryRun {
		return
	}
	executor, err := remote.OpenExecutor(b.ctx, b.options.Remote, b.notice)
	if err != nil {
		b.notice(err.Error())
		return
	}
	b.dispatcher = newDispatcher(b.ctx, executor, b.slots, b.cores)
	b.scheduler.jobs += executor.Capacity()
}

func (b *Build) openCache() {
	config := b.options.Remote
	switch {
	case b.dispatcher != nil && (config.URL == "" || config.URL == config.Executor):
		b.remote = b.dispatcher.executor.Cache()
	case config.URL != "":
		var err error
		b.remote, err = remote.Open(b.ctx, config, b.notice)
		if err != nil {
			b.notice(err.Error())
		}
	}
	if b.remote != nil {
		b.idleBudget.add(time.Duration(b.cores) * config.Patience / 2)
		b.scheduler.jobs += remote.Connections
	}
}

// disconnect finishes the uploads, and tells the executor of what nobody waits for.
func (b *Build) disconnect() {
	if b.dispatcher != nil {
		b.dispatcher.executor.Close()
		defer b.dispatcher.executor.Disconnect()
	}
	if b.remote != nil {
		b.remote.Close()
	}
}

// Executed counts the steps that ran on the executor.
func (b *Build) Executed() int { return int(b.executed.Load()) }
