// Package remote is a client of Bazel's HTTP cache protocol, which bazel-remote and any WebDAV server speak: results
// under /ac/, and the blobs that they name under /cas/.
//
// A server can only save time. Every blob is checked against its digest, every request has a deadline, and after the
// first fault the client warns once and answers "not there" for the rest of the build.
package remote

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"gob/internal/netrc"
	"gob/internal/secret"
)

// Connections is how many requests are worth having under way, to hide their latency.
const Connections = 32

const (
	maxBlobSize   = 1 << 30
	maxResultSize = 16 << 20
	progressUnit  = 64 << 10 // a transfer must move this much within Config.Patience
)

// Config says which server to use, and how.
type Config struct {
	URL   string
	Write bool
	Token string // for bearer authentication
	Netrc string // a file with a login for the host, used if there is no other
	// Patience is how long a request may make no progress. A whole request gets fifteen times that.
	Patience time.Duration
}

// FromEnvironment reads GOB_REMOTE_CACHE, GOB_REMOTE_WRITE, GOB_REMOTE_TOKEN and NETRC.
func FromEnvironment() Config {
	return Config{
		URL: os.Getenv("GOB_REMOTE_CACHE"), Write: os.Getenv("GOB_REMOTE_WRITE") == "1",
		Token: os.Getenv("GOB_REMOTE_TOKEN"),
		Netrc: netrc.Path(), Patience: 2 * time.Second,
	}
}

// Client talks to one server for one build. Its methods may be called from any goroutine.
type Client struct {
	config  Config
	base    *url.URL // without the login
	login   *url.Userinfo
	http    http.Client
	ctx     context.Context // cancelled by the first fault
	stop    context.CancelFunc
	failure sync.Once
	warn    func(string)
	warned  atomic.Bool // that the server is slow
	opened  time.Time
	uploads sync.WaitGroup
	turns   chan struct{}
}

// Open prepares a client, without contacting the server.
func Open(ctx context.Context, config Config, warn func(string)) (*Client, error) {
	base, err := url.Parse(config.URL)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" {
		// quoting it could show a password
		return nil, errors.New("GOB_REMOTE_CACHE is not an http:// or https:// URL")
	}
	c := &Client{config: config, base: base, login: base.User, warn: warn, turns: make(chan struct{}, Connections)}
	c.opened = time.Now()
	base.User = nil
	if config.Token == "" {
		c.login, err = netrc.Complete(config.Netrc, base.Hostname(), c.login, true)
		if err != nil {
			warn("cannot read the logins: " + err.Error())
		}
	}
	c.http.CheckRedirect = redirect
	c.http.Transport = &http.Transport{
		Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 2 * Connections, ForceAttemptHTTP2: true,
	}
	c.ctx, c.stop = context.WithCancel(ctx)
	return c, nil
}

// Writes reports whether results are to be uploaded.
func (c *Client) Writes() bool { return c.config.Write && c.ctx.Err() == nil }

// Fail gives the server up for this build.
func (c *Client) Fail(cause error) {
	c.failure.Do(func() {
		if c.ctx.Err() == nil && (!errors.Is(cause, errSlow) || !c.warned.Swap(true)) {
			c.warn(fmt.Sprintf("going on without the shared cache at %s: %v", c.base.Host, cause))
		}
		c.stop()
	})
}

// WarnSlow says, once, that the build has stopped waiting for answers.
func (c *Client) WarnSlow() {
	if c.ctx.Err() == nil && !c.warned.Swap(true) {
		c.warn(fmt.Sprintf("the shared cache at %s is too slow, so steps no longer wait for it", c.base.Host))
	}
}

// Abandon gives the server up after WarnSlow, without another word. Uploads keep it in use.
func (c *Client) Abandon() {
	if !c.config.Write {
		c.stop()
	}
}

// redirect keeps a PUT a PUT after 301 and 302, where net/http follows browsers and makes it a GET.
func redirect(next *http.Request, earlier []*http.Request) (err error) {
	const maxRedirects = 10
	first := earlier[0]
	switch {
	case len(earlier) >= maxRedirects:
		return errors.New("it redirects without end")
	case first.Method != http.MethodGet && next.Response.StatusCode == http.StatusSeeOther:
		return http.ErrUseLastResponse
	}
	next.Header.Del("Referer") // it holds the query
	next.Method = first.Method
	if next.Body == nil && first.ContentLength > 0 {
		next.ContentLength = first.ContentLength
		next.GetBody = first.GetBody
		next.Body, err = first.GetBody()
	}
	return err
}

var errSlow = errors.New("it is too slow")

// progress puts a deadline off for as long as data keeps moving.
type progress struct {
	io.Reader
	deadline *time.Timer
	patience time.Duration
	moved    int
}

func (p *progress) Read(buf []byte) (int, error) {
	n, err := p.Reader.Read(buf)
	p.moved += n
	if p.moved >= progressUnit {
		p.moved = 0
		p.deadline.Reset(p.patience)
	}
	return n, err
}

// request returns the status and at most limit+1 bytes of the answer, or the status 0 after a fault.
// A request that ctx cancels is no fault of the server's.
func (c *Client) request(ctx context.Context, method, path string, body []byte, limit uint64) (int, []byte) {
	if c.ctx.Err() != nil || ctx.Err() != nil {
		return 0, nil
	}
	either, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.ctx, cancel)()
	fail := func(cause error) (int, []byte) {
		if ctx.Err() == nil {
			c.Fail(cause)
		}
		return 0, nil
	}
	tooSlow := func() { c.Fail(errSlow) }
	deadline := time.AfterFunc(c.config.Patience, tooSlow)
	defer deadline.Stop()
	defer time.AfterFunc(15*c.config.Patience, tooSlow).Stop()
	request, err := http.NewRequestWithContext(either, method, c.base.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return fail(errors.New("its URL is invalid"))
	}
	if len(body) > 0 {
		request.GetBody = func() (io.ReadCloser, error) {
			moving := &progress{Reader: bytes.NewReader(body), deadline: deadline, patience: c.config.Patience}
			return io.NopCloser(moving), nil
		}
		request.Body, _ = request.GetBody()
	}
	password, _ := c.login.Password()
	if c.config.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.config.Token)
	} else if c.login != nil {
		request.SetBasicAuth(c.login.Username(), password)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return fail(secret.WithoutURL(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		limit = maxResultSize // reading an error page to its end keeps the connection
	}
	answer, err := io.ReadAll(io.LimitReader(&progress{
		Reader: response.Body, deadline: deadline, patience: c.config.Patience,
	}, int64(limit)+1))
	if err != nil {
		return fail(err)
	}
	return response.StatusCode, answer
}

func (c *Client) refused(method string, status int) {
	if status != 0 {
		c.Fail(fmt.Errorf("it answered %s with %d %s", method, status, http.StatusText(status)))
	}
}

func (c *Client) get(ctx context.Context, path string, limit uint64) ([]byte, bool) {
	status, answer := c.request(ctx, http.MethodGet, path, nil, limit)
	// Bazel takes 204 for a miss too, so some servers send that.
	if status != http.StatusOK && status != http.StatusNotFound && status != http.StatusNoContent {
		c.refused(http.MethodGet, status)
	}
	return answer, status == http.StatusOK
}

func (c *Client) put(folder, name string, data []byte) bool {
	status, _ := c.request(c.ctx, http.MethodPut, folder+name, data, maxResultSize)
	if status == http.StatusConflict { // WebDAV for "no such folder"
		c.request(c.ctx, "MKCOL", folder, nil, maxResultSize)
		status, _ = c.request(c.ctx, http.MethodPut, folder+name, data, maxResultSize)
	}
	if status/100 != 2 {
		c.refused(http.MethodPut, status)
	}
	return status/100 == 2
}

// Find returns the blobs of an action's result, or nil.
func (c *Client) Find(ctx context.Context, action Action) []Blob {
	message, ok := c.get(ctx, "ac/"+action.key(), maxResultSize)
	if !ok {
		return nil
	}
	blobs, err := decodeResult(message)
	if err != nil {
		c.Fail(err)
	}
	return blobs
}

// Fetch downloads blobs and checks them.
func (c *Client) Fetch(ctx context.Context, blobs ...Blob) ([][]byte, bool) {
	contents := make([][]byte, len(blobs))
	return contents, c.each(ctx, len(blobs), func(i int) (ok bool) {
		contents[i], ok = c.fetch(ctx, blobs[i])
		return ok
	})
}

// each makes transfers side by side, as connections are free, and reports whether all succeeded.
func (c *Client) each(ctx context.Context, count int, transfer func(i int) bool) bool {
	var transfers sync.WaitGroup
	var failed atomic.Bool
	for i := 0; i < count && !failed.Load(); i++ {
		select {
		case c.turns <- struct{}{}:
		case <-ctx.Done():
			failed.Store(true)
			continue
		}
		transfers.Go(func() {
			if !transfer(i) {
				failed.Store(true)
			}
			<-c.turns
		})
	}
	transfers.Wait()
	return !failed.Load()
}

func (c *Client) fetch(ctx context.Context, blob Blob) ([]byte, bool) {
	if blob == blobOf(nil) {
		return nil, true
	}
	data, ok := c.get(ctx, "cas/"+blob.hash, blob.size)
	if ok && blobOf(data) != blob {
		c.Fail(errors.New("it sent a blob that does not match its digest"))
		return nil, false
	}
	return data, ok
}

// Upload stores blobs as the result of each of the actions, in the background.
func (c *Client) Upload(contents [][]byte, actions ...Action) {
	c.uploads.Go(func() {
		blobs := make([]Blob, len(contents))
		stored := c.each(c.ctx, len(blobs), func(i int) bool {
			blobs[i] = blobOf(contents[i])
			return blobs[i].size <= maxBlobSize && c.put("cas/", blobs[i].hash, contents[i])
		})
		if stored {
			result := encodeResult(blobs)
			c.each(c.ctx, len(actions), func(i int) bool { return c.put("ac/", actions[i].key(), result) })
		}
	})
}

// Close waits for the uploads that are left, for little longer than the build has taken.
func (c *Client) Close() {
	giveUp := func() { c.Fail(errors.New("it is too slow, so some results were not uploaded")) }
	limit := c.config.Patience + time.Since(c.opened)
	defer time.AfterFunc(limit, giveUp).Stop()
	c.uploads.Wait()
	c.stop()
	c.http.CloseIdleConnections()
}
