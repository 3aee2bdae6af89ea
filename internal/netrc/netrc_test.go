package netrc

import (
	"net/url"
	"os"
	"testing"
)

func TestComplete(t *testing.T) {
	for _, c := range []struct{ file, user, want string }{
		{"machine host login u password p", "", "u:p"},
		{"\ufeffmachine HOST\r\n\tlogin u\r\n\tpassword p\r\n", "", "u:p"},
		{`machine host login "u v" password "a \"b\"\\\t"`, "", "u v:a \"b\"\\\t"},
		{"machine other login a password b protocol https odd\nmachine host password p login u", "", "u:p"},
		{"# machine host login a password b\nmachine host login u password #p # note\n", "", "u:#p"},
		{"#\nmachine host account login login u password machine", "", "u:machine"},
		{"macdef init\nmachine host login a password b\n\nmachine host login u password p", "", "u:p"},
		{"machine host login a password b\nmachine host login u password p", "u", "u:p"},
		{"machine host password p", "u", "u:p"},
		{"machine host login a password b", "u", "u:"},
		{"default login a password b\nmachine host login u password p", "", "u:p"},
		{"machine other login a password b\ndefault login u password p", "", "u:p"},
		{`machine hostile login a password "b`, "", ":"},
	} {
		path := t.TempDir() + "/netrc"
		err := os.WriteFile(path, []byte(c.file), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		var given *url.Userinfo
		if c.user != "" {
			given = url.User(c.user)
		}
		login, err := Complete(path, "host", given, true)
		password, _ := login.Password()
		got := login.Username() + ":" + password
		if got != c.want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", c.file, got, err, c.want)
		}
	}
}
