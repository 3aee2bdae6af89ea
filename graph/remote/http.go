package remote

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/sourcegraph/conc/pool"

	"gob/graph/remote/grpc"
	"gob/graph/remote/pb"
	"gob/graph/remote/reapi"
	"gob/internal/netrc"
	"gob/internal/secret"
)

const maxResultSize = 16 << 20

// httpStore speaks Bazel's HTTP cache protocol, as bazel-remote and any WebDAV server do: results are under /ac/, and
// the blobs that they name under /cas/.
type httpStore struct {
	config Config
	base   *url.URL // without the login
	login  *url.Userinfo
	header http.Header
	http   http.Client
	turns  chan struct{}
}

func openHTTP(config Config, base *url.URL, warn func(string)) (*httpStore, error) {
	header, err := config.header()
	if err != nil {
		return nil, err
	}
	s := &httpStore{config: config, base: base, login: base.User, header: header}
	s.turns = make(chan struct{}, Connections)
	base.User = nil
	if config.Token == "" {
		s.login, err = netrc.Complete(config.Netrc, base.Hostname(), s.login, true)
		if err != nil {
			warn("cannot read the logins: " + err.Error())
		}
	}
	security, err := config.security()
	s.http.CheckRedirect = s.redirect
	s.http.Transport = &http.Transport{
		Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 2 * Connections, ForceAttemptHTTP2: true,
		TLSClientConfig: security,
	}
	return s, err
}

// redirect keeps a PUT a PUT after 301 and 302, where net/http follows browsers and makes it a GET.
func (s *httpStore) redirect(next *http.Request, earlier []*http.Request) (err error) {
	const maxRedirects = 10
	first := earlier[0]
	switch {
	case len(earlier) >= maxRedirects:
		return errors.New("it redirects without end")
	case first.Method != http.MethodGet && next.Response.StatusCode == http.StatusSeeOther:
		return http.ErrUseLastResponse
	}
	next.Header.Del("Referer") // it holds the query
	if next.URL.Host != first.URL.Host {
		for name := range s.header {
			next.Header.Del(name)
		}
	}
	next.Method = first.Method
	if next.Body == nil && first.ContentLength > 0 {
		next.ContentLength = first.ContentLength
		next.GetBody = first.GetBody
		next.Body, err = first.GetBody()
	}
	return err
}

// request returns the status and at most limit+1 bytes of the answer.
func (s *httpStore) request(ctx context.Context, method, path string, body []byte, limit int64) (int, []byte, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	patience := s.config.Patience
	tooSlow := func() { cancel(grpc.ErrSlow) }
	deadline := time.AfterFunc(patience, tooSlow)
	defer deadline.Stop()
	defer time.AfterFunc(15*patience, tooSlow).Stop()
	request, err := http.NewRequestWithContext(ctx, method, s.base.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return 0, nil, errors.New("its URL is invalid")
	}
	if len(body) > 0 {
		request.GetBody = func() (io.ReadCloser, error) {
			return io.NopCloser(grpc.Watch(bytes.NewReader(body), deadline, patience)), nil
		}
		request.Body, _ = request.GetBody()
	}
	request.Header = s.header.Clone()
	if s.config.Token == "" && s.login != nil {
		password, _ := s.login.Password()
		request.SetBasicAuth(s.login.Username(), password)
	}
	response, err := s.http.Do(request)
	if err != nil {
		return 0, nil, cmp.Or(context.Cause(ctx), secret.WithoutURL(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		limit = maxResultSize // reading an error page to its end keeps the connection
	}
	answer, err := io.ReadAll(io.LimitReader(grpc.Watch(response.Body, deadline, patience), limit+1))
	if err != nil {
		return 0, nil, cmp.Or(context.Cause(ctx), err)
	}
	return response.StatusCode, answer, nil
}

func refused(method string, status int) error {
	return fmt.Errorf("it answered %s with %d %s", method, status, http.StatusText(status))
}

func (s *httpStore) get(ctx context.Context, path string, limit int64) ([]byte, error) {
	status, answer, err := s.request(ctx, http.MethodGet, path, nil, limit)
	switch {
	case err != nil, status == http.StatusOK:
		return answer, err
	case status == http.StatusNotFound, status == http.StatusNoContent: // Bazel takes 204 for a miss too
		return nil, reapi.ErrMissing
	}
	return nil, refused(http.MethodGet, status)
}

func (s *httpStore) put(ctx context.Context, folder, name string, data []byte) error {
	status, _, err := s.request(ctx, http.MethodPut, folder+name, data, maxResultSize)
	if status == http.StatusConflict { // WebDAV for "no such folder"
		_, _, _ = s.request(ctx, "MKCOL", folder, nil, maxResultSize)
		status, _, err = s.request(ctx, http.MethodPut, folder+name, data, maxResultSize)
	}
	if err == nil && status/100 != 2 {
		return refused(http.MethodPut, status)
	}
	return err
}

// each makes transfers side by side, as connections are free.
func (s *httpStore) each(ctx context.Context, count int, transfer func(ctx context.Context, i int) error) error {
	transfers := pool.New().WithMaxGoroutines(Connections).WithContext(ctx).WithCancelOnError().WithFirstError()
	for i := range count {
		transfers.Go(func(ctx context.Context) error {
			select {
			case s.turns <- struct{}{}:
				defer func() { <-s.turns }()
				return transfer(ctx, i)
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	}
	return transfers.Wait()
}

func (s *httpStore) GetResult(ctx context.Context, action reapi.Digest) (*reapi.Result, error) {
	message, err := s.get(ctx, "ac/"+action.Hash, maxResultSize)
	if err != nil {
		return nil, err
	}
	return reapi.DecodeResult(pb.Parse(message))
}

func (s *httpStore) Download(ctx context.Context, digests []reapi.Digest) ([][]byte, error) {
	contents := make([][]byte, len(digests))
	return contents, s.each(ctx, len(digests), func(ctx context.Context, i int) (err error) {
		if digests[i].Size > 0 {
			contents[i], err = s.get(ctx, "cas/"+digests[i].Hash, digests[i].Size)
		}
		if err == nil && reapi.NewBlob(contents[i]).Digest != digests[i] {
			return reapi.ErrDamaged
		}
		return err
	})
}

func (s *httpStore) Store(ctx context.Context, blobs []reapi.Blob, r *reapi.Result, actions []reapi.Encoded) error {
	err := s.each(ctx, len(blobs), func(ctx context.Context, i int) error {
		if blobs[i].Size > reapi.MaxBlobSize {
			return reapi.ErrTooLarge
		}
		return s.put(ctx, "cas/", blobs[i].Hash, blobs[i].Data)
	})
	if err != nil {
		return err
	}
	return s.each(ctx, len(actions), func(ctx context.Context, i int) error {
		return s.put(ctx, "ac/", actions[i].Hash, r.Encode())
	})
}

func (s *httpStore) Close() { s.http.CloseIdleConnections() }
