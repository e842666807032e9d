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
	picture, s := image.NewRGBA(image.Rect(0, 0, size, size)), float64(size)
	for i := range size * size {
		x, y := math.Abs(float64(i%size)+0.5-s/2)/s, math.Abs(float64(i/size)+0.5-s/2)/s
		outside := max(math.Hypot(max(x-0.2, 0), max(y-0.2, 0))-0.08, 0.058-math.Hypot(x-0.125, y-0.125))
		pale := min(max(0.5-outside*s, 0), 1)
		mix := func(from, to byte) byte { return byte(float64(from) + pale*(float64(to)-float64(from))) }
		picture.SetRGBA(i%size, i/size, color.RGBA{mix(ground[0], 250), mix(ground[1], 245), mix(ground[2], 233), 255})
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // A buffer takes it all.
	return file.Bytes()
}
