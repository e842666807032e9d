package site

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"slices"
	"testing"
)

func TestOnlyWhatNornWroteCountsAsPublished(t *testing.T) {
	const mark = `<meta name="generator" content="norn publish">`
	page, oldPage, oldSite := pageSeal.close(mark), []byte(mark), []byte(mark+`<link rel="manifest" href="x">`)
	worker, oldWorker := scriptSeal.close("`norn ${scope}`"), []byte("`norn ${scope}`")
	var photo bytes.Buffer
	_ = png.Encode(&photo, image.NewGray(image.Rect(0, 0, 192, 192)))
	for _, test := range []struct {
		what, name string
		file, page []byte
		want       bool
	}{
		{"a page", "index.html", page, page, true},
		{"an edited page", "index.html", append([]byte("<b>"), page...), append([]byte("<b>"), page...), false},
		{"a page of an older release", "index.html", oldPage, oldPage, true},
		{"somebody's page", "index.html", []byte("<p>"), []byte("<p>"), false},
		{"a worker", "sw.js", worker, nil, true},
		{"a worker with a line added", "sw.js", append(slices.Clone(worker), "x()"...), page, false},
		{"somebody's worker", "sw.js", []byte("mine"), oldSite, false},
		{"a worker of an older release", "sw.js", oldWorker, oldSite, true},
		{"the same beside a single page", "sw.js", oldWorker, oldPage, false},
		{"an icon", "icon-192.png", icon("#123456", 192), nil, true},
		{"somebody's icon", "icon-192.png", photo.Bytes(), page, false},
		{"a manifest", "manifest.webmanifest", manifestSeal.close(`{"name":"x"`), nil, true},
		{"somebody's manifest", "manifest.webmanifest", []byte(`{"name":"x"}`), page, false},
	} {
		if got := Published(test.name, test.file, test.page); got != test.want {
			t.Errorf("%s counts as published: %v", test.what, got)
		}
	}
	if !json.Valid(manifestSeal.close(`{"name":"x"`)) {
		t.Error("a sealed manifest is not JSON")
	}
}
