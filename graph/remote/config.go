package remote

import (
	"cmp"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode"

	"gob/graph/remote/reapi"
	"gob/internal/netrc"
)

// Always is the Mode in which every step that can go is sent.
const Always = "always"

// Config says which servers to use, and how. Its texts are checked only when a server is opened. No message quotes one
// that could hold a password.
type Config struct {
	URL      string // of the shared cache
	Executor string
	// Write uploads all results. Without it only the executor's own go to its cache, and with ReadOnly none.
	Write, ReadOnly bool
	Token           string // for bearer authentication
	Netrc           string // a file with a login for an HTTP cache, used if there is no other
	// Headers and Platform are lists such as "a=1,b=2".
	Headers, Platform string
	// Certificate is a file with this client's certificate and its key.
	Certificate string
	Mode        string
	Jobs        string
	// Patience is how long an HTTP request may make no progress. A whole request gets fifteen times that.
	Patience time.Duration
	// Timeout is the same for a gRPC call.
	Timeout string
}

// FromEnvironment reads the GOB_REMOTE variables and NETRC.
func FromEnvironment() Config {
	get := func(name string) string { return os.Getenv("GOB_REMOTE_" + name) }
	c := Config{URL: get("CACHE"), Executor: get("EXECUTOR"), Patience: 2 * time.Second}
	if c.URL == "" && c.Executor == "" {
		return c
	}
	c.Write, c.ReadOnly = get("WRITE") == "1", get("WRITE") == "0"
	c.Token, c.Netrc, c.Certificate = get("TOKEN"), netrc.Path(), get("CERTIFICATE")
	c.Headers, c.Platform = get("HEADERS"), get("PLATFORM")
	c.Mode, c.Jobs, c.Timeout = get("MODE"), get("JOBS"), get("TIMEOUT")
	return c
}

// pairs reads a list of NAME=VALUE. A comma belongs to a value unless another pair follows it.
func pairs(variable, list string) (found []reapi.Property, err error) {
	if strings.TrimSpace(list) == "" {
		return nil, nil
	}
	for item := range strings.SplitSeq(strings.TrimRight(list, ", \r\n"), ",") {
		name, value, isPair := strings.Cut(item, "=")
		name = strings.TrimSpace(name)
		switch {
		case strings.ContainsFunc(item, unicode.IsControl), name == "", !isPair && found == nil:
			return nil, fmt.Errorf("item %d of %s is not NAME=VALUE", len(found)+1, variable)
		case isPair:
			found = append(found, reapi.Property{Name: name, Value: strings.TrimSpace(value)})
		default:
			found[len(found)-1].Value += "," + item
		}
	}
	return found, nil
}

func (c *Config) header() (http.Header, error) {
	listed, err := pairs("GOB_REMOTE_HEADERS", c.Headers)
	header := http.Header{}
	token := strings.TrimSpace(c.Token)
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	for _, pair := range listed {
		header.Add(pair.Name, pair.Value)
	}
	return header, err
}

func (c *Config) security() (*tls.Config, error) {
	if c.Certificate == "" {
		return &tls.Config{}, nil
	}
	certificate, err := tls.LoadX509KeyPair(c.Certificate, c.Certificate)
	if err != nil {
		return nil, fmt.Errorf("GOB_REMOTE_CERTIFICATE: %w", err)
	}
	return &tls.Config{Certificates: []tls.Certificate{certificate}}, nil
}

func isGRPC(address *url.URL) bool { return address.Scheme == "grpc" || address.Scheme == "grpcs" }

// endpoint describes a grpc:// or grpcs:// server. The URL's path is the name of its instance.
func (c *Config) endpoint(address *url.URL) (e reapi.Endpoint, err error) {
	e.Patience, err = time.ParseDuration(cmp.Or(c.Timeout, "10s"))
	if err != nil || e.Patience <= 0 {
		return e, fmt.Errorf("GOB_REMOTE_TIMEOUT must be a time such as 30s, not %q", c.Timeout)
	}
	e.Header, err = c.header()
	if err != nil {
		return e, err
	}
	if address.User != nil && c.Token == "" {
		password, _ := address.User.Password()
		login := base64.StdEncoding.EncodeToString([]byte(address.User.Username() + ":" + password))
		e.Header.Set("Authorization", "Basic "+login)
	}
	port := "80"
	if address.Scheme == "grpcs" {
		port = "443"
		e.TLS, err = c.security()
	}
	e.Address = net.JoinHostPort(address.Hostname(), cmp.Or(address.Port(), port))
	e.Instance = strings.Trim(address.Path, "/")
	return e, err
}

// executorSettings are the checked form of what only an executor needs.
type executorSettings struct {
	endpoint reapi.Endpoint
	platform []reapi.Property
	always   bool
	jobs     int
}

func (c *Config) executorSettings() (s executorSettings, err error) {
	const defaultJobs, mostJobs = "200", 4000
	address, err := url.Parse(c.Executor)
	if err != nil || !isGRPC(address) || address.Hostname() == "" {
		return s, errors.New("GOB_REMOTE_EXECUTOR is not a grpc:// or grpcs:// URL")
	}
	s.always = c.Mode == Always
	if !s.always && c.Mode != "" && c.Mode != "auto" {
		return s, fmt.Errorf("GOB_REMOTE_MODE must be auto or always, not %q", c.Mode)
	}
	s.jobs, err = strconv.Atoi(cmp.Or(c.Jobs, defaultJobs))
	if err != nil || s.jobs < 1 || s.jobs > mostJobs {
		return s, fmt.Errorf("GOB_REMOTE_JOBS must be a number from 1 to %d, not %q", mostJobs, c.Jobs)
	}
	s.platform, err = pairs("GOB_REMOTE_PLATFORM", c.Platform)
	if err != nil {
		return s, err
	}
	s.endpoint, err = c.endpoint(address)
	return s, err
}
