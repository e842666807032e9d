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

	"norn/interp/play/web"
)

//go:generate npm --prefix ../page ci --no-audit --no-fund --ignore-scripts
//go:generate npm --prefix ../page run build

//go:embed index.html runtime
var files embed.FS

// MaxSize is the most bytes that a page may have.
const MaxSize = 8_000_000

// ErrNoRuntime says that the program was built without the runtime.
var ErrNoRuntime = errors.New("this norn was built without the page's runtime; in its source, with Node installed, " +
	"run `go generate ./...` and build it again")

// A Site is what a page offers.
type Site struct {
	Title string `json:"title"`
	// Packs lists the games and the homebrew that can be chosen, and Zips holds those that are not bundled.
	Packs []web.Pack        `json:"packs"`
	Zips  map[string][]byte `json:"zips"`
	// Words has the phrases that the page shows until a game is open.
	Words web.Words `json:"words"`
	// Start is the game that it begins with.
	Start web.Open `json:"start"`
	// FirstScreen is how that game begins, unless it depends on the dice.
	FirstScreen *web.FirstScreen `json:"first_screen,omitempty"`
	// Installs is set if it is a site, with a manifest and a service worker beside it.
	Installs bool `json:"installs"`
	// Reserved lists the ids that no added pack can take.
	Reserved []string `json:"reserved"`
	// Runtime tells one build of the engine and the page from another. Page sets it.
	Runtime string `json:"runtime"`
	// About and Colour are those of its main pack.
	About  string `json:"-"`
	Colour string `json:"-"`
	// NeedsScript is shown by a browser that runs no script.
	NeedsScript string `json:"-"`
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

// Page returns the one file.
func (s *Site) Page() (string, error) {
	parts := map[string]string{}
	for _, name := range []string{"page.js", "page.css", "norn.wasm.gz", "icons.txt", "NOTICES.txt"} {
		var err error
		if parts[name], err = runtimeFile(name); err != nil {
			return "", err
		}
	}
	t, err := template.ParseFS(files, "index.html")
	if err != nil {
		return "", err
	}
	hash := sha256.Sum256([]byte(parts["page.js"]))
	s.Runtime = checksum([]byte(parts["page.js"] + parts["norn.wasm.gz"]))
	var page strings.Builder
	err = t.Execute(&page, struct {
		*Site
		Script  template.JS
		Style   template.CSS
		Engine  template.HTML
		Icon    template.URL
		Hash    string
		Notices string
		Icons   string
	}{
		s, template.JS(parts["page.js"]), template.CSS(parts["page.css"]),
		template.HTML(base64.StdEncoding.EncodeToString([]byte(parts["norn.wasm.gz"]))),
		template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(icon(s.Colour, 64))),
		base64.StdEncoding.EncodeToString(hash[:]), parts["NOTICES.txt"], parts["icons.txt"],
	})
	if err == nil && page.Len() > MaxSize {
		err = fmt.Errorf("with these packs the page would have %.1f MB, and the limit is %d MB",
			float64(page.Len())/1e6, MaxSize/1_000_000)
	}
	return string(pageSeal.close(page.String())), err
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
