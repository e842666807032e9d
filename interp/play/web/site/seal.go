package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
)

// sealWords come just before the checksum with which a published file of text ends.
const sealWords = "norn publish "

// A seal is the text round that checksum, which makes it a comment in one kind of file.
type seal struct{ before, after string }

var (
	pageSeal     = seal{"<!-- ", " -->\n"}
	scriptSeal   = seal{"// ", "\n"}
	manifestSeal = seal{`,"generator":"`, `"}`} // It takes the place of the closing brace.
)

func checksum(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content))[:16] }

// close returns a file's content with the seal at its end.
func (s seal) close(content string) []byte {
	return []byte(content + s.before + sealWords + checksum([]byte(content)) + s.after)
}

// intact reports whether a file is just as close left it.
func (s seal) intact(file []byte) bool {
	end := bytes.LastIndex(file, []byte(s.before+sealWords))
	return end >= 0 && bytes.Equal(file, s.close(string(file[:end])))
}

// Published reports whether a file that publishing would replace was written by Norn, and has not been changed since.
// page is the present content of the site's index.html, or for a single page of the file itself.
func Published(name string, file, page []byte) bool {
	// Releases before seals left only a mark in the page, and a link from it to the rest of a site.
	unsealed := bytes.Contains(page, []byte(`<meta name="generator" content="norn publish">`)) &&
		!bytes.Contains(page, []byte(pageSeal.before+sealWords))
	unsealedSite := unsealed && bytes.Contains(page, []byte(`<link rel="manifest"`))
	switch path.Ext(name) {
	case ".png":
		return isIcon(file)
	case ".js":
		return scriptSeal.intact(file) || unsealedSite && bytes.Contains(file, []byte("`norn ${"))
	case ".webmanifest":
		return manifestSeal.intact(file) || unsealedSite && bytes.HasSuffix(file, []byte(`"purpose":"any maskable"}]}`))
	}
	return pageSeal.intact(file) || unsealed
}
