// Package site writes the page: as one file, or as a site that installs and works offline. Its
// runtime is made by `go generate`, and is not committed.
package site

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"strings"

	"norn/interp/author/workshop"
	"norn/interp/play/web"
)

//go:generate npm --prefix ../page ci --no-audit --no-fund --ignore-scripts
//go:generate npm --prefix ../page run build

//go:embed index.html runtime
var files embed.FS

// The most bytes that a page may have, and the workshop.
const (
	MaxSize         = 8_000_000
	MaxWorkshopSize = 12_000_000
)

// ErrNoRuntime says that the program was built without the runtime.
var ErrNoRuntime = errors.New("this norn was built without the page's runtime; in its source, with Node installed, " +
	"run `go generate ./...` and build it again")

// A Site is what a page offers.
type Site struct {
	web.Offer
	// Installs is set if it is a site, with a manifest and a service worker beside it.
	Installs bool `json:"installs"`
	// Runtime tells one build of the engine and the page from another. Page sets it.
	Runtime string `json:"runtime"`
	// Workshop is set if it is the workshop, which plays nothing until its author has written it.
	Workshop *Workshop `json:"workshop,omitempty"`
	// About and Colour are those of its main pack.
	About  string `json:"-"`
	Colour string `json:"-"`
	// NeedsScript is shown by a browser that runs no script.
	NeedsScript string `json:"-"`
}

// A Workshop is what the workshop needs besides its script and its engine.
type Workshop struct {
	Kit workshop.Kit `json:"kit"`
	// GamePage and TrialPage are pages with no engine, pictures or offer. The workshop fills in the first to publish a
	// pack, and the second to play it on the spot. Page sets them.
	GamePage  string `json:"game_page"`
	TrialPage string `json:"trial_page"`
}

func runtimeFile(name string) (string, error) {
	content, err := fs.ReadFile(files, "runtime/"+name)
	if err != nil {
		return "", ErrNoRuntime
	}
	return string(content), nil
}

// Ready returns ErrNoRuntime if nothing can be published.
func Ready() error {
	_, err := runtimeFile("page.js")
	return err
}

// A build names the files of the runtime that go into a page. Those with no name are left out.
type build struct{ script, style, engine, icons, notices string }

// Page returns the one file.
func (s *Site) Page() (string, error) {
	parts, limit := build{"page.js", "page.css", "norn.wasm.gz", "icons.txt", "NOTICES.txt"}, MaxSize
	var guests []string
	if w := s.Workshop; w != nil {
		parts = build{"workshop.js", "workshop.css", "workshop.wasm.gz", "icons.txt", "WORKSHOP-NOTICES.txt"}
		limit = MaxWorkshopSize
		guests = []string{"trial.js"} // A frame is held to the policy of the page round it.
		shell := Site{Offer: web.Offer{Words: s.Words}, Colour: s.Colour, NeedsScript: s.NeedsScript}
		var unfilled [2]error
		w.GamePage, unfilled[0] = shell.fill(build{script: "page.js", style: "page.css"})
		w.TrialPage, unfilled[1] = shell.fill(build{script: "trial.js", style: "page.css"})
		if err := errors.Join(unfilled[:]...); err != nil {
			return "", ErrNoRuntime
		}
	}
	page, err := s.fill(parts, guests...)
	if err == nil && len(page) > limit {
		err = fmt.Errorf("with these packs the page would have %.1f MB, and the limit is %d MB",
			float64(len(page))/1e6, limit/1_000_000)
	}
	return string(pageSeal.close(page)), err
}

// fill writes the page's template. Its policy lets its own script run, and those of some guests.
func (s *Site) fill(b build, guests ...string) (string, error) {
	parts := map[string]string{}
	for _, name := range append([]string{b.script, b.style, b.engine, b.icons, b.notices}, guests...) {
		if name == "" {
			continue
		}
		var err error
		if parts[name], err = runtimeFile(name); err != nil {
			return "", err
		}
	}
	t, err := template.ParseFS(files, "index.html")
	if err != nil {
		return "", err
	}
	var hashes []string
	for _, name := range append([]string{b.script}, guests...) {
		hash := sha256.Sum256([]byte(parts[name]))
		hashes = append(hashes, base64.StdEncoding.EncodeToString(hash[:]))
	}
	s.Runtime = checksum([]byte(parts[b.script] + parts[b.engine]))
	var page strings.Builder
	err = t.Execute(&page, struct {
		*Site
		Script  template.JS
		Style   template.CSS
		Engine  template.HTML
		Icon    template.URL
		Hashes  []string
		Notices string
		Icons   string
	}{
		s, template.JS(parts[b.script]), template.CSS(parts[b.style]),
		template.HTML(base64.StdEncoding.EncodeToString([]byte(parts[b.engine]))),
		template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(icon(s.Colour, 64))),
		hashes, parts[b.notices], parts[b.icons],
	})
	return page.String(), err
}

// A File is one of a site's.
type File struct {
	Name    string
	Content []byte
}

// Files returns the files of a site. The service worker is last, since a change to it has browsers fetch the rest.
func (s *Site) Files() ([]File, error) {
	s.Installs = true
	page, err := s.Page()
	if err != nil {
		return nil, err
	}
	type image struct {
		Src     string `json:"src"`
		Sizes   string `json:"sizes"`
		Type    string `json:"type"`
		Purpose string `json:"purpose"`
	}
	manifest, err := json.Marshal(struct {
		Name       string  `json:"name"`
		About      string  `json:"description"`
		Start      string  `json:"start_url"`
		Display    string  `json:"display"`
		Theme      string  `json:"theme_color"`
		Background string  `json:"background_color"`
		Icons      []image `json:"icons"`
	}{
		s.Title, s.About, ".", "standalone", s.Colour, s.Colour, []image{
			{"icon-192.png", "192x192", "image/png", "any"}, {"icon-512.png", "512x512", "image/png", "any maskable"},
		},
	})
	if err != nil {
		return nil, err
	}
	worker, err := runtimeFile("sw.js")
	// The page's checksum makes a new worker of each new page.
	worker = strings.Replace(worker, "NORN_RUNTIME", s.Runtime, 1) + "// " + checksum([]byte(page)) + "\n"
	return []File{
		{"icon-192.png", icon(s.Colour, 192)},
		{"icon-512.png", icon(s.Colour, 512)},
		{"manifest.webmanifest", manifestSeal.close(strings.TrimSuffix(string(manifest), "}"))},
		{"index.html", []byte(page)},
		{"sw.js", scriptSeal.close(worker)},
	}, err
}
