package learner

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"
)

// registered holds the kinds that a program has added to the built-in ones.
var registered struct {
	sync.Mutex
	kinds []Kind
}

func registeredKinds() []Kind {
	registered.Lock()
	defer registered.Unlock()
	return slices.Clone(registered.kinds)
}

// kindName matches what can stand in a list of agents, in a flag or in a file.
var kindName = regexp.MustCompile(`^[a-z0-9-]+$`)

// Register adds a learning rule to [Kinds]. Only its Name and Make are needed. Call it at a
// program's start.
func Register(kind Kind) error {
	if !kindName.MatchString(kind.Name) {
		return fmt.Errorf("an agent's Name must be of small letters, digits and hyphens, unlike %q", kind.Name)
	}
	if kind.Title == "" {
		kind.Title = kind.Name
	}
	if kind.NextLabel == "" {
		kind.NextLabel = "next value"
	}
	if err := kind.checkNew(); err != nil {
		return fmt.Errorf("the agent %q: %w", kind.Name, err)
	}
	registered.Lock()
	defer registered.Unlock()
	registered.kinds = append(registered.kinds, kind)
	return nil
}

// checkNew refuses a kind that could be taken for another, or whose Defaults are no settings.
func (k Kind) checkNew() error {
	for _, other := range Kinds() {
		if other.Name == k.Name {
			return errors.New("there is already an agent of that Name")
		}
		if other.Title == k.Title {
			return fmt.Errorf("the agent %s has the Title %q already", other.Name, k.Title)
		}
	}
	for _, d := range k.Defaults {
		parameter, known := ParameterNamed(d.Name)
		if !known {
			return fmt.Errorf("its Defaults have %q, which is no setting", d.Name)
		}
		if err := parameter.Check(d.Value); err != nil {
			return err
		}
	}
	return nil
}
