package secret

import "testing"

func TestURLs(t *testing.T) {
	for _, c := range []struct{ address, public, hidden string }{
		{"https://host/a@b", "https://host/a@b", "https://host/a@b"},
		{"https://me:pw@host:80/a", "https://host:80/a", "https://***@host:80/a"},
		{"https://token@[::1]/a?k=v", "https://[::1]/a", "https://***@[::1]/a?***"},
		{"https://[::1]/a@b", "https://[::1]/a@b", "https://[::1]/a@b"},
		{"https://me:p@w@host/a", "https://host/a", "https://***@host/a"},
		{"https://me:p/w%@host/a", "https://host/a", "https://***@host/a"},
		{"https://me@host/in-the-path?k", "https://host/in-the-path", "https://***@host/${PLACE}?***"},
		{"git@host:a.git", "git@host:a.git", "git@host:a.git"},
	} {
		var secrets Set
		secrets.Add("in-the-path", "${PLACE}")
		secrets.AddURLs("curl '" + c.address + "'")
		public := PublicURL(c.address)
		hidden := secrets.Hide(c.address)
		if public != c.public || hidden != c.hidden {
			t.Errorf("%s is %s in public and %s when hidden", c.address, public, hidden)
		}
	}
}

func TestForms(t *testing.T) {
	var secrets Set
	secrets.Add("first line\nsecond \"line\"\n", Mask)
	secrets.Add("short", Mask)
	secrets.AddURLs("https://me:pass%20word@host")
	got := secrets.Hide(`first line, second "line", short, pass word, "first line\nsecond \"line\"\n"`)
	if got != `***, ***, short, ***, "***"` {
		t.Errorf("got %s", got)
	}
}

func TestPartsThatGobMakes(t *testing.T) {
	for value, part := range map[string]string{
		"./first//second/":     "first/second",
		"-Wl,--defsym,a=12345": "a=12345",
		"-DKEY=hush-hush":      "hush-hush",
		"KEY=hush-hush":        "hush-hush",
		"sk-first.second":      "'first'",
		"0x9ahushed":           "'hushed'",
		"12hushed":             "'hushed'",
	} {
		var secrets Set
		secrets.Add(value, Mask)
		if secrets.Hide(part) != Mask {
			t.Errorf("%s of %s is shown", part, value)
		}
	}
}
