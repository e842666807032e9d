package game

import (
	"bytes"
	"cmp"
	_ "embed" // For the list of icons.
	"encoding/base64"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// iconList names the icons of game-icons.net that Norn keeps, one to a line. The page's build reads it too.
//
//go:embed icons.txt
var iconList string

// Icons lists the names that the key `icon` can have.
var Icons = sync.OnceValue(func() []string { return strings.Fields(iconList) })

// maxImageSize is the most bytes that an image may have.
const maxImageSize = 4 << 20

// A Picture is how something is shown beside its words.
type Picture struct {
	// Icon is one of Icons.
	Icon string `json:"icon,omitempty"`
	// Image is the key of the entry whose image it is, if it has one. Content.Image returns that.
	Image string `json:"image,omitempty"`
}

// An Icon is the value of the key `icon`. It is empty unless Norn has that icon.
type Icon string

// Read implements pack.Reader.
func (i *Icon) Read(b *pack.Binder, n *pack.Node) {
	if !b.Expect(n, pack.String) {
		return
	}
	if _, kept := slices.BinarySearch(Icons(), text.Fold(n.Str)); kept {
		*i = Icon(text.Fold(n.Str))
	} else {
		b.Warnf(n.Pos, "Norn does not have the icon %q, and shows the usual picture for this kind of entry%s",
			n.Str, b.Hint(n.Str, Icons))
	}
}

// Shape implements pack.Reader.
func (*Icon) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "icon", Types: []pack.Type{pack.String}}
}

// An Image is the value of the key `image`: a file of the pack that wrote it.
type Image struct {
	// mediaType is empty if there is no image.
	mediaType string
	content   []byte
}

// Read implements pack.Reader.
func (i *Image) Read(b *pack.Binder, n *pack.Node) {
	if !b.Expect(n, pack.String) {
		return
	}
	name := path.Clean(strings.ReplaceAll(n.Str, `\`, "/"))
	if !fs.ValidPath(name) {
		b.Addf(n.Pos, `%q is not inside this pack; copy the image in, and name it as in "maps/cave.png"`, n.Str)
		return
	}
	content, err := pack.ReadFile(n.File.Pack.Source.Files, name, maxImageSize)
	switch i.mediaType = imageType(content); {
	case errors.Is(err, fs.ErrNotExist):
		b.Addf(n.Pos, "this pack has no file %q; capitals matter in its name", name)
	case err != nil:
		b.Addf(n.Pos, "%s cannot be read: %v", name, err)
	case i.mediaType == "":
		b.Addf(n.Pos, "%s is not a PNG, JPEG or WebP image; save it as one of those", name)
	}
	i.content = content
}

// imageType returns the media type of a PNG, JPEG or WebP file, whatever its name says. For any other it returns "".
func imageType(content []byte) string {
	switch {
	case bytes.HasPrefix(content, []byte("\x89PNG\r\n")):
		return "image/png"
	case bytes.HasPrefix(content, []byte("\xff\xd8\xff")):
		return "image/jpeg"
	case len(content) > 12 && string(content[:4]) == "RIFF" && string(content[8:12]) == "WEBP":
		return "image/webp"
	}
	return ""
}

// Shape implements pack.Reader.
func (*Image) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "file", Types: []pack.Type{pack.String}}
}

// usualIcons holds the icon of each kind of entry that names none. A rulebook's entries may choose their own.
var usualIcons = map[string]string{"table": "rolling-dices", "command": "rolling-dices", "event": "scroll-unfurled"}

// PictureOf returns an entry's picture. One that names no icon has a fitting one for its kind.
func PictureOf(entry Described) Picture {
	e := entry.About()
	p := Picture{Icon: string(e.Icon)}
	if own, has := entry.(interface{ UsualIcon() string }); has && p.Icon == "" {
		p.Icon = own.UsualIcon()
	}
	p.Icon = cmp.Or(p.Icon, usualIcons[e.Kind], "open-book")
	if e.Image.mediaType != "" {
		p.Image = e.Key()
	}
	return p
}

// Image returns the image of the entry with a key as a data: URL, or "" if it has none.
func (c *Content) Image(key string) string {
	image := c.images[key]
	if image == nil {
		return ""
	}
	return "data:" + image.mediaType + ";base64," + base64.StdEncoding.EncodeToString(image.content)
}

// AddImage records an entry's image, if it has one. The rulebook calls it for the entries that lie inside others.
func (c *Content) AddImage(e *Entry) {
	if e.Image.mediaType != "" {
		c.images[e.Key()] = &e.Image
	}
}
