package arcade

import (
	"slices"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// TooLargeError refuses a design whose table has too many rows. Its text is for the player.
type TooLargeError struct {
	Rows  float64
	Limit int
}

func (e *TooLargeError) Error() string {
	return say.Text("That table would have %d rows. The most allowed here is %d.", int64(e.Rows), e.Limit)
}

// NotOfferedError refuses a design with a choice that the challenge does not offer, as one from
// an edited link may have. Its text is for the player.
type NotOfferedError struct {
	// Name is that of a sense or a dial, or else "senses", "dials" or "moves".
	Name string
}

func (e *NotOfferedError) Error() string {
	return say.Text("This challenge does not offer that choice of %s.", e.Name)
}

// Check returns a [*NotOfferedError] or a [*TooLargeError] for a design that cannot be tried.
func (c *Challenge) Check(d Design) error {
	if err := c.checkSenses(d.Senses); err != nil {
		return err
	}
	rows := c.Rows(d)
	if rows > float64(c.MostRows) {
		return &TooLargeError{Rows: rows, Limit: c.MostRows}
	}
	if !slices.Contains(c.MoveStops, d.Moves) {
		return &NotOfferedError{Name: "moves"}
	}
	for _, dial := range c.Dials {
		value, set := d.Dials[dial.Name]
		if !set || !slices.Contains(dial.Stops, value) {
			return &NotOfferedError{Name: dial.Name}
		}
	}
	if len(d.Dials) > len(c.Dials) {
		return &NotOfferedError{Name: "dials"}
	}
	return nil
}

func (c *Challenge) checkSenses(picks world.Picks) error {
	if len(c.Senses) == 0 && !slices.Equal(picks, c.Opening.Senses) {
		return &NotOfferedError{Name: "senses"}
	}
	if len(c.Senses) == 0 {
		return nil
	}
	for i, pick := range picks {
		repeated := picks.Index(pick.Name) < i
		if repeated || !c.offers(pick) {
			return &NotOfferedError{Name: pick.Name}
		}
	}
	return nil
}

// offers reports whether a sense may be picked, and cut in that way.
func (c *Challenge) offers(pick world.Pick) bool {
	for _, sense := range c.Senses {
		switch {
		case sense.Name != pick.Name:
			continue
		case !sense.IsRange():
			return pick.Bins == 0
		case pick.Bins == 0:
			return slices.Contains(c.BinStops, sense.Bins)
		default:
			return slices.Contains(c.BinStops, pick.Bins)
		}
	}
	return false
}
