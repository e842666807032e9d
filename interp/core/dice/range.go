package dice

import (
	"fmt"
	"strconv"
	"strings"

	"norn/interp/core/text"
)

// Open stands for the missing end of a Range: High is Open, or Low is -Open.
const Open = 1 << 30

// A Range is the totals from Low to High, as in the key of a table's row.
type Range struct{ Low, High int }

// ParseRange reads "7", "2-4", "12+" or "4 or less". On a d100 table, "00" is 100.
func ParseRange(written string) (Range, error) {
	p := parser{rest: strings.ToLower(text.Dashes(written))}
	numbers := true
	number := func() int {
		if strings.TrimSpace(p.rest) == "00" {
			p.rest = "100"
		}
		sign := 1
		if p.take("-") {
			sign = -1
		}
		n := p.number()
		numbers = numbers && n >= 0
		return sign * n
	}
	first := number()
	r := Range{first, first}
	switch {
	case p.take("+"), p.take("or more"), p.take("or higher"):
		r.High = Open
	case p.take("or less"), p.take("or lower"):
		r.Low = -Open
	case p.take("-"):
		r.High = number()
	}
	if !numbers || strings.TrimSpace(p.rest) != "" {
		return r, fmt.Errorf(`%q is not a roll; write one like 7, 2-4, "12+" or "4 or less"`, written)
	}
	if r.High < r.Low {
		return r, fmt.Errorf("%q runs backwards; write %d-%d", written, r.High, r.Low)
	}
	return r, nil
}

// Has reports whether total is in r.
func (r Range) Has(total int) bool { return r.Low <= total && total <= r.High }

// Overlaps reports whether the ranges share a total.
func (r Range) Overlaps(other Range) bool { return r.Low <= other.High && other.Low <= r.High }

// Without returns what is left of r, in up to two pieces, when other is taken out.
func (r Range) Without(other Range) []Range {
	var left []Range
	if r.Low < other.Low {
		left = append(left, Range{r.Low, min(r.High, other.Low-1)})
	}
	if r.High > other.High {
		left = append(left, Range{max(r.Low, other.High+1), r.High})
	}
	return left
}

// String writes r as ParseRange reads it.
func (r Range) String() string {
	switch {
	case r.High == Open:
		return strconv.Itoa(r.Low) + "+"
	case r.Low == -Open:
		return strconv.Itoa(r.High) + " or less"
	case r.Low == r.High:
		return strconv.Itoa(r.Low)
	}
	return strconv.Itoa(r.Low) + "-" + strconv.Itoa(r.High)
}
