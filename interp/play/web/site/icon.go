package site

import (
	"bytes"
	"encoding/hex"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
)

// icon draws a pale die that shows four, on a colour such as "#8f2f1b".
func icon(colour string, size int) []byte {
	ground, _ := hex.DecodeString(strings.TrimPrefix(colour, "#") + "000000") // The pack's check has read it.
	var file bytes.Buffer
	_ = png.Encode(&file, drawIcon(ground, size)) // A buffer takes it all.
	return file.Bytes()
}

// drawIcon draws the die on a ground of red, green and blue.
func drawIcon(ground []byte, size int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	s := float64(size)
	for i := range size * size {
		x := math.Abs(float64(i%size)+0.5-s/2) / s
		y := math.Abs(float64(i/size)+0.5-s/2) / s
		outside := max(math.Hypot(max(x-0.2, 0), max(y-0.2, 0))-0.08, 0.058-math.Hypot(x-0.125, y-0.125))
		pale := min(max(0.5-outside*s, 0), 1)
		mix := func(from, to byte) byte { return byte(float64(from) + pale*(float64(to)-float64(from))) }
		picture.SetRGBA(i%size, i/size, color.RGBA{mix(ground[0], 250), mix(ground[1], 245), mix(ground[2], 233), 255})
	}
	return picture
}

// isIcon reports whether a file is one that icon draws, in any colour.
func isIcon(file []byte) bool {
	const largest = 512
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width > largest ||
		size.Height != size.Width {
		return false
	}
	picture, err := png.Decode(bytes.NewReader(file))
	found, isOpaque := picture.(*image.RGBA)
	if err != nil || !isOpaque {
		return false
	}
	return bytes.Equal(found.Pix, drawIcon(found.Pix[:3], found.Rect.Dx()).Pix)
}
