package packs_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"norn/interp/author/packs"
)

func TestZipsAsWindowsWritesThem(t *testing.T) {
	for name, folder := range map[string]string{"backslashes": `p\`, "no folder": "", "code page 437": "m\x94rk\\"} {
		var archive bytes.Buffer
		writer := zip.NewWriter(&archive)
		for _, file := range [][2]string{
			{"pack.toml", "id = 'p'\nformat = 1"},
			{"f\x94es\\a.toml", "[event.e]\nscript = 'e'"},
			{`scripts\e.lua`, "return { run = function() end }"},
		} {
			part, _ := writer.CreateHeader(&zip.FileHeader{Name: folder + file[0], NonUTF8: true})
			_, _ = part.Write([]byte(file[1]))
		}
		if err := writer.Close(); err != nil {
			t.Fatal(err)
		}
		c, faults, err := packs.LoadZipped(nil, nil, archive.Bytes())
		if c == nil || c.Find("event.e") == nil ||
			!strings.Contains(c.Find("event.e").Heading().Node.File.Path, "föes") {
			t.Errorf("%s: %v, %v", name, faults, err)
		}
	}
}
